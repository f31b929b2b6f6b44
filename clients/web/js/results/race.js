// Who is ahead, and what a hand has changed about that.

import { say } from "../language/say.js";

/** @typedef {import("../deal-check/deal-notes.js").Recap} Recap */

/** The seats of each player or pair. @param {number[]} sides By seat. */
export function seatsBySide(sides) {
	const seats = [...sides.keys()];
	return [...new Set(sides)].map((side) => seats.filter((seat) => sides[seat] === side));
}

/** @param {P.Score} score */
export const totalsBefore = ({ totals, hand_scores }) =>
	totals.map((total, seat) => total - hand_scores[seat]);

/** How far a seat is ahead of the best of its opponents. @param {number[]} totals @param {number[]} sides @param {number} seat */
export function leadOf(totals, sides, seat) {
	return totals[seat] - Math.max(...totals.filter((_, other) => sides[other] !== sides[seat]));
}

/** One sentence, for the one who is looking. @param {Recap} recap */
export function sayRace({ final, sides, players, seat: ownSeat, hand, rules }) {
	const { totals, hand_scores: gains } = final;
	const leader = totals.indexOf(Math.max(...totals));
	const points = leadOf(totals, sides, leader);
	if (points === 0)
		return say(rules.hands && hand >= rules.hands ? "page-lead-is-shared" : "page-race-level");

	const names = players.filter((_, seat) => sides[seat] === sides[leader]);
	const isOwn = ownSeat !== null && sides[ownSeat] === sides[leader];
	const who = isOwn ? "you" : names.length > 1 ? "pair" : "other";
	const hasTakenLead = leadOf(totalsBefore(final), sides, leader) <= 0;
	if (hasTakenLead) return say("page-race-takes-lead", { who, names, points });
	if (ownSeat !== null && !isOwn) {
		const gap = totals[leader] - totals[ownSeat];
		const isWithinAnotherSuchHand = gap <= gains[ownSeat] - gains[leader];
		if (isWithinAnotherSuchHand) return say("page-race-closing", { names, points: gap });
	}
	return say("page-race-leads", { who, names, points });
}
