// What fills the room once a hand is over: the result, which scrolls, over buttons that stay.

import { say } from "../language/say.js";
import { picturedButton } from "../shared/controls.js";
import { Layer } from "../shared/layer.js";
import { onDemand } from "../shared/on-demand.js";
import { keepFocus } from "../shared/taps-and-keys.js";
import { classes, html, useEffect, useElement, useState } from "../shared/ui.js";
import { GameResult } from "./game-result.js";
import { HandResult } from "./hand-result.js";

/** @typedef {import("../deal-check/deal-notes.js").Recap} Recap */

const Verdict = onDemand("Verdict", { isQuiet: true });

/** @param {{recap: Recap, lead?: unknown, note?: unknown, links?: unknown, after?: unknown, children: unknown}} props The children are the footer. */
export function ResultScreen({ recap, lead, note, links, after, children }) {
	const screen = useElement();
	useEffect(() => screen.current.querySelector("h2").focus(), []);
	useEffect(keepFocus);
	const isGameOver = !!recap.final.winners;
	const more = html`${note}<div class="looking-back">${isGameOver && html`<${LastHand} recap=${recap} />`}${links}</div>`;
	return html`<section ref=${screen} class="result" aria-label=${say("page-result")}>
		<${Verdict} recap=${recap} />
		<div class=${classes("scroll", !isGameOver && "felt")} tabindex="0" role="group" aria-label=${say("page-scores")}>
			<${isGameOver ? GameResult : HandResult} recap=${recap} lead=${lead} after=${after}>${links && more}<//>
		</div>
		<footer>${children}</footer>
	</section>`;
}

/** @param {{recap: Recap}} props */
function LastHand({ recap }) {
	const [isOpen, setOpen] = useState(false);
	const layer = html`<${Layer} title=${say("page-last-hand")} close=${() => setOpen(false)}>
		<div class="felt inset"><${HandResult} recap=${recap} /></div>
	<//>`;
	return html`${picturedButton("meld", say("page-last-hand"), () => setOpen(true))}${isOpen && layer}`;
}
