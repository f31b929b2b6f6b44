// What the player has picked, and the move that each gesture means. The server says what is allowed.

import { useRoom } from "../connection/session.js";
import { useHand } from "../hand/hand.js";
import { say, sayServerText } from "../language/say.js";
import { nameOf } from "../shared/names.js";
import { useEffect, useLayoutEffect, useState } from "../shared/ui.js";

/**
 * @typedef {import("../hand/holding.js").Copy} Copy
 * @typedef {ReturnType<typeof useTurn>} Turn
 */

const cardsOf = (/** @type {Copy[]} */ copies) => copies.map(({ card }) => card);

export function useTurn() {
	const { session, room, game, you, isMyTurn } = useRoom();
	const { moves } = session;
	const options = you?.options;
	const isDrawing = isMyTurn && game.phase === "draw";
	const isPlaying = isMyTurn && game.phase === "play";
	const hand = useHand();
	const plays = usePlays(isPlaying ? cardsOf(hand.selected) : []);
	const [reach, setReach] = useState({ step: 0, depth: 0 });
	/** How many cards of the pile are selected. */
	const depth = options && reach.step === game.step ? reach.depth : 0;
	const reachFor = (/** @type {number} */ depth) => setReach({ step: game.step, depth });
	useCallPause();

	/** @param {P.Move} move @param {Copy[]} copies */
	function make(move, copies = []) {
		hand.offer(copies);
		moves.make(move, game.step);
	}

	/** @param {Copy} copy */
	function pickFromHand(copy) {
		if (isPlaying) moves.reconsider();
		hand.toggle(copy);
	}

	/** @param {number} picked How deep the card lies. */
	function pickFromPile(picked) {
		if (room.paused) return session.tell(say("page-game-paused"));
		if (isPlaying) return session.tell(say("page-discard-by-button"));
		if (!options) return session.tell(say("page-not-your-turn", { name: nameOf(room, game.turn) }));
		const refused = options.refused_takes.find(({ count }) => count === picked);
		moves.reconsider();
		if (refused) session.tell(sayServerText(refused));
		else session.toasts.clear();
		reachFor(refused || picked === depth ? 0 : picked);
	}

	function clearSelection() {
		moves.reconsider();
		moves.dismissReason();
		hand.select([]);
		reachFor(0);
	}

	function draw() {
		reachFor(0);
		make({ type: "draw" });
	}

	function take() {
		if (depth) make({ type: "take", count: depth });
		else session.tell(say("page-pick-pile-card"));
	}

	function call() {
		reachFor(0);
		make({ type: "call", count: depth || null });
	}

	function meld(copies = hand.selected) {
		if (copies.length) make({ type: "meld", cards: cardsOf(copies) }, copies);
		else session.tell(say("page-select-to-meld"));
	}

	/** Lays off or swaps. @param {number | null} index The meld, or null for wherever they go. */
	function addTo(index, copies = hand.selected) {
		if (!copies.length) return session.tell(say("page-select-to-lay-off"));
		const ways = waysToAdd(cardsOf(copies), index, game, options);
		if (ways.length === 1) return make(ways[0], copies);
		hand.offer(copies);
		moves.ask({ type: "which_way", moves: ways }, game.step);
	}

	function swap() {
		if (moves.hint?.type === "swap") make(moves.hint, hand.selected);
		else addTo(null);
	}

	function discard(copies = hand.selected) {
		if (copies.length === 1) make({ type: "discard", card: copies[0].card }, copies);
		else session.tell(say("page-select-to-discard"));
	}

	async function askHint() {
		const pendingBefore = moves.pending;
		const [hint] = await session.connection.ask({ type: "hint" });
		const stepNow = session.state?.game?.step;
		if (hint.type === "error" && stepNow === game.step) session.tell(sayServerText(hint));
		if (hint.type !== "hint" || hint.step !== stepNow) return;
		// The player has chosen a move without waiting for the hint.
		if (moves.pending && moves.pending !== pendingBefore) return;
		const { step, move } = hint;
		moves.reconsider();
		moves.showHint(hint);
		setReach({ step, depth: "count" in move ? (move.count ?? 0) : 0 });
		hand.select(cardsNamedBy(move));
	}

	return {
		isDrawing,
		isPlaying,
		hand,
		plays,
		depth,
		/** @param {P.Move["type"]} type */
		canPlay: (type) => plays.some((move) => move.type === type),
		pickFromHand,
		pickFromPile,
		clearSelection,
		draw,
		take,
		call,
		pass: () => moves.ask({ type: "end_hand" }, game.step),
		meld,
		addTo,
		swap,
		discard,
		undo: () => make({ type: "undo" }),
		askHint,
	};
}

/** Every legal way to put down exactly these cards, once the server has said. @param {string[]} cards */
function usePlays(cards) {
	const { session, game } = useRoom();
	const [found, setFound] = useState({ about: "", moves: /** @type {P.Move[]} */ ([]) });
	const about = `${game.step} ${[...cards].sort()}`;
	async function ask() {
		const replies = await session.send({ type: "plays", cards });
		setFound({ about, moves: replies?.[0].moves ?? [] });
	}
	useEffect(() => {
		if (cards.length) ask();
	}, [about]);
	return found.about === about ? found.moves : [];
}

/** Where "Rummy!" is called, each discard is followed by a pause. */
function useCallPause() {
	const { session, room, game } = useRoom();
	useLayoutEffect(() => {
		const isAfterDiscard = game.phase === "draw" && session.news.some(({ type }) => type === "discarded");
		if (isAfterDiscard && room.call_seconds) session.moves.pauseForCalls(game.step, room.call_seconds);
	}, [game.step]);
}

/**
 * What putting these cards on a meld could mean. If nothing is legal, it is the move that was meant,
 * so that the refusal gives the reason for that one.
 * @param {string[]} cards @param {number | null} index @param {P.GameView} game
 * @param {P.Options | null | undefined} options
 * @returns {P.Move[]}
 */
function waysToAdd(cards, index, game, options) {
	/** @type {P.Move} */
	const layOff = { type: "lay_off", meld: index, cards, end: "ask" };
	if (cards.length > 1) return [layOff];

	const [card] = cards;
	const isThere = (/** @type {number | null} */ meld) => index === null || meld === index;
	const swaps = options?.swaps.filter((move) => move.card === card && isThere(move.meld)) ?? [];
	const layOffs = options?.lay_offs.filter((move) => move.cards[0] === card && isThere(move.meld)) ?? [];
	if (swaps.length) return [...swaps, ...layOffs];

	const hasItsJoker = game.melds.some((meld, at) => isThere(at) && meld.cards.includes(`XX=${card}`));
	return hasItsJoker && !layOffs.length ? [{ type: "swap", meld: index, card }] : [layOff];
}

/** @param {P.Move} move */
export function cardsNamedBy(move) {
	if ("cards" in move) return move.cards;
	return "card" in move ? [move.card] : [];
}
