// What has happened in a hand, in the sentences that the terminal uses too.

import { nameInHand, playedThisHand } from "../shared/names.js";
import { say } from "./say.js";

const PLAYS = { took: "event-took", melded: "event-melded", laid_off: "event-laid-off" };
const STOPS = { scored: "event-game-scored", abandoned: "event-game-abandoned" };
const ENDINGS = {
	went_out: "event-went-out",
	passed: "event-passed",
	stalled: "event-stalled",
	stock_ran_out: "event-stock-ran-out",
};

/** @param {P.State} state @param {P.Event} event @param {import("./say.js").WriteCards} [writeCards] */
export function narrate(state, event, writeCards) {
	const names = state.room.seats.map((_, seat) => nameInHand(state.room, seat));
	const ownSeat = playedThisHand(state) ? state.you?.seat : undefined;
	return narrateAmong(names, event, writeCards, ownSeat);
}

/** For a hand that need not be the table's.
 * @param {string[]} names @param {P.Event} event
 * @param {import("./say.js").WriteCards} [writeCards] @param {number} [ownSeat] */
export function narrateAmong(names, event, writeCards, ownSeat) {
	const phrase = phraseOf(event);
	return phrase ? say(phrase.key, { ...phrase.args, ...actorOf(event, names, ownSeat) }, writeCards) : "";
}

/** @param {P.Event} event @param {string[]} names @param {number} [ownSeat] */
function actorOf(event, names, ownSeat) {
	if (!("seat" in event || "dealer" in event)) return {};
	const seat = "dealer" in event ? event.dealer : event.seat;
	return { who: seat === ownSeat ? "you" : "other", name: names[seat] };
}

/** @param {P.Event} event @returns {{key: string, args?: import("./say.js").Args} | null} */
function phraseOf(event) {
	switch (event.type) {
		case "dealt":
			return { key: "event-dealt", args: { hand: event.hand, upcard: event.upcard } };
		case "drew":
			return event.card ? { key: "event-drew", args: { card: event.card } } : { key: "event-drew-unseen" };
		case "took":
		case "melded":
		case "laid_off":
			return { key: PLAYS[event.type], args: { cards: event.cards } };
		case "swapped":
			return { key: "event-swapped", args: { card: event.card } };
		case "undone":
			return undoing(event.event);
		case "discarded":
			return { key: "event-discarded", args: { card: event.card } };
		case "called":
			return { key: event.right ? "event-called" : "event-called-wrongly" };
		case "timed_out":
			return { key: "event-timed-out" };
		case "hand_ended":
			return { key: ENDINGS[event.reason] };
		case "reshuffled":
			return { key: "event-reshuffled" };
		case "stopped":
			return { key: STOPS[event.how] };
		case "stall_warning":
			// A notice counts the turns down instead.
			return null;
	}
}

/** @param {P.Undone["event"]} undone */
function undoing(undone) {
	const cards = undone.type === "swapped" ? [undone.card] : undone.cards;
	return { key: undone.type === "took" ? "event-undid-take" : "event-undid-play", args: { cards } };
}
