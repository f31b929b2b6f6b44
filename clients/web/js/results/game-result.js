// A game's end: its winner, and how it went. It has no buttons, so a shared screen can show it too.

import { withDots } from "../language/lists.js";
import { figure } from "../language/points.js";
import { say } from "../language/say.js";
import { cardFace, SHAPES } from "../shared/card.js";
import { onDemand } from "../shared/on-demand.js";
import { html } from "../shared/ui.js";
import { leadOf, totalsBefore } from "./race.js";
import { ChangesOfHands, Crowned, whoWon } from "./winner.js";

/** @typedef {import("../deal-check/deal-notes.js").Recap} Recap */

const GameStory = onDemand("GameStory", { isQuiet: true });
const PIECES_OF_CONFETTI = 14;

/** @param {{recap: Recap, lead?: unknown, children?: unknown}} props They go over the chart, and under it. */
export function GameResult({ recap, lead, children }) {
	const { counts_for: countsFor } = recap;
	const winners = recap.final.winners ?? [];
	const isWon = winners.length > 0;
	const crowned = html`<${Crowned} winners=${winners} countsFor=${countsFor} />`;
	return html`<div class="game-result">
		<div class="winner felt">
			<div class="throne">${isWon ? [html`<${Confetti} />`, cardFace("QH"), crowned, cardFace("KS")] : crowned}</div>
			<h2 tabindex="-1" aria-describedby="changes-of-hands">${headline(recap, winners)}</h2>
			${isWon && html`<p>${sayHow(recap, winners[0])}</p>`}
			<${ChangesOfHands} id="changes-of-hands" countsFor=${countsFor} />
		</div>
		<div class="game-story">${lead}<${GameStory} number=${recap.game} />${children}</div>
	</div>`;
}

/** Someone who plays alone may never have given a name. @param {Recap} recap @param {number[]} winners */
function headline({ seat, counts_for: countsFor }, winners) {
	const isOwnWin = winners.length === 1 && winners[0] === seat;
	const isNameless = isOwnWin && countsFor[seat].name === say("page-default-name");
	return isNameless ? say("page-you-win") : whoWon(winners, countsFor);
}

/** @param {Recap} recap @param {number} winner */
function sayHow({ final, sides, hand }, winner) {
	const count = final.totals[winner];
	const wasBehind = leadOf(totalsBefore(final), sides, winner) < 0;
	return withDots([
		say("page-won-with-points", { count, points: figure(count) }),
		say("page-won-in-hands", { hands: hand }),
		wasBehind && say("page-won-from-behind"),
	]);
}

/** It falls once, and lies down each side of the winner. */
function Confetti() {
	const pieces = Array.from({ length: PIECES_OF_CONFETTI }, (_, piece) => {
		// Steps of the golden ratio look random, and never bunch up.
		const scatter = (piece * 0.618) % 1;
		const place = {
			[piece % 2 ? "left" : "right"]: `${1 + scatter * Math.max(36 - piece * 4, 11)}%`,
			top: `${piece * 7}%`,
			"--scatter": `${scatter}`,
		};
		return html`<svg class="seat${piece % 7}" style=${place} viewBox="-10 -10 20 20">
			<path d=${SHAPES["HSDCS"[piece % 5]]} />
		</svg>`;
	});
	return html`<div class="confetti" aria-hidden="true">${pieces}</div>`;
}
