// Choosing what "Play against bots" starts.

import { useSession } from "../connection/session.js";
import { say } from "../language/say.js";
import { levelChoices, paceChoice } from "../lobby/bot-controls.js";
import { GameLength } from "../rules/game-length.js";
import { finishTyping, leaveField } from "../rules/rule-fields.js";
import { RulesChooser } from "../rules/rules-chooser.js";
import { Dialog } from "../shared/dialog.js";
import { ToastArea } from "../shared/toasts.js";
import { button, html, select, useRef, useState } from "../shared/ui.js";
import { keepSoloChoice, soloChoice } from "./solo-choice.js";

/** @typedef {import("./solo-choice.js").SoloChoice} SoloChoice */

/** The presets that say nothing but how long a game is. */
const LENGTHS = ["sprint", "quick", "classic"];

/** The choice is kept whichever way it closes. @param {{start: () => void, close: () => void}} props */
export function SoloDialog({ start, close }) {
	const session = useSession();
	const [choice, setChoice] = useState(soloChoice);
	// A number that is still being typed changes the choice after Deal has been pressed.
	const latest = useRef(choice);
	/** @param {Partial<SoloChoice>} fields */
	function change(fields) {
		latest.current = { ...latest.current, ...fields };
		setChoice(latest.current);
	}
	function keep() {
		leaveField();
		keepSoloChoice(latest.current);
		close();
	}
	async function deal() {
		if (!(await finishTyping(session))) return;
		keep();
		start();
	}
	const rules = {
		options: choice.rules,
		seats: choice.seats,
		set: (/** @type {{}} */ rules) => void change({ rules }),
	};
	return html`<${Dialog} title=${say("page-play-bots")} close=${keep}>
		<${Basics} choice=${choice} change=${change} />
		<details><summary>${say("page-rules")}</summary><${RulesChooser} ...${rules} /></details>
		<${GameLength} ...${rules} />
		${button(say("page-deal"), deal, "primary")}
		<${ToastArea} session=${session} />
	<//>`;
}

/** @param {{choice: SoloChoice, change: (fields: Partial<SoloChoice>) => void}} props */
function Basics({ choice, change }) {
	const catalogue = /** @type {P.Catalogue} */ (useSession().catalogue);
	const { presets } = catalogue;
	const { hands, target, ...others } = { ...choice.rules };
	const length =
		LENGTHS.find((name) => presets[name].hands === hands && presets[name].target === target) ?? "";
	/** @type {[string, string][]} */
	const lengths = [...new Set([...LENGTHS, length])].map((name) => [name, say("page-length-of", { name })]);
	/** @type {[number, string][]} */
	const sizes = catalogue.seats.map((seats) => [seats, `${seats - 1}`]);
	return html`<div class="solo-basics">
		${select(say("page-opponents"), choice.seats, sizes, (seats) => change({ seats }))}
		${select(say("page-bots-level"), choice.bots, levelChoices(catalogue), (bots) => change({ bots }))}
		${select(say("page-length"), length, lengths, (name) => change({ rules: { ...others, ...presets[name] } }))}
		${paceChoice(choice.bot_pace, (pace) => change({ bot_pace: pace }))}
	</div>`;
}
