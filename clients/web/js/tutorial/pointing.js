// From the move that a step wants, and what is selected so far, to the next thing to tap.

import { useLayoutEffect } from "../shared/ui.js";
import { buttonFor } from "../turn/prompt.js";
import { cardsNamedBy } from "../turn/turn.js";

/** @typedef {{key: string, args: import("../language/say.js").Args, targets: string[]}} Instruction */

/** @type {Partial<Record<NonNullable<P.TutorialStep["subject"]>, string>>} */
const SUBJECTS = { hand: ".hand", pile: ".pile", melds: ".meld" };

const cardIn = (/** @type {string} */ zone, /** @type {string} */ card) => `.${zone} [data-card="${card}"]`;

/** @param {P.Move} move @param {import("../turn/turn.js").Turn} turn @param {string[]} pile @returns {Instruction} */
export function instructionFor(move, turn, pile) {
	if (move.type === "draw") return pressing(move, ".stock");
	if (move.type === "take") {
		const card = pile[pile.length - move.count];
		if (turn.depth === move.count) return pressing(move);
		return { key: "tutorial-tap-pile-card", args: { card }, targets: [cardIn("pile", card)] };
	}
	const wanted = cardsNamedBy(move);
	const selected = turn.hand.selected.map(({ card }) => card);
	const stray = selected.find((card) => !wanted.includes(card));
	if (stray) return { key: "tutorial-put-back", args: { card: stray }, targets: [cardIn("hand", stray)] };
	const cards = wanted.filter((card) => !selected.includes(card));
	if (cards.length === 0) return pressing(move);
	return { key: "tutorial-tap-cards", args: { cards }, targets: cards.map((card) => cardIn("hand", card)) };
}

/** @param {P.Move} move @param {string[]} others What does the same as its button. @returns {Instruction} */
function pressing(move, ...others) {
	const button = buttonFor(move);
	return { key: "tutorial-tap-button", args: { button }, targets: [`[data-move="${move.type}"]`, ...others] };
}

/** @param {P.TutorialStep} step */
export const subjectOf = ({ subject }) => (subject && SUBJECTS[subject]) ?? "";

/** Sets an attribute on what the selector finds, so that the table needs to know nothing of pointing.
 * @param {string} attribute @param {string} selector */
export function useMarking(attribute, selector) {
	useLayoutEffect(() => {
		const marked = selector ? document.querySelectorAll(selector) : [];
		for (const element of marked) element.setAttribute(attribute, "");
		return () => {
			for (const element of marked) element.removeAttribute(attribute);
		};
	});
}
