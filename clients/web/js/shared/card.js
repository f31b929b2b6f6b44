// The cards, drawn in SVG. The large corner index stays readable when only a strip shows.
import { html } from "./ui.js";
import { RANKS, spoken } from "./words.js";

/** Each is drawn in a box from -10 to 10. @type {Record<string, string>} */
const SHAPES = {
	C: "M0-10a4.7 4.7 0 0 1 3.6 7.7a4.7 4.7 0 1 1-2.6 6.1Q1.5 8 4 10h-8q2.5-2 3-6.2a4.7 4.7 0 1 1-2.6-6.1A4.7 4.7 0 0 1 0-10",
	D: "M0-10Q3.5-4 8.5 0Q3.5 4 0 10Q-3.5 4-8.5 0Q-3.5-4 0-10",
	H: "M0 9.5C-3 5-9.5 1-9.5-4a4.8 5 0 0 1 9.5-1a4.8 5 0 0 1 9.5 1C9.5 1 3 5 0 9.5",
	S: "M0-10C3-5.5 9.3-2.5 9.3 2.2A4.3 4.3 0 0 1 1 4q.5 4 3 6h-8q2.5-2 3-6a4.3 4.3 0 0 1-8.3-1.8C-9.3-2.5-3-5.5 0-10",
	X: "M0-10l2.7 6.6 7 .5-5.4 4.6 1.7 7L0 5l-6 3.7 1.7-7-5.4-4.6 7-.5z",
};
/** For 2 to 10: the rows that have a pip on each side, and those that have one in the middle. */
const PIPS = "-08 -048 08- 08-4 048- 048-2 048-26 0358-4 0358-17".split(" ");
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

/** @param {string} rank @param {string} suit */
function middle(rank, suit) {
	if (rank === "A") return pip(suit, 66, 90, 2.5);
	if (rank in HATS) {
		return html`<rect class="frame" x="45" y="26" width="48" height="106" rx="4" />
			<path d="M53 56h32v27H53z" /><path d="M46 131V101q4-14 23-16q19 2 23 16v30z" />
			<path class="skin" d="M57 56h24v15a12 14 0 0 1-24 0z" /><path class="gold" d=${HATS[rank]} />
			<path class="line" d="M63 66v2m12-2v2m-10 8q4 3 8 0" /><g class="gold">${pip(suit, 69, 110, 1.2)}</g>`;
	}
	const [sides, centre] = PIPS[RANKS.indexOf(rank) - 1].split("-");
	const at = (/** @type {string} */ rows, /** @type {number} */ x) =>
		[...rows].map((row) => pip(suit, x, 46 + 9.5 * +row, 0.95));
	return [at(sides, 54), at(sides, 84), at(centre, 69)];
}

/** A joker on the table shows the card that it stands for, and a star. @param {string} card */
export function face(card) {
	const [rank, suit] = card.slice(-2);
	const text = rank.replace("T", "10").replace("X", "");
	const width = text.length > 1 ? 40 : undefined;
	return html`<svg class="card ${suit} ${card[0] === "X" ? "wild" : ""}" viewBox="0 0 100 140" aria-hidden="true">
		<text x="24" y="39" textLength=${width} lengthAdjust="spacingAndGlyphs">${text}</text>
		${pip(suit, 24, text ? 62 : 28, text ? 1.6 : 2.1)}${card.length > 2 && html`<g class="X">${pip("X", 24, 94, 1.4)}</g>`}
		${middle(card[0], card[1])}
	</svg>`;
}

/** A few small cards in a row. @param {string[]} cards */
export const row = (cards) =>
	html`<span class="row" role="img" aria-label=${cards.map(spoken).join(", ") || "nothing"}>${cards.map(face)}</span>`;
