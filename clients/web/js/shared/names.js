// What players are called.

import { say } from "../language/say.js";

/** Where the server names no seat, it means a host who has none. @param {P.RoomView} room @param {number | null} seat */
export function nameOf(room, seat) {
	const player = seat === null ? room.unseated.find(({ id }) => id === room.host_player) : room.seats[seat];
	return player?.label ?? say("page-the-host");
}

/** A finished hand keeps its names, whoever sits down afterwards. @param {P.RoomView} room @param {number} seat */
export const nameInHand = (room, seat) => room.players?.[seat] ?? nameOf(room, seat);

/** False for a watcher, and for someone who has sat down since the hand ended. @param {P.State} state */
export const playedThisHand = ({ room, you, player }) =>
	!!you && (!room.player_ids || room.player_ids[you.seat] === player);

/** @param {P.RoomView} room @param {{id: number}} player */
export function roleOf(room, { id }) {
	if (id !== room.host_player) return "";
	return say(room.stand_in ? "page-note-stand-in-host" : "page-note-host");
}

/** The server's rule, `name_key` in rummy_protocol/text.py. tests/vectors/names.json holds them together.
 * @param {string} one @param {string} other */
export const isSameName = (one, other) => nameKey(one) === nameKey(other);

/** @param {string} name */
function nameKey(name) {
	const visible = name.replace(/[\p{Default_Ignorable_Code_Point}\u2800\u0640]/gu, "");
	// JavaScript has no case folding. This comes to the same for all but the Turkish dotless i.
	const fold = (/** @type {string} */ letter) => letter.toLowerCase().toUpperCase().toLowerCase();
	const folded = visible.normalize("NFKC").replace(/[^ı]/gu, fold);
	return folded.normalize("NFKC").trim().replace(/\s+/g, " ");
}
