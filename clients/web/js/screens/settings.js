// The table's bots, timers, hints and lock: for the host to set, and for everyone to read.

import { useRoom } from "../connection/session.js";
import { html, select, toggle } from "../shared/ui.js";
import { titled } from "../shared/words.js";

const USUAL_TURNS = [null, 30, 60, 120];
const USUAL_WAITS = [30, 90, 300];

export function Settings() {
	const { session, room, can } = useRoom();
	if (!can("set_up")) return null;
	const set = (/** @type {object} */ fields) => session.send({ type: "set_up", ...fields });
	/** @type {[string, string][]} */
	const levels = (session.catalogue?.bots ?? []).map((level) => [level, titled(level)]);
	const turns = timeChoices(USUAL_TURNS, room.turn_seconds);
	const waits = timeChoices(USUAL_WAITS, room.away_seconds);
	return [
		select("Bots that fill seats and cover", room.bots, levels, (bots) => set({ bots })),
		select("Time for a turn", room.turn_seconds, turns, (time) => set({ turn_seconds: time })),
		select("Wait for an absent player", room.away_seconds, waits, (time) => set({ away_seconds: time })),
		toggle("Allow hints", room.hints, (hints) => set({ hints })),
		toggle("Lock the table against newcomers and watchers", room.locked, (locked) => set({ locked })),
	];
}

/** Another client may have set a time that is not among the usual ones.
 * @param {(number | null)[]} usual @param {number | null} current @returns {[number | null, string][]} */
function timeChoices(usual, current) {
	const times = usual.includes(current) ? usual : [...usual, current];
	return times.map((time) => [time, time ? `${time} seconds` : "No limit"]);
}

export function SettingsInWords() {
	const { room } = useRoom();
	const turn = room.turn_seconds ? `A turn may take ${room.turn_seconds} seconds.` : "Turns are not timed.";
	return html`<ul class="words">
		<li>${turn}</li>
		<li>${room.hints ? "Hints are allowed." : "Hints are off."}</li>
		<li>Bots that fill seats or cover play at the ${room.bots} level.</li>
		<li>A bot covers for an absent player after ${room.away_seconds} seconds.</li>
		${room.locked && html`<li>The table is locked against newcomers and watchers.</li>`}
	</ul>`;
}
