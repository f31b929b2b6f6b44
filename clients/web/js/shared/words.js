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

/**
 * Two wordings of what a player did: for the player, and for everyone else.
 * @typedef {[own: string, other: string]} Wordings
 */

/** @param {P.State} state @param {P.Event} event @param {(card: string) => string} say */
export function narrate(state, event, say = written) {
	if (event.type === "reshuffled") return "The pile was shuffled into a new stock.";
	if (event.type === "stopped") {
		return event.how === "scored" ? "The host ended the game." : "The host abandoned the game.";
	}
	if (event.type === "stall_warning") return "";
	const seat = event.type === "dealt" ? event.dealer : event.seat;
	const [own, other] = wordingsOf(event, nameInHand(state.room, seat), say);
	return playedThisHand(state) && seat === state.you?.seat ? own : other;
}

/** @param {P.Event} event @param {string} name @param {(card: string) => string} say @returns {Wordings} */
function wordingsOf(event, name, say) {
	const cards = "cards" in event ? event.cards.map(say).join(", ") : "";
	const card = "card" in event && event.card ? say(event.card) : "";
	switch (event.type) {
		case "dealt":
			return [`You dealt hand ${event.hand}.`, `${name} dealt hand ${event.hand}.`];
		case "drew":
			if (card) return [`You drew ${card}.`, `${name} drew ${card}.`];
			return ["You drew from the stock.", `${name} drew from the stock.`];
		case "took":
			return [`You took ${cards}.`, `${name} took ${cards}.`];
		case "melded":
			return [`You melded ${cards}.`, `${name} melded ${cards}.`];
		case "laid_off":
			return [`You laid off ${cards}.`, `${name} laid off ${cards}.`];
		case "swapped":
			return [`You swapped ${card} for a joker.`, `${name} swapped ${card} for a joker.`];
		case "undone":
			if (event.event.type === "took") return ["You undid a take.", `${name} undid a take.`];
			return ["You undid a play.", `${name} undid a play.`];
		case "discarded":
			return [`You discarded ${card}.`, `${name} discarded ${card}.`];
		case "called":
			if (event.right) return ["You called “Rummy!”", `${name} called “Rummy!”`];
			return [
				"You called “Rummy!” wrongly, and can’t call again until you have had a turn.",
				`${name} called “Rummy!” wrongly, and can’t call again until they have had a turn.`,
			];
		case "timed_out":
			return ["You ran out of time.", `${name} ran out of time.`];
		case "hand_ended":
			return endingsBy(name)[event.reason];
		default:
			return ["", ""];
	}
}

/** @param {string} name @returns {Record<P.HandEnded["reason"], Wordings>} */
const endingsBy = (name) => ({
	went_out: ["You went out.", `${name} went out.`],
	passed: ["You passed, which ends the hand.", `${name} passed, which ends the hand.`],
	stalled: ["You discarded, and the hand has stalled.", `${name} discarded, and the hand has stalled.`],
	stock_ran_out: [
		"You drew the last card, so the hand is over.",
		`${name} drew the last card, so the hand is over.`,
	],
});
