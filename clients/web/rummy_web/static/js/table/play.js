// The cards in play, and all that a player does with them. The server says what is allowed.

import { useRoom } from "../connection/session.js";
import { keepFocus } from "../shared/habits.js";
import { button, html, useEffect, useState } from "../shared/ui.js";
import { counted, nameOf, written } from "../shared/words.js";
import { drag } from "./drag.js";
import { Fan } from "./fan.js";
import { cardOf, useHand } from "./hand.js";
import { Melds } from "./melds.js";

export function Play() {
	const { session, room, game, you, isMyTurn } = useRoom();
	const hand = useHand();
	const options = you?.options;
	const isDrawing = isMyTurn && game.phase === "draw";
	const isPlaying = isMyTurn && game.phase === "play";
	// Each of these is about one position, and lapses with it.
	const [reach, setReach] = useState({ step: 0, count: 0 });
	const [hint, setHint] = useState({ step: 0, type: "" });
	const [found, setFound] = useState({ about: "", moves: /** @type {P.Move[]} */ ([]) });
	const about = `${game.step} ${hand.cards}`;
	const count = reach.step === game.step ? reach.count : 0;
	const hinted = hint.step === game.step && hint.type;
	const plays = found.about === about ? found.moves : [];

	useEffect(() => {
		if (!isPlaying || !hand.cards.length) return;
		session
			.send({ type: "plays", cards: hand.cards })
			.then((parts) => setFound({ about, moves: parts?.[0].moves ?? [] }));
	}, [about, isPlaying]);

	useEffect(keepFocus, [game.step]);

	/** A move clears the selection, so that a second tap can never discard. @param {P.Move} move */
	const make = async (move) => (await session.moves.make(move)) && hand.selectCards([]);

	/** @param {number} at */
	function pickFromHand(at) {
		if (hinted) session.toasts.clear();
		setHint({ step: 0, type: "" });
		hand.toggle(at);
	}

	/** @param {number} at */
	function pickFromPile(at) {
		const depth = game.pile.length - at;
		const refused = options?.refused_takes.find((take) => take.count === depth);
		if (isPlaying) return session.tell("To discard, select a card and press Discard, or drag it here.");
		if (!options) return session.tell(`It is ${nameOf(room, game.turn)}’s turn.`);
		if (refused) session.tell(refused.message);
		else session.toasts.clear();
		setReach({ step: game.step, count: refused || depth === count ? 0 : depth });
	}

	/** @param {number | null} meld @param {string[]} cards */
	function layOff(meld, cards = hand.cards) {
		const swap = options?.swaps.find((move) => (meld ?? move.meld) === move.meld && `${cards}` === move.card);
		const canLayOff = options?.lay_offs.some((move) => `${move.cards}` === `${cards}`);
		if (!cards.length) session.tell("First select the cards to lay off.");
		else make(swap && (meld !== null || !canLayOff) ? swap : { type: "lay_off", meld, cards, end: "ask" });
	}

	/** @param {string[]} cards */
	function discard(cards) {
		if (cards.length === 1) make({ type: "discard", card: cards[0] });
		else session.tell("Select just one card to discard.");
	}

	/** @param {string[]} cards */
	const meld = (cards) =>
		cards.length ? make({ type: "meld", cards }) : session.tell("First select the cards to meld.");

	/** @param {PointerEvent} event @param {number} at */
	function grab(event, at) {
		const cards = hand.selected.includes(hand.ids[at]) ? hand.cards : [cardOf(hand.ids[at])];
		drag(event, (place, index) => {
			if (place === "hand") hand.shift(at, index);
			else if (place === "pile") discard(cards);
			else if (place === "meld") layOff(index, cards);
			else meld(cards);
		});
	}

	async function askHint() {
		/** @type {P.Hint | undefined} */
		const answer = (await session.send({ type: "hint" }))?.[0];
		if (!answer) return;
		const { step, move, reason } = answer;
		session.tell(reason);
		setHint({ step, type: move.type });
		setReach({ step, count: move.type === "take" ? move.count : 0 });
		hand.selectCards("cards" in move ? move.cards : "card" in move ? [move.card] : []);
	}

	/** A button that is not `ready` still answers, with the reason.
	 * @param {string} label @param {string} type @param {unknown} ready @param {() => unknown} act */
	const action = (label, type, ready, act) =>
		html`<button type="button" class="${ready ? "primary" : ""} ${hinted === type ? "hinted" : ""}" onClick=${act}>${label}</button>`;
	const can = (/** @type {string} */ type) => plays.some((move) => move.type === type);
	const draw = () => make({ type: game.stock ? "draw" : "pass" });
	const take = () =>
		count ? make({ type: "take", count }) : session.tell("First tap the pile card that you want.");
	const call =
		options?.call && action("Rummy!", "call", !isMyTurn, () => make({ type: "call", count: count || null }));
	const swaps = can("swap") && !can("lay_off");
	const actions = isDrawing
		? [
				action(game.stock ? "Draw" : "Pass", game.stock ? "draw" : "pass", !count, draw),
				action(count ? `Take ${counted(count, "card")}` : "Take", "take", count, take),
				call,
			]
		: isPlaying
			? [
					action("Meld", "meld", can("meld"), () => meld(hand.cards)),
					action(swaps ? "Swap" : "Lay off", swaps ? "swap" : "lay_off", swaps || can("lay_off"), () =>
						layOff(null),
					),
					action("Discard", "discard", options?.discard.includes(`${hand.cards}`), () => discard(hand.cards)),
				]
			: [call];

	const pile = game.pile.map((card, at) => ({
		card,
		marks: options?.take.includes(game.pile.length - at) ? ["takeable"] : [],
		chosen: game.pile.length - at <= count,
	}));
	const drawn =
		isPlaying && session.events.findLast((event) => event.type === "drew" || event.type === "took");
	const fresh = drawn && drawn.type === "drew" ? drawn.card : "";
	const held = hand.ids.map((id) => ({
		card: cardOf(id),
		marks: cardOf(id) === options?.must_play ? ["must-play"] : id === `${fresh}0` ? ["new"] : [],
		chosen: hand.selected.includes(id),
	}));
	return html`
		<${Melds} accepting=${plays.flatMap((move) => ("meld" in move ? [move.meld] : []))} onPick=${layOff} onPickTable=${() => can("meld") && meld(hand.cards)} />
		<div class="near"><section class="draw" aria-label="Stock and pile, oldest first">
			<button type="button" class="stock ${isDrawing && game.stock ? "takeable" : ""} ${hinted === "draw" ? "hinted" : ""}"
				aria-label="Draw from the stock: ${counted(game.stock, "card")}" onClick=${() => make({ type: "draw" })}>
				<span class="card ${game.stock ? "back" : "gone"}"></span><b>${game.stock}</b>
			</button>
			<${Fan} name="pile" slots=${pile} onPick=${pickFromPile} />
		</section>
		<section class="mine ${isMyTurn ? "turn" : ""}" aria-label="Your hand"
			onKeyDown=${(/** @type {KeyboardEvent} */ { key }) => key === "Escape" && hand.selectCards([])}>
			<div class="prompt"><p role="status">${prompt(count, hand.cards.length)}</p>
				${you && button(hand.isByRank ? "By suit" : "By rank", hand.sort, "small")}</div>
			${
				you &&
				html`<${Fan} name="hand" slots=${held} onPick=${pickFromHand} onShift=${hand.shift} onGrab=${grab} />
			<div class="actions">${actions}
				${options?.undo && button("Undo", () => make({ type: "undo" }), "tool")}
				${isMyTurn && room.hints && button("Hint", askHint, "tool")}
			</div>`
			}
		</section></div>`;
}

/** @param {number} taking @param {number} selected */
function prompt(taking, selected) {
	const { room, game, you, isMyTurn } = useRoom();
	if (room.paused) return "Paused.";
	if (!isMyTurn) return `${nameOf(room, game.turn)}’s turn`;
	const mustPlay = you?.options?.must_play;
	const deepest = written(game.pile.at(-taking) ?? "");
	const drawing =
		taking > 1
			? `take down to the ${deepest}?`
			: taking
				? `take the ${deepest}?`
				: "draw, or take a gold card";
	const playing = mustPlay
		? `play the ${written(mustPlay)}`
		: selected
			? `${counted(selected, "card")} selected`
			: "play cards, then discard";
	return html`<b>Your turn:</b> ${game.phase === "draw" ? drawing : playing}`;
}
