// The player's cards: their order, which is kept, and which of them are selected.
import { useRoom } from "../connection/session.js";
import { load, save } from "../connection/storage.js";
import { useState } from "../shared/ui.js";
import { RANKS } from "../shared/words.js";

/** A card's id is the card and which twin it is: "7H1". @param {string[]} cards */
const identify = (cards) =>
	cards.map((card, at) => card + cards.slice(0, at).filter((twin) => twin === card).length);
export const cardOf = (/** @type {string} */ id) => id.slice(0, 2);
const rankOf = (/** @type {string} */ id) => `${RANKS}X`.indexOf(id[0]);

export function useHand() {
	const { session, room, game, you } = useRoom();
	const [picked, setPicked] = useState({ hand: 0, ids: /** @type {string[]} */ ([]) });
	const key = `order ${room.code}`;
	const thisHand = `${room.games} ${game.hand}`;
	const own = load(key, { hand: "", ids: /** @type {string[]} */ ([]) });
	const isByRank = load("by rank", false);

	// The server sends them by suit.
	const ids = identify(you?.cards ?? []);
	const place = (/** @type {string} */ id) => (own.ids.includes(id) ? own.ids.indexOf(id) : 999);
	if (own.hand === thisHand) ids.sort((a, b) => place(a) - place(b));
	else if (isByRank) ids.sort((a, b) => rankOf(a) - rankOf(b));
	const selected = picked.hand === game.hand ? picked.ids.filter((id) => ids.includes(id)) : [];
	const select = (/** @type {string[]} */ ids) => setPicked({ hand: game.hand, ids });

	return {
		ids,
		selected,
		isByRank,
		cards: selected.map(cardOf),
		/** @param {string[]} cards */
		selectCards: (cards) => select(identify(cards.map(cardOf))),
		/** @param {number} at */
		toggle: (at) =>
			select(selected.includes(ids[at]) ? selected.filter((id) => id !== ids[at]) : [...selected, ids[at]]),
		/** @param {number} at @param {number} to */
		shift(at, to) {
			const order = [...ids];
			order.splice(to, 0, ...order.splice(at, 1));
			save(key, { hand: thisHand, ids: order });
			session.changed();
		},
		sort() {
			save("by rank", !isByRank);
			save(key, null);
			session.changed();
		},
	};
}
