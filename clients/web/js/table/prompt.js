// The line above the hand, which says what to do next.

import { useRoom } from "../connection/session.js";
import { html } from "../shared/ui.js";
import { nameOf, written } from "../shared/words.js";

/** @type {Partial<Record<P.Move["type"], string>>} */
const HELD_BACK = {
	draw: "You will draw after the pause for calls.",
	take: "You will take after the pause for calls.",
	pass: "You will pass after the pause for calls.",
};

/** @param {{turn: import("./turn.js").Turn}} props */
export function Prompt({ turn }) {
	const { session, room, game, you } = useRoom();
	const options = you?.options;
	let words = `${nameOf(room, game.turn)}’s turn`;
	if (room.paused) words = "Paused.";
	else if (options && turn.isDrawing) words = drawingPrompt(session.moves, game, options, turn.depth);
	else if (options && turn.isPlaying) words = playingPrompt(options, turn.hand.selected.length);
	return html`<p role="status">${words}</p>`;
}

/** @param {import("./moves.js").Moves} moves @param {P.GameView} game @param {P.Options} options @param {number} depth */
function drawingPrompt(moves, game, options, depth) {
	if (moves.heldBack) return HELD_BACK[moves.heldBack.type] ?? "";
	if (depth > 0) {
		const card = written(game.pile[game.pile.length - depth]);
		return depth === 1 ? `Your turn: take the ${card}?` : `Your turn: take down to the ${card}?`;
	}
	const canTake = options.take.length > 0;
	if (options.pass) {
		return canTake
			? "Your turn: the stock is empty. Take a gold card, or end the hand."
			: "Your turn: the stock is empty, and you can only end the hand.";
	}
	if (moves.isPausedForCalls) return "Your turn, after a pause for calls. One try each.";
	return canTake ? "Your turn: draw, or take a gold card" : "Your turn: draw from the stock";
}

/** @param {P.Options} options @param {number} selected */
function playingPrompt(options, selected) {
	if (options.must_play) return `Your turn: play the ${written(options.must_play)}`;
	if (selected === 0) return "Your turn: play cards, then discard";
	return selected === 1 ? "Your turn: 1 card selected" : `Your turn: ${selected} cards selected`;
}
