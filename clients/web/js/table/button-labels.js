// The label of the button that makes a move, for a sentence that says what to press.

import { say } from "../shared/say.js";

/** @type {Record<P.Move["type"], string>} */
const LABELS = {
	draw: "page-draw",
	take: "page-take-cards",
	pass: "page-end-hand",
	meld: "page-meld",
	lay_off: "page-lay-off",
	swap: "page-swap",
	discard: "page-discard",
	undo: "page-undo",
	call: "page-call",
};

/** @param {P.Move} move */
export const buttonFor = (move) => say(LABELS[move.type], move.type === "take" ? { count: move.count } : {});
