// Which card of a hand is which. The server names cards, and can't tell twins apart as a player does.

/**
 * @typedef {object} Copy
 * @property {number} id Higher for a card that came later.
 * @property {string} card
 * @property {number} [leftAt] The step at which it left the hand. It is kept, for an undo to put it back.
 */

export const isHeld = (/** @type {Copy} */ copy) => copy.leftAt === undefined;

/** The copies of a card, the last to come first. @param {Copy[]} copies @param {string} card */
export const copiesOf = (copies, card) =>
	copies.filter((copy) => copy.card === card).sort((a, b) => b.id - a.id);

/**
 * The copies, in the same order, once the hand has become `cards`.
 * @param {Copy[]} earlier
 * @param {string[]} cards
 * @param {{step: number, played: number[], isUndo: boolean}} change `played` has the ids that were put down.
 */
export function follow(earlier, cards, { step, played, isUndo }) {
	const copies = earlier.map((copy) => ({ ...copy }));
	const arrivals = [...cards];
	const lastToLeave = (/** @type {Copy} */ a, /** @type {Copy} */ b) =>
		Number(played.includes(a.id)) - Number(played.includes(b.id)) || a.id - b.id;

	for (const copy of copies.filter(isHeld).sort(lastToLeave)) {
		const at = arrivals.indexOf(copy.card);
		if (at < 0) copy.leftAt = step;
		else arrivals.splice(at, 1);
	}
	for (const card of arrivals) {
		const returning = isUndo && latestToHaveLeft(copies, card);
		if (returning) delete returning.leftAt;
		else copies.push({ id: copies.length, card });
	}
	return copies;
}

/** @param {Copy[]} copies @param {string} card */
function latestToHaveLeft(copies, card) {
	const gone = copiesOf(copies, card).filter((copy) => !isHeld(copy));
	return gone.sort((a, b) => Number(b.leftAt) - Number(a.leftAt))[0];
}
