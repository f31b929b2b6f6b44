// The cards. The large corner index stays readable when only a strip shows.

import { cornerIndex, spoken } from "../language/card-names.js";
import { byCard } from "../language/language.js";
import { say } from "../language/say.js";
import { JOKER, playedAs } from "./deck.js";
import { classes, html } from "./ui.js";

/** Each is drawn in a box from -10 to 10. @type {Record<string, string>} */
export const SHAPES = {
	C: "M0-10a4.7 4.7 0 0 1 3.6 7.7a4.7 4.7 0 1 1-2.6 6.1Q1.5 8 4 10h-8q2.5-2 3-6.2a4.7 4.7 0 1 1-2.6-6.1A4.7 4.7 0 0 1 0-10",
	D: "M0-10Q3.5-4 8.5 0Q3.5 4 0 10Q-3.5 4-8.5 0Q-3.5-4 0-10",
	H: "M0 9.5C-3 5-9.5 1-9.5-4a4.8 5 0 0 1 9.5-1a4.8 5 0 0 1 9.5 1C9.5 1 3 5 0 9.5",
	S: "M0-10C3-5.5 9.3-2.5 9.3 2.2A4.3 4.3 0 0 1 1 4q.5 4 3 6h-8q2.5-2 3-6a4.3 4.3 0 0 1-8.3-1.8C-9.3-2.5-3-5.5 0-10",
	X: "M0-10l2.7 6.6 7 .5-5.4 4.6 1.7 7L0 5l-6 3.7 1.7-7-5.4-4.6 7-.5z",
};
const STAR = "X";
const COURTS = "JQK";

/** @param {string} suit @param {number} x @param {number} y @param {number} scale @param {string} [kind] */
const pip = (suit, x, y, scale, kind) =>
	html`<path class=${kind} d=${SHAPES[suit]} transform="translate(${x} ${y}) scale(${scale})" />`;

/** Preact skips an element that it has drawn before. */
export const cardFace = byCard(draw);

/** A joker on the table shows the card that it stands for, in its own colour and with a star.
 * @param {string} card */
function draw(card) {
	const [rank, suit] = playedAs(card);
	const isWild = card.startsWith(JOKER);
	const figure = COURTS.includes(card[0]) && html`<span class="figure ${card}"></span>`;
	return html`<span class=${classes("card", isWild ? "wild" : suit)} aria-hidden="true">
		${figure}
		<svg viewBox="0 0 100 140">
			<g class="corner">${card === JOKER ? pip(STAR, 24, 28, 1.9) : rankAndSuit(rank, suit)}</g>
			${isWild && card !== JOKER && pip(STAR, 26, 106, 1.3)}
			${pip(isWild ? STAR : suit, 72, 108, 2.1, "pip")}
		</svg>
	</span>`;
}

/** @param {string} rank @param {string} suit */
function rankAndSuit(rank, suit) {
	const index = cornerIndex(rank);
	const squeezedWidth = index.length > 1 ? 41 : undefined;
	return html`<text x="24" y="39" textLength=${squeezedWidth} lengthAdjust="spacingAndGlyphs">${index}</text>
		${pip(suit, 24, 63, 1.55)}`;
}

/** @param {unknown} [count] How many cards it stands for. */
export function cardBack(count) {
	return html`<span class="card back" aria-hidden="true">${count !== undefined && html`<b>${count}</b>`}</span>`;
}

/** A few small cards in a row. @param {string[]} cards */
export function row(cards) {
	const label = cards.length ? spoken(...cards) : say("page-no-cards");
	return html`<span class="row" role="img" aria-label=${label}>${cards.map(cardFace)}</span>`;
}
