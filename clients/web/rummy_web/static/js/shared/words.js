// Cards, players and events in words.

export const RANKS = "A23456789TJQK";
export const SUITS = "CDHS";
/** @type {Record<string, string>} */
const RANK_NAMES = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
const SUIT_NAMES = ["clubs", "diamonds", "hearts", "spades"];

/** The variation selector keeps a phone from turning a suit into an emoji. @param {string} card */
export const written = (card) =>
	card
		.replace("T", "10")
		.replace(/[CDHS]/, (suit) => `${"♣♦♥♠"[SUITS.indexOf(suit)]}\uFE0E`)
		.replace("XX", "joker")
		.replace("=", " as ");

/** @param {string} card @returns {string} */
export function spoken(card) {
	if (card[0] === "X") return card === "XX" ? "joker" : `joker as ${spoken(card.slice(3))}`;
	return `${RANK_NAMES[card[0]] ?? card[0]} of ${SUIT_NAMES[SUITS.indexOf(card[1])]}`;
}

/** @param {number} number @param {string} thing */
export const counted = (number, thing) => `${number} ${thing}${number === 1 ? "" : "s"}`;
export const signed = (/** @type {number} */ points) => (points > 0 ? `+${points}` : `${points}`);
export const titled = (/** @type {string} */ word) =>
	word[0].toUpperCase() + word.slice(1).replaceAll("_", " ");
export const listed = (/** @type {string[]} */ words) => new Intl.ListFormat("en-GB").format(words);

/** @param {P.RoomView} room @param {number | null} seat */
export const nameOf = (room, seat) => room.seats[seat ?? -1]?.label ?? "the host";

/** A finished hand keeps its names, whoever sits down afterwards. @param {P.RoomView} room @param {number} seat */
export const nameInHand = (room, seat) => room.players?.[seat] ?? nameOf(room, seat);

/** False for a watcher, and for someone who has sat down since the hand ended. @param {P.State} state */
export const playedThisHand = ({ room, you }) =>
	!!you && nameInHand(room, you.seat) === nameOf(room, you.seat);

/** @param {P.RoomView} room @param {number} seat */
export function roleOf(room, seat) {
	if (seat !== room.host) return "";
	return room.stand_in ? "stand-in host" : "host";
}

const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Mark}\s\u2800\u0640]/gu;
// Firefox has no segmenter before version 125.
const segmenter = Intl.Segmenter ? new Intl.Segmenter() : null;

/** The first character of a name that can be seen, as a reader counts them. @param {string} name */
function initialOf(name) {
	const characters = segmenter ? Array.from(segmenter.segment(name), ({ segment }) => segment) : [...name];
	const first = characters.find((character) => character.replace(INVISIBLE, "")) ?? "?";
	return first.toUpperCase().normalize();
}

/** A player's mark: their initial, or their seat's number if initials repeat. @param {P.RoomView} room @param {number} seat */
export function markOf(room, seat) {
	const initials = room.seats.map((player, at) => (player ? initialOf(player.name) : at));
	return new Set(initials).size < initials.length ? seat + 1 : initials[seat];
}

const ENDINGS = {
	went_out: "went out",
	passed: "passed, which ends the hand",
	stalled: "discarded, and the hand has stalled",
	stock_ran_out: "drew the last card, so the hand is over",
};

/** @param {P.State} state @param {P.Event} event */
export function narrate(state, event, say = written) {
	const ownSeat = playedThisHand(state) ? state.you?.seat : null;
	const who = (/** @type {number} */ seat) => (seat === ownSeat ? "You" : nameInHand(state.room, seat));
	const cards = "cards" in event ? event.cards.map(say).join(", ") : "";
	switch (event.type) {
		case "dealt":
			return `${who(event.dealer)} dealt hand ${event.hand}.`;
		case "drew":
			return `${who(event.seat)} drew ${event.card ? say(event.card) : "from the stock"}.`;
		case "took":
			return `${who(event.seat)} took ${cards}.`;
		case "melded":
			return `${who(event.seat)} melded ${cards}.`;
		case "laid_off":
			return `${who(event.seat)} laid off ${cards}.`;
		case "swapped":
			return `${who(event.seat)} swapped ${say(event.card)} for a joker.`;
		case "undone":
			return `${who(event.seat)} undid a ${event.event.type === "took" ? "take" : "play"}.`;
		case "discarded":
			return `${who(event.seat)} discarded ${say(event.card)}.`;
		case "called":
			return `${who(event.seat)} called “Rummy!”${event.right ? "" : " wrongly: the pile alone makes no such play."}`;
		case "reshuffled":
			return "The pile was shuffled into a new stock.";
		case "timed_out":
			return `${who(event.seat)} ran out of time.`;
		case "hand_ended":
			return `${who(event.seat)} ${ENDINGS[event.reason]}.`;
		case "stopped":
			return `The host ${event.how === "scored" ? "ended" : "abandoned"} the game.`;
		default:
			return "";
	}
}
