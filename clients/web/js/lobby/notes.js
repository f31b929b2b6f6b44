// What is said of a table's people, beside their names.

import { useRoom } from "../connection/session.js";
import { botNote } from "../language/bot-levels.js";
import { withDots } from "../language/lists.js";
import { say } from "../language/say.js";
import { roleOf } from "../shared/names.js";
import { html } from "../shared/ui.js";
import { teamOf } from "../table/players.js";
import { isWaiting } from "./sitting-out.js";

/** Those who wait for a seat and those who sit out, where there are any. @param {P.RoomView} room */
export function withoutSeats(room) {
	const waiting = room.unseated.filter((person) => isWaiting(room, person));
	const others = room.unseated.filter((person) => !isWaiting(room, person));
	return [
		{ title: say("page-waiting-for-seats", { count: waiting.length }), people: waiting },
		{ title: say("page-sitting-out", { count: others.length }), people: others },
	].filter(({ people }) => people.length);
}

/** The most telling first. @param {ReturnType<useRoom>} context @param {P.Occupant | P.Unseated} person */
export function notesOn({ room, member }, person) {
	const player = "covered" in person ? person : null;
	return [
		!person.connected && !room.slow && say("page-note-away"),
		player?.wins && say("page-note-wins", { wins: player.wins }),
		player?.bot && botNote(player.bot),
		person === member && say("page-note-you"),
		roleOf(room, person),
		player && teamOf(player),
		player?.borrowed_from && say("notice-borrowed-from", { owner: player.borrowed_from }),
		player?.sitting_out && say("page-note-sits-out-next"),
	].filter(Boolean);
}

/** @param {string} name @param {unknown[]} notes */
export const nameAndNotes = (name, notes) =>
	html`<span class="name-and-notes"><bdi>${name}</bdi><small>${withDots(notes)}</small></span>`;
