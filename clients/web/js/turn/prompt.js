// The line above the hand, which says what to do next.

import { useRoom } from "../connection/session.js";
import { narrate } from "../language/narration.js";
import { say } from "../language/say.js";
import { nameOf } from "../shared/names.js";
import { html } from "../shared/ui.js";

/** @type {Partial<Record<P.Move["type"], string>>} */
const HELD_BACK = {
	draw: "page-will-draw",
	take: "page-will-take",
	pass: "page-will-pass",
};

/** @param {{turn: import("./turn.js").Turn}} props */
export function Prompt({ turn }) {
	const { session, state, room, game, you } = useRoom();
	const options = you?.options;
	const { hint } = session.moves;
	const name = nameOf(room, game.turn);
	const mayGo = room.slow && !!you;
	let words = mayGo ? say("page-prompt-may-close", { name }) : say("page-prompt-others-turn", { name });
	const ending = session.events.findLast(({ type }) => type === "hand_ended");
	if (ending) words = narrate(state, ending);
	else if (room.paused) words = say("page-prompt-paused");
	// The glow round a hint's button says nothing to a screen reader.
	else if (hint && !session.moves.heldBack) words = say("page-prompt-hinted", { button: buttonFor(hint) });
	else if (options && turn.isDrawing) words = drawingPrompt(session.moves, game, options, turn.depth);
	else if (options && turn.isPlaying) words = playingPrompt(options, turn.hand.selected.length);
	return html`<p role="status">${words}</p>`;
}

/** @param {import("./moves.js").Moves} moves @param {P.GameView} game @param {P.Options} options @param {number} depth */
function drawingPrompt(moves, game, options, depth) {
	const heldBack = moves.heldBack && HELD_BACK[moves.heldBack.type];
	if (heldBack) return say(heldBack);
	if (depth > 0) {
		const card = game.pile[game.pile.length - depth];
		return depth === 1 ? say("page-prompt-take", { card }) : say("page-prompt-take-down-to", { card });
	}
	const canTake = options.take.length > 0;
	if (options.pass) {
		return canTake ? say("page-prompt-take-or-pass") : say("page-prompt-pass");
	}
	if (moves.isPausedForCalls) return say("page-prompt-call-pause");
	return canTake ? say("page-prompt-draw-or-take") : say("page-prompt-draw");
}

/** @param {P.Options} options @param {number} selected */
function playingPrompt(options, selected) {
	if (options.must_play) return say("page-prompt-must-play", { card: options.must_play });
	if (selected === 0) return say("page-prompt-play");
	return say("page-prompt-selected", { count: selected });
}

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
