// The cards, drawn in SVG. The large corner index stays readable when only a strip shows.

import { cornerIndex, spoken } from "../language/card-names.js";
import { say } from "../language/say.js";
import { JOKER, playedAs } from "./deck.js";
import { classes, html } from "./ui.js";

/** Each is drawn in a box from -10 to 10. @type {Record<string, string>} */
const SHAPES = {
	C: "M0-10a4.7 4.7 0 0 1 3.6 7.7a4.7 4.7 0 1 1-2.6 6.1Q1.5 8 4 10h-8q2.5-2 3-6.2a4.7 4.7 0 1 1-2.6-6.1A4.7 4.7 0 0 1 0-10",
	D: "M0-10Q3.5-4 8.5 0Q3.5 4 0 10Q-3.5 4-8.5 0Q-3.5-4 0-10",
	H: "M0 9.5C-3 5-9.5 1-9.5-4a4.8 5 0 0 1 9.5-1a4.8 5 0 0 1 9.5 1C9.5 1 3 5 0 9.5",
	S: "M0-10C3-5.5 9.3-2.5 9.3 2.2A4.3 4.3 0 0 1 1 4q.5 4 3 6h-8q2.5-2 3-6a4.3 4.3 0 0 1-8.3-1.8C-9.3-2.5-3-5.5 0-10",
	X: "M0-10l2.7 6.6 7 .5-5.4 4.6 1.7 7L0 5l-6 3.7 1.7-7-5.4-4.6 7-.5z",
};
/** The rows, from 0 to 8, that have a pip on each side, and those that have one in the middle.
 * @type {Record<string, {sides: number[], centre: number[]}>} */
const PIP_ROWS = {
	2: { sides: [], centre: [0, 8] },
	3: { sides: [], centre: [0, 4, 8] },
	4: { sides: [0, 8], centre: [] },
	5: { sides: [0, 8], centre: [4] },
	6: { sides: [0, 4, 8], centre: [] },
	7: { sides: [0, 4, 8], centre: [2] },
	8: { sides: [0, 4, 8], centre: [2, 6] },
	9: { sides: [0, 3, 5, 8], centre: [4] },
	T: { sides: [0, 3, 5, 8], centre: [1, 7] },
};
const PIP_GRID = { left: 54, centre: 69, right: 84, top: 46, rowHeight: 9.5, scale: 0.95 };
const STAR = "X";
/** @type {Record<string, string>} */
const HATS = {
	K: "M55 57l-3-19 9 8 8-13 8 13 9-8-3 19z",
	Q: "M56 57q-6-13 4-11q9-16 18 0q10-2 4 11z",
	J: "M53 58q0-17 18-15l15-9-3 13q4 5 1 11z",
	X: "M55 57q-1-12-8-9q6-12 17 0l5-16 5 16q11-12 17 0q-7-3-8 9z",
};

/** @param {string} suit @param {number} x @param {number} y @param {number} scale */
const pip = (suit, x, y, scale) =>
	html`<path d=${SHAPES[suit]} transform="translate(${x} ${y}) scale(${scale})" />`;

/** A joker on the table shows the card that it stands for, and a star. @param {string} card */
export function face(card) {
	const [rank, suit] = playedAs(card);
	const isWild = card.startsWith(JOKER);
	const corner = card === JOKER ? pip(STAR, 24, 28, 2.1) : rankAndSuit(rank, suit);
	const star = html`<g class=${STAR}>${pip(STAR, 24, 94, 1.4)}</g>`;
	return html`<svg class=${classes("card", suit, isWild && "wild")} viewBox="0 0 100 140" aria-hidden="true">
		${corner}
		${isWild && card !== JOKER && star}
		${middle(card)}
	</svg>`;
}

/** A few small cards in a row. @param {string[]} cards */
export function row(cards) {
	const label = cards.length ? spoken(...cards) : say("page-no-cards");
	return html`<span class="row" role="img" aria-label=${label}>${cards.map(face)}</span>`;
}

/** @param {string} rank @param {string} suit */
function rankAndSuit(rank, suit) {
	const index = cornerIndex(rank);
	const squeezedWidth = index.length > 1 ? 40 : undefined;
	return html`<text x="24" y="39" textLength=${squeezedWidth} lengthAdjust="spacingAndGlyphs">${index}</text>
		${pip(suit, 24, 62, 1.6)}`;
}

/** @param {string} card */
function middle(card) {
	const [rank, suit] = card;
	if (rank === "A") return pip(suit, 66, 90, 2.5);
	return rank in HATS ? portrait(rank, suit) : pips(rank, suit);
}

/** @param {string} rank @param {string} suit */
function portrait(rank, suit) {
	const frame = html`<rect class="frame" x="45" y="26" width="48" height="106" rx="4" />`;
	const hair = html`<path d="M53 56h32v27H53z" />`;
	const robe = html`<path d="M46 131V101q4-14 23-16q19 2 23 16v30z" />`;
	const head = html`<path class="skin" d="M57 56h24v15a12 14 0 0 1-24 0z" />`;
	const hat = html`<path class="gold" d=${HATS[rank]} />`;
	const eyesAndMouth = html`<path class="line" d="M63 66v2m12-2v2m-10 8q4 3 8 0" />`;
	const badge = html`<g class="gold">${pip(suit, 69, 110, 1.2)}</g>`;
	return [frame, hair, robe, head, hat, eyesAndMouth, badge];
}

/** @param {string} rank @param {string} suit */
function pips(rank, suit) {
	const { sides, centre } = PIP_ROWS[rank];
	/** @param {number[]} rows @param {number} x */
	function column(rows, x) {
		const heights = rows.map((row) => PIP_GRID.top + row * PIP_GRID.rowHeight);
		return heights.map((y) => pip(suit, x, y, PIP_GRID.scale));
	}
	return [column(sides, PIP_GRID.left), column(sides, PIP_GRID.right), column(centre, PIP_GRID.centre)];
}
