// Checks each deal against the server's proof, as docs/records.md specifies.

import { RANKS, SUITS } from "../shared/words.js";
import { sha256, toBytes } from "./sha256.js";
import { load, randomHex, save, toHex } from "./storage.js";

/** @typedef {"checked" | "unchecked" | "failed"} Verdict */

const fromHex = (/** @type {string} */ hex) => (hex.match(/../g) ?? []).map((pair) => parseInt(pair, 16));
const NOTHING = { hash: "", entropy: "", redrawn: false };
/** A watcher's notes, which are not worth storing. */
let watched = { hand: "", coming: NOTHING, promised: NOTHING };

/** Give it every state. Its notes are stored, so a reload loses no check. @param {P.State} state @param {P.Event[]} events */
export function witness(state, events) {
	const { room, game, you } = state;
	const isPlayer = !!you || state.next_seat !== null;
	let { hand, coming, promised } = isPlayer ? load(`deal ${room.code}`, watched) : watched;
	const now = game ? `${room.games} ${game.hand}` : `${room.games + 1} 0`;
	if (game && now !== hand) promised = hand === `${room.games} ${game.hand - 1}` ? coming : NOTHING;
	if (room.next_deal !== coming.hash) {
		// A server that draws secret after secret for one deal could pick the deck that it likes.
		coming = { hash: room.next_deal, entropy: randomHex(), redrawn: now === hand };
	}
	if (isPlayer) save(`deal ${room.code}`, { hand: now, coming, promised });
	else watched = { hand: now, coming, promised };

	/** @type {Verdict | null} */
	let verdict = null;
	if (room.proof && game) {
		const hash = toHex(toBytes(sha256(fromHex(room.proof.secret))));
		const isMine = !promised.redrawn && promised.hash && room.proof.entropy.includes(promised.entropy);
		const isSound = (!promised.hash || promised.hash === hash) && agrees(room, room.proof, game, events);
		verdict = isSound ? (isMine ? "checked" : "unchecked") : "failed";
	}
	return { entropy: coming.entropy, verdict };
}

/** @param {P.Proof} proof */
function luck({ secret, entropy }) {
	const added = entropy.map(fromHex).flatMap((bytes) => [bytes.length, ...bytes]);
	const seed = toBytes(sha256([...fromHex(secret), ...added]));
	/** @type {number[]} */
	const words = [];
	let block = 0;
	/** @param {number} limit @returns {number} */
	const below = (limit) => {
		if (!words.length) words.push(...sha256([...seed, ...toBytes([block++])]));
		const [word] = words.splice(0, 1);
		return word < 2 ** 32 - (2 ** 32 % limit) ? word % limit : below(limit);
	};
	/** @template T @param {T[]} items */
	const shuffle = (items) => {
		for (let i = items.length - 1; i > 0; i--) {
			const j = below(i + 1);
			[items[i], items[j]] = [items[j], items[i]];
		}
		return items;
	};
	return { below, shuffle };
}

/** The cards seen to go into a hand and out of it. @param {P.Event} event @returns {string[][]} */
function change(event) {
	if (event.type === "took") return [event.cards, []];
	if (event.type === "melded" || event.type === "laid_off") return [[], event.cards];
	if (event.type === "discarded") return [[], [event.card]];
	if (event.type === "swapped") return [["XX"], [event.card]];
	return event.type === "undone" ? change(event.event).reverse() : [[], []];
}

/** Deals from the proof, follows every card, and compares what is left.
 * @param {P.RoomView} room @param {P.Proof} proof @param {P.GameView} game @param {P.Event[]} events */
function agrees({ rules }, proof, game, [dealt, ...events]) {
	if (dealt?.type !== "dealt") return false;
	const { below, shuffle } = luck(proof);
	const oneDeck = [...SUITS].flatMap((suit) => [...RANKS].map((rank) => rank + suit));
	oneDeck.push(...Array(rules.jokers).fill("XX"));
	const places = [...game.hand_sizes, game.pile.length, ...game.melds.map((meld) => meld.cards.length)];
	const size = places.reduce((sum, cards) => sum + cards, game.stock);
	let stock = shuffle(size > oneDeck.length ? [...oneDeck, ...oneDeck] : oneDeck);
	const order = rules.stock_out === "reshuffle" ? shuffle([...stock.keys()]) : [];
	const hands = game.hand_sizes.map(() => stock.splice(0, dealt.each));
	let pile = stock.splice(0, 1);
	if (pile[0] !== dealt.upcard || (dealt.hand === 1 && below(hands.length) !== dealt.dealer)) return false;
	for (const event of events) {
		if (event.type === "reshuffled") {
			stock = order.filter((at) => at < pile.length - 1).map((at) => pile[at]);
			pile = pile.slice(-1);
		}
		if (!("seat" in event)) continue;
		const hand = hands[event.seat];
		const [gained, spent] = change(event);
		if (event.type === "drew") {
			if (event.card && event.card !== stock[0]) return false;
			hand.push(...stock.splice(0, 1));
		}
		if (event.type === "took") pile.splice(-gained.length);
		if (event.type === "discarded" || (event.type === "undone" && event.event.type === "took")) {
			pile.push(...spent);
		}
		hand.push(...gained);
		for (const card of spent) {
			const at = hand.indexOf(card.slice(0, 2));
			if (at < 0) return false;
			hand.splice(at, 1);
		}
	}
	return hands.every((hand, seat) => `${hand.sort()}` === `${[...(game.tallies?.[seat].held ?? [])].sort()}`);
}
