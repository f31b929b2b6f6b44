// Dealing a hand again from its proof, as docs/records.md specifies, and following every card.

// Browsers withhold crypto.subtle from pages that are served over plain HTTP.
import { sha256 } from "@noble/hashes/sha2.js";
import { toHex } from "../connection/storage.js";
import { JOKER, RANKS, SUITS } from "../shared/deck.js";

const WORD_VALUES = 2 ** 32;

/** @param {string} hex */
const fromHex = (hex) => Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));

/** @param {string} secret */
export const commitment = (secret) => toHex(sha256(fromHex(secret)));

export class Redeal {
	/** @param {P.Rules} rules @param {P.Proof} proof */
	constructor(rules, proof) {
		const luck = new Luck(proof);
		this.seats = proof.entropy.length;
		this.each = cardsEach(rules, this.seats);
		this.deck = luck.shuffled(pack(rules, this.seats));
		this.reshuffle = rules.stock_out === "reshuffle" ? luck.shuffled([...this.deck.keys()]) : [];
		this.firstDealer = luck.below(this.seats);
	}

	/** @param {string[][]} held @param {P.Event[]} history */
	endsAs(held, history) {
		return !!this.#handsAfter(history)?.every((hand, seat) => areSameCards(hand, held[seat]));
	}

	/** @param {import("./deal-check.js").Sighting} sighting */
	explains({ events, own }) {
		const hands = this.#handsAfter(events);
		return !!hands && (!own || areSameCards(hands[own.seat] ?? [], own.cards));
	}

	/** Null if this deal can't have led to those events. @param {P.Event[]} history */
	#handsAfter([dealt, ...moves]) {
		const cards = new Whereabouts(this.deck, this.reshuffle, this.seats, this.each);
		if (dealt?.type !== "dealt" || dealt.upcard !== cards.pile[0] || dealt.each !== this.each) return null;
		if (dealt.hand === 1 && dealt.dealer !== this.firstDealer) return null;
		return moves.every((event) => cards.follow(event)) ? cards.hands : null;
	}
}

// These three are the engine's, from rules.py. A check can't take the server's word for them.

/** @param {P.Rules} rules @param {number} seats */
const deckCount = (rules, seats) => rules.decks ?? (seats >= rules.two_decks_from ? 2 : 1);

/** Every card in play, unshuffled. @param {P.Rules} rules @param {number} seats */
function pack(rules, seats) {
	const naturals = [...SUITS].flatMap((suit) => [...RANKS].map((rank) => rank + suit));
	const deck = [...naturals, ...Array(rules.jokers).fill(JOKER)];
	return deckCount(rules, seats) === 2 ? [...deck, ...deck] : deck;
}

/** @param {P.Rules} rules @param {number} seats */
function cardsEach(rules, seats) {
	if (rules.deal) return rules.deal;
	if (seats === 2) return 13;
	return seats <= 4 || deckCount(rules, seats) === 2 ? 7 : 6;
}

/** @param {string[]} some @param {string[]} others */
function areSameCards(some, others) {
	return [...some].sort().join() === [...others].sort().join();
}

/** @param {P.Proof} proof @returns {Generator<number, never>} */
function* wordsOf({ secret, entropy }) {
	const added = entropy.map(fromHex).flatMap((bytes) => [bytes.length, ...bytes]);
	const seed = sha256(Uint8Array.of(...fromHex(secret), ...added));
	const numbered = Uint8Array.of(...seed, 0, 0, 0, 0);
	for (let number = 0; ; number++) {
		new DataView(numbered.buffer).setUint32(seed.length, number);
		const block = new DataView(sha256(numbered).buffer);
		for (let place = 0; place < block.byteLength; place += 4) yield block.getUint32(place);
	}
}

/** The random numbers that a proof stands for. */
class Luck {
	/** @param {P.Proof} proof */
	constructor(proof) {
		this.words = wordsOf(proof);
	}

	/** @param {number} limit */
	below(limit) {
		const firstBiasedWord = WORD_VALUES - (WORD_VALUES % limit);
		let word = this.words.next().value;
		while (word >= firstBiasedWord) word = this.words.next().value;
		return word % limit;
	}

	/** @template T @param {T[]} original */
	shuffled(original) {
		const items = [...original];
		for (let last = items.length - 1; last > 0; last--) {
			const other = this.below(last + 1);
			[items[last], items[other]] = [items[other], items[last]];
		}
		return items;
	}
}

/** Where every card is that has not been melded. */
class Whereabouts {
	/** @param {string[]} deck @param {number[]} reshuffle @param {number} seats @param {number} each */
	constructor(deck, reshuffle, seats, each) {
		this.reshuffle = reshuffle;
		this.stock = [...deck];
		this.hands = Array.from({ length: seats }, () => this.stock.splice(0, each));
		this.pile = this.stock.splice(0, 1);
	}

	/** False if the event can't have happened. @param {P.Event} event */
	follow(event) {
		if (event.type === "dealt" || ("seat" in event && !this.hands[event.seat])) return false;
		if (event.type === "drew") return this.#draw(event.seat, event.card);
		if (event.type === "reshuffled") this.#turnPileIntoStock();
		if (event.type === "took" && `${this.pile.splice(-event.cards.length)}` !== `${event.cards}`)
			return false;
		if (event.type === "discarded") this.pile.push(event.card);
		if (event.type === "undone" && event.event.type === "took") this.pile.push(...event.event.cards);
		return "seat" in event ? this.#exchange(event.seat, handChange(event)) : true;
	}

	/** @param {number} seat @param {string | null} seen The card, if it was shown to us. */
	#draw(seat, seen) {
		const card = this.stock.shift();
		if (!card || (seen && seen !== card)) return false;
		this.hands[seat].push(card);
		return true;
	}

	#turnPileIntoStock() {
		const buried = this.pile.splice(0, this.pile.length - 1);
		this.stock = this.reshuffle.filter((place) => place < buried.length).map((place) => buried[place]);
	}

	/** @param {number} seat @param {HandChange} change */
	#exchange(seat, { gained, spent }) {
		const hand = this.hands[seat];
		hand.push(...gained.map(asHeld));
		for (const card of spent) {
			const place = hand.indexOf(asHeld(card));
			if (place < 0) return false;
			hand.splice(place, 1);
		}
		return true;
	}
}

/** In a hand, a joker stands for nothing: "XX=7H" is "XX". @param {string} card */
const asHeld = (card) => card.slice(0, 2);

/** @typedef {{gained: string[], spent: string[]}} HandChange */

/** The cards that everyone saw go into a hand and out of it. @param {P.Event} event @returns {HandChange} */
function handChange(event) {
	switch (event.type) {
		case "took":
			return { gained: event.cards, spent: [] };
		case "melded":
		case "laid_off":
			return { gained: [], spent: event.cards };
		case "discarded":
			return { gained: [], spent: [event.card] };
		case "swapped":
			return { gained: [JOKER], spent: [event.card] };
		case "undone": {
			const { gained, spent } = handChange(event.event);
			return { gained: spent, spent: gained };
		}
		default:
			return { gained: [], spent: [] };
	}
}
