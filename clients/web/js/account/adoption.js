// Making the seats that this browser has saved its people's, so that they outlast its storage.

import { load, savedSeats } from "../connection/storage.js";
import { forgetPerson, forgetSeat, noteOwner, noteTable } from "../join/saved-seats.js";
import { isDefaultName } from "../language/language-choice.js";

/** @typedef {import("../join/saved-seats.js").SavedSeat} SavedSeat */

/** A seat or a table that has gone counts as a wrong guess, and a household shares its guesses. */
const MOST_MISSES_A_VISIT = 3;

export class Adoption {
	#misses = 0;

	/** @param {import("./people.js").People} people */
	constructor(people) {
		this.people = people;
	}

	/** Each answer is saved, so a seat is offered once. */
	async offerSavedSeats() {
		const seats = savedSeats().filter((seat) => this.#isToBeOffered(seat));
		if (!seats.length) return;
		const first = this.people.current;
		// Games that were played before the browser was given a name are that person's too.
		await this.#offer(seats.filter(isUnnamed));
		await this.people.nameIfUnnamed(load("name", ""));
		await this.#offer(seats.filter((seat) => !isUnnamed(seat)));
		// Each adoption has put its own person first.
		const latest = first ?? this.people.withId(savedSeats().find((seat) => seat.owner)?.owner);
		if (latest) await this.people.ask({ type: "set_me", person: latest.id });
	}

	/** An owner who is no longer here was signed out, was merged, or has lost the cookie. The token tells which.
	 * @param {SavedSeat} seat */
	#isToBeOffered({ owner, expired }) {
		return !expired && owner !== null && !this.people.withId(owner);
	}

	/** @param {SavedSeat[]} seats */
	async #offer(seats) {
		for (const { code, token, owner } of seats) {
			if (this.#misses >= MOST_MISSES_A_VISIT) return;
			if (!savedSeats().some((seat) => seat.token === token)) continue;
			const reply = await this.people.ask({ type: "adopt", code, token });
			if (reply.type === "me") {
				noteOwner(token, reply.seat_owner);
				continue;
			}
			this.#misses++;
			if (reply.code === "no_such_room") noteTable(code, { expired: true });
			else if (reply.code === "bad_token" && owner) forgetPerson(owner);
			else if (reply.code === "bad_token") forgetSeat(token);
		}
	}
}

/** Whoever starts a game against bots is first at its table. @param {SavedSeat} seat */
const isUnnamed = (seat) => isDefaultName(seat.name ?? seat.players.split(", ")[0]);
