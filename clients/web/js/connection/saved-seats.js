// The seats that this browser holds. Two people who share it may each have one at the same table.
import { save, savedSeats } from "./storage.js";

/**
 * @typedef {object} SavedSeat
 * @property {string} code
 * @property {string} token
 * @property {string} players Everyone at the table.
 * @property {boolean} over
 * @property {number} at When it was last played.
 * @property {string} [name] Whose it is. Earlier versions saved neither this nor `player`.
 * @property {number} [player]
 * @property {number} [checkedAt] When the server was last asked whether the table is still there.
 * @property {boolean} [expired]
 */

export const DAY = 24 * 3600 * 1000;
const KEPT_FOR = 90 * DAY;
/** What else is stored for a table, each as `kind CODE`. */
const NOTES = ["deal", "order", "key"];

/** @param {string} code */
export const seatsAt = (code) => savedSeats().filter((seat) => seat.code === code);

/** @param {string} token @param {P.State} state */
export function rememberSeat(token, { room, game, you, next_seat: nextSeat }) {
	const me = you && room.seats[you.seat];
	const promise = room.promised.find(({ seat }) => seat === nextSeat);
	const labels = room.seats.flatMap((player) => player?.label ?? []);
	/** @type {SavedSeat} */
	const seat = {
		code: room.code,
		token,
		players: labels.join(", "),
		over: !!game?.winners,
		at: Date.now(),
		name: me?.label ?? promise?.name,
		player: me?.id,
	};
	// A player has one token at a time, so any earlier one has ended.
	const isSamePlayer = (/** @type {SavedSeat} */ other) =>
		other.code === room.code && other.player === me?.id;
	const isReplaced = (/** @type {SavedSeat} */ other) => other.token === token || (me && isSamePlayer(other));
	keepOnly([seat, ...savedSeats().filter((other) => !isReplaced(other))]);
}

/** @param {string} token */
export function forgetSeat(token) {
	keepOnly(savedSeats().filter((seat) => seat.token !== token));
}

/** @param {string} code */
export function forgetTable(code) {
	keepOnly(savedSeats().filter((seat) => seat.code !== code));
}

/** An expired seat keeps its token, in case the server was only started on the wrong data.
 * @param {string} code @param {{expired: boolean}} finding */
export function noteTable(code, { expired }) {
	const noted = (/** @type {SavedSeat} */ seat) => ({ ...seat, expired, checkedAt: Date.now() });
	keepOnly(savedSeats().map((seat) => (seat.code === code ? noted(seat) : seat)));
}

/** A table's notes go with its last seat. @param {SavedSeat[]} seats */
function keepOnly(seats) {
	const kept = seats.filter((seat) => Date.now() - seat.at < KEPT_FOR);
	for (const { code } of savedSeats()) {
		if (kept.some((seat) => seat.code === code)) continue;
		for (const kind of NOTES) save(`${kind} ${code}`, null);
	}
	save("seats", kept);
}
