// The ways to sort a hand. Which cards go together is the server's to say.

import { load, save } from "../connection/storage.js";
import { RANKS } from "../shared/deck.js";

/** @typedef {import("./holding.js").Copy} Copy */
/** @typedef {"suit" | "rank" | "melds"} Sorting */
/** @typedef {{kind: P.Group["kind"], copies: Copy[]}} Grouped */

/** @type {Record<Sorting, Sorting>} */
const NEXT = { suit: "rank", rank: "melds", melds: "suit" };

/** @returns {Sorting} */
export function sorting() {
	if (load("by melds", false)) return "melds";
	return load("by rank", false) ? "rank" : "suit";
}

export const nextSorting = () => NEXT[sorting()];

export function chooseNextSorting() {
	const next = nextSorting();
	save("by melds", next === "melds");
	save("by rank", next !== "suit");
}

const rankOf = (/** @type {Copy} */ { card }) => `${RANKS}X`.indexOf(card[0]);

export const byRank = (/** @type {Copy} */ a, /** @type {Copy} */ b) => rankOf(a) - rankOf(b);

/** The groups may be of the hand as it was a moment ago. One that has lost a card is then no group.
 * @param {Copy[]} held @param {P.Group[]} groups @returns {Grouped[]} */
export function grouped(held, groups) {
	const left = [...held];
	/** @param {string} card */
	function take(card) {
		const at = left.findIndex((copy) => copy.card === card);
		return at < 0 ? [] : left.splice(at, 1);
	}
	return groups.map(({ kind, cards }) => {
		const copies = cards.flatMap(take);
		return { kind: copies.length === cards.length ? kind : "loose", copies };
	});
}
