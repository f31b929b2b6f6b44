// The player's cards: their order, which is kept, and which of them are selected.

import { useRoom } from "../connection/session.js";
import { load, save } from "../connection/storage.js";
import { useEffect, useMemo } from "../shared/ui.js";
import { copiesOf, follow, isHeld } from "./holding.js";
import { byRank, chooseNextSorting, grouped, sorting } from "./sorting.js";

/** @typedef {import("./holding.js").Copy} Copy */

export function useHand() {
	const { session, state, room, game, you } = useRoom();
	const deal = `${room.games} ${game.hand} ${you?.seat}`;
	// A table's notes go with its saved seat. Practices have none, so they share one note.
	const [key, subject] = room.practice
		? ["order practice", room.code]
		: [`order ${room.code} ${state.player}`, deal];
	const hand = useMemo(() => new Hand(key, subject, () => session.changed()), [room.code, deal]);
	if (you) hand.become(you.cards, game.step, session.events.at(-1)?.type === "undone");
	useGroups(hand);
	return hand;
}

/** Asks only while the hand is sorted by melds. @param {Hand} hand */
function useGroups(hand) {
	const { session, you } = useRoom();
	const cards = (sorting() === "melds" && you?.cards) || [];
	useEffect(() => {
		let isWanted = true;
		async function ask() {
			const [reply] = await session.connection.ask({ type: "groups", cards });
			if (isWanted && reply.type === "groups") hand.regroup(reply.groups);
		}
		if (cards.length) ask();
		return () => {
			isWanted = false;
		};
	}, [hand, `${cards}`]);
}

class Hand {
	/** As the server sends them, which is by suit. @type {string[]} */ #cards = [];
	/** @type {Copy[]} */ #copies = [];
	/** @type {number[]} */ #selectedIds = [];
	/** @type {number[]} */ #playedIds = [];
	/** @type {P.Group[]} */ #groups = [];
	#isInOwnOrder = false;

	/** @param {string} storageKey @param {string} deal @param {() => void} changed */
	constructor(storageKey, deal, changed) {
		this.storageKey = storageKey;
		this.deal = deal;
		this.changed = changed;
		const saved = load(storageKey, { deal: "", copies: this.#copies, isInOwnOrder: false });
		if (saved.deal !== deal) return;
		this.#copies = saved.copies;
		this.#isInOwnOrder = saved.isInOwnOrder;
	}

	/** In the order shown. */
	get held() {
		return this.#ordered().filter(isHeld);
	}

	/** None, unless the hand is sorted by melds. */
	get groups() {
		const isGrouped = sorting() === "melds" && !this.#isInOwnOrder;
		return isGrouped ? grouped(this.#copies.filter(isHeld), this.#groups) : [];
	}

	/** @param {P.Group[]} groups */
	regroup(groups) {
		this.#groups = groups;
		this.changed();
	}

	get selected() {
		return this.held.filter((copy) => this.isSelected(copy));
	}

	/** @param {Copy} copy */
	isSelected({ id }) {
		return this.#selectedIds.includes(id);
	}

	/** The copy of this card that came last, even if it has been played since. @param {string} card */
	newest(card) {
		return copiesOf(this.#copies, card).at(0);
	}

	/**
	 * Any change of cards clears the selection, so that nothing is left in it for the next move.
	 * @param {string[]} cards @param {number} step @param {boolean} isUndo
	 */
	become(cards, step, isUndo) {
		if (`${cards}` === `${this.#cards}`) return;
		this.#cards = cards;
		this.#copies = follow(this.#copies, cards, { step, played: this.#playedIds, isUndo });
		this.#selectedIds = [];
		this.#playedIds = [];
		this.#save();
	}

	/** These, and not their twins, are the ones to go if the next move is made. @param {Copy[]} copies */
	offer(copies) {
		this.#playedIds = copies.map(({ id }) => id);
	}

	/** @param {Copy} copy */
	toggle(copy) {
		const others = this.#selectedIds.filter((id) => id !== copy.id);
		this.#selectedIds = this.isSelected(copy) ? others : [...others, copy.id];
		this.changed();
	}

	/** @param {string[]} cards A joker may say what it stands for. */
	select(cards) {
		this.#selectedIds = [];
		for (const card of cards) {
			const copy = copiesOf(this.held, card.slice(0, 2)).find((twin) => !this.isSelected(twin));
			if (copy) this.#selectedIds.push(copy.id);
		}
		this.changed();
	}

	/** Puts a card in another's place. @param {Copy} moved @param {Copy} displaced */
	shift(moved, displaced) {
		const order = this.#ordered();
		const [from, to] = [moved, displaced].map(({ id }) => order.findIndex((copy) => copy.id === id));
		order.splice(to, 0, ...order.splice(from, 1));
		this.#copies = order;
		this.#isInOwnOrder = true;
		this.#save();
		this.changed();
	}

	/** In each way in turn. */
	sort() {
		chooseNextSorting();
		this.#isInOwnOrder = false;
		this.#save();
		this.changed();
	}

	#ordered() {
		const copies = [...this.#copies];
		if (this.#isInOwnOrder) return copies;
		copies.sort((a, b) => this.#cards.indexOf(a.card) - this.#cards.indexOf(b.card) || a.id - b.id);
		if (sorting() !== "suit") copies.sort(byRank);
		// A card that has just come stays at the end, until the server has placed it.
		return [...new Set([...this.groups.flatMap((group) => group.copies), ...copies])];
	}

	#save() {
		save(this.storageKey, { deal: this.deal, copies: this.#copies, isInOwnOrder: this.#isInOwnOrder });
	}
}
