// One decision of a review: the table as it was, and the move that was made beside a better one.

import { say, sayServerText } from "../language/say.js";
import { cardBack, row } from "../shared/card.js";
import { html } from "../shared/ui.js";

/** @type {Record<string, string>} */
const MOVES = {
	draw: "page-draw",
	take: "page-take",
	pass: "page-end-hand",
	meld: "page-meld",
	lay_off: "page-lay-off",
	swap: "page-swap",
	discard: "page-discard",
};

/** @param {{lesson: P.Lesson | P.Praise, isOwn: boolean}} props */
export function Lesson({ lesson, isOwn }) {
	const { hand, pile, melds, made } = lesson;
	const better = "better" in lesson ? lesson.better : null;
	/** @param {P.Move} move @param {string} title @param {string} [kind] */
	const option = (move, title, kind) => html`<li class=${kind}>
		<small>${title}</small>${cardsOf(move, pile)}<b>${say(MOVES[move.type])}</b>
	</li>`;
	const tabled = html`<div role="group" aria-label=${say("page-review-table")} class="melds-then">${melds.map(row)}</div>`;
	return html`<div class="lesson">
		<div class="felt">
			${melds.length > 0 && tabled}
			<p class="pile-then"><small>${say("page-the-pile")}</small>${row(pile)}</p>
			<p class="hand-then"><small>${isOwn ? say("page-your-hand") : say("page-held")}</small>${row(hand)}</p>
		</div>
		<div aria-live="polite">
			<h3>${better ? say("page-review-title", { kind: kindOf(made, better) }) : say("page-review-best-move")}</h3>
			<p>${sayServerText(lesson)}</p>
		</div>
		<ul>
			${option(made, say("page-review-made"), better ? "" : "better")}
			${better && option(better, say("page-review-better"), "better")}
		</ul>
	</div>`;
}

/** @param {P.Move} made @param {P.Move} better */
function kindOf(made, better) {
	if (["draw", "take", "pass"].includes(made.type)) return "start";
	return made.type === "discard" && better.type === "discard" ? "discard" : "play";
}

/** @param {P.Move} move @param {string[]} pile */
function cardsOf(move, pile) {
	if (move.type === "take") return row(pile.slice(-move.count));
	if ("cards" in move) return row(move.cards);
	return "card" in move ? row([move.card]) : move.type === "draw" && cardBack();
}
