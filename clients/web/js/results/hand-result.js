// How a hand ended, and its score. It has no buttons, so a shared screen can show it too.

import { say } from "../language/say.js";
import { html } from "../shared/ui.js";
import { sayRace } from "./race.js";
import { Tallies } from "./tallies.js";

/** @typedef {import("../deal-check/deal-notes.js").Recap} Recap */

/** @param {{recap: Recap, children?: unknown, after?: unknown}} props The children go before the scores. */
export function HandResult({ recap, children, after }) {
	const { final, players, faces, sides, seat, rules } = recap;
	return html`<div class="hand-result">
		<hgroup>
			<h2 tabindex="-1">${sayEnding(recap)}</h2>
			${!final.winners && html`<p>${sayRace(recap)}</p>`}
		</hgroup>
		${children}
		<${Tallies} score=${final} names=${players} faces=${faces} sides=${sides} ownSeat=${seat}
			target=${rules.hands ? null : rules.target} isFresh />
		${after}
	</div>`;
}

/** @param {Recap} recap */
export function sayEnding({ events, players, seat, hand }) {
	const ending = events.find((event) => event.type === "hand_ended");
	if (!ending || ending.reason === "stalled") return say("page-hand-is-over", { hand });
	if (ending.reason !== "went_out") return say("page-result-stock-ran-out");
	return say("page-result-went-out", {
		who: ending.seat === seat ? "you" : "other",
		name: players[ending.seat],
	});
}
