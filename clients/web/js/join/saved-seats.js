// The seats that this browser holds. Two people who share it may each have one at the same table.

import { playing } from "../account/playing.js";
import { load, save, savedKeys, savedSeats } from "../connection/storage.js";
import { isSameName } from "../shared/names.js";

/**
 * @typedef {object} SavedSeat
 * @property {string} code
 * @property {string} token
 * @property {string} players Everyone at the table.
 * @property {boolean} over
 * @property {number} at When it was last played.
 * @property {string} [name] Whose it is. Earlier versions saved neither this nor `player`.
 * @property {number} [player]
 * @property {string | null} [owner] Which of the device's people has it, or null for none. Absent until the server has said.
 * @property {string | null} [usedBy] Who was `playing` when it was last shown.
 * @property {number} [checkedAt] When the server was last asked whether the table is still there.
 * @property {boolean} [expired]
 */

export const DAY = 24 * 3600 * 1000;
const KEPT_FOR = 90 * DAY;

/** @param {string} code */
export const seatsAt = (code) => savedSeats().filter((seat) => seat.code === code);

/** @param {string} token @param {P.State} state */
export function rememberSeat(token, { room, game, player, next_seat: nextSeat }) {
	const me = [...room.seats, ...room.unseated].find((other) => other?.id === player);
	const promise = room.promised.find(({ seat }) => seat === nextSeat);
	const labels = room.seats.flatMap((occupant) => occupant?.label ?? []);
	/** @type {SavedSeat} */
	const seat = {
		code: room.code,
		token,
		players: labels.join(", "),
		over: !!game?.winners,
		at: Date.now(),
		name: me?.label ?? promise?.name,
		player: me?.id,
		owner: savedSeats().find((saved) => saved.token === token)?.owner,
		usedBy: playing,
	};
	// One token for a player is enough.
	const isSamePlayer = (/** @type {SavedSeat} */ other) =>
		other.code === room.code && other.player === me?.id;
	const isReplaced = (/** @type {SavedSeat} */ other) => other.token === token || (me && isSamePlayer(other));
	keepOnly([seat, ...savedSeats().filter((other) => !isReplaced(other))]);
}

/** @param {string} token */
export function forgetSeat(token) {
	keepOnly(savedSeats().filter((seat) => seat.token !== token));
}

/** @param {string} code @param {SavedSeat[]} among Anyone else's seat at that table stays. */
export function forgetTable(code, among) {
	const tokens = among.map(({ token }) => token);
	keepOnly(savedSeats().filter((seat) => seat.code !== code || !tokens.includes(seat.token)));
}

/** Their seats, their notes, and any request for a seat in their name. @param {string} id */
export function forgetPerson(id, name = "") {
	const seats = savedSeats();
	keepOnly(seats.filter(({ owner }) => owner !== id));
	forgetNotes(id);
	// These name a hand's cards, so they go even where someone else still has a seat.
	for (const { code, owner, player } of seats) {
		if (owner !== id) continue;
		save(`order ${code} ${player}`, null);
		save(`deal ${code} ${player}`, null);
	}
	for (const key of savedKeys().filter(isApplication)) {
		if (isSameName(load(key, { request: { name } }).request.name, name)) save(key, null);
	}
}

/** @param {string} token @param {string | null} owner */
export function noteOwner(token, owner) {
	keepOnly(savedSeats().map((seat) => (seat.token === token ? { ...seat, owner } : seat)));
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
		if (!kept.some((seat) => seat.code === code)) forgetNotes(code);
	}
	save("seats", kept);
}

/** A note's key is its kind, and then the table's code or the person's id. @param {string} subject */
function forgetNotes(subject) {
	for (const key of savedKeys()) {
		if (key.split(" ").includes(subject) && !isApplication(key)) save(key, null);
	}
}

const isApplication = (/** @type {string} */ key) => key.startsWith("application ");
