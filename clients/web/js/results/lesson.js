// One decision of a review: the table as it was, what was better, and the cards that show why.

import { spoken } from "../language/card-names.js";
import { say, sayServerText } from "../language/say.js";
import { avatar } from "../shared/avatar.js";
import { cardBack, cardFace, row } from "../shared/card.js";
import { classes, html } from "../shared/ui.js";

/** @typedef {P.Lesson | P.Moment} Moment */

/** @param {{lesson: Moment, faces: (string | null)[], isOwn: boolean}} props */
export function Lesson({ lesson, faces, isOwn }) {
	return html`<div class="lesson">
		<${TableThen} lesson=${lesson} faces=${faces} isOwn=${isOwn} />
		<div class="paper why">
			<div aria-live="polite">
				<h3>${say("lesson-title", { kind: lesson.kind })}</h3>
				<p>${sayServerText(lesson)}</p>
			</div>
			${lesson.cause.length > 0 && html`<ul class="cause">${lesson.cause.map(exhibit)}</ul>`}
		</div>
	</div>`;
}

/** The move to learn is gold: the better one, or else the one that was made.
 * @param {{lesson: Moment, faces: (string | null)[], isOwn: boolean}} props */
function TableThen({ lesson, faces, isOwn }) {
	const { hand, pile, made } = lesson;
	const better = "better" in lesson ? lesson.better : null;
	const taught = better ?? made;
	const isStart = ["draw", "take", "pass"].includes(made.type);
	const tags = html`<p class="moves-then">
		<span class=${better ? "" : "marked"}>${say("page-review-made", { move: named(made, pile) })}</span>
		${better && html`<span class="marked">${say("page-review-better", { move: named(better, pile) })}</span>`}
	</p>`;
	const firstTaken = pile.length - (taught.type === "take" ? taught.count : 0);
	return html`<div class="felt table-then">
		${lesson.melds.length > 0 && html`<${MeldsThen} lesson=${lesson} faces=${faces} />`}
		<div class="pile-then" role="group" aria-label=${say("page-the-pile")}>
			<span class=${classes("stock-then", taught.type === "draw" && "marked")}>${cardBack(lesson.stock)}</span>
			${markedRow(pile, (_, place) => place >= firstTaken)}
			${isStart && tags}
		</div>
		<div class="hand-then" role="group" aria-label=${isOwn ? say("page-your-hand") : say("page-held")}>
			${markedRow(hand, oneOfEach(spent(taught)))}
			${!isStart && tags}
		</div>
	</div>`;
}

/** @param {{lesson: Moment, faces: (string | null)[]}} props */
function MeldsThen({ lesson: { melds, owners }, faces }) {
	const ofSeat = (/** @type {number} */ seat) => melds.filter((_, index) => owners[index] === seat);
	const seats = [...new Set(owners)].sort();
	return html`<div role="group" aria-label=${say("page-review-table")} class="melds-then">
		${seats.map((seat) => html`<div>${avatar(faces[seat], seat)}${ofSeat(seat).map(row)}</div>`)}
	</div>`;
}

/** @param {P.Exhibit} shown */
function exhibit({ kind, cards, marked, points }) {
	return html`<li class=${kind}>
		${markedRow(cards, (card) => marked.includes(card))}
		<b>${say("page-review-exhibit", { kind, points })}</b>
	</li>`;
}

/** @param {string[]} cards @param {(card: string, place: number) => boolean} isMarked */
function markedRow(cards, isMarked) {
	const label = cards.length ? spoken(...cards) : say("page-no-cards");
	const faces = cards.map(
		(card, place) => html`<span class=${isMarked(card, place) ? "marked" : ""}>${cardFace(card)}</span>`,
	);
	return html`<span class="row" role="img" aria-label=${label}>${faces}</span>`;
}

/** With two decks, a move may spend one of two cards that are alike. @param {string[]} cards */
function oneOfEach(cards) {
	const left = [...cards];
	return (/** @type {string} */ card) => {
		const place = left.findIndex((each) => each.startsWith(card));
		return place >= 0 && left.splice(place, 1).length > 0;
	};
}

/** @param {P.Move} move @returns {string[]} */
function spent(move) {
	if ("cards" in move) return move.cards;
	return "card" in move ? [move.card] : [];
}

/** @param {P.Move} move @param {string[]} pile */
function named(move, pile) {
	if (move.type === "take") return say("doing-take", { count: move.count, card: pile.at(-move.count) });
	if (move.type === "discard") return say("doing-discard", { card: move.card });
	if (move.type === "draw") return say("doing-draw");
	if (move.type === "pass") return say("doing-pass");
	return say("doing-put-down", { plays: say("coach-meld", { cards: spent(move) }) });
}
