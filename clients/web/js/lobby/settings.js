// The table's bots, timers, hints and lock: for the host to set, and for everyone to read.

import { useRoom } from "../connection/session.js";
import { sayWithLevel } from "../language/bot-levels.js";
import { say } from "../language/say.js";
import { select, toggle } from "../shared/controls.js";
import { html } from "../shared/ui.js";
import { BotControls } from "./bot-controls.js";

const USUAL_TURNS = [null, 30, 60, 120];
const USUAL_WAITS = [30, 90, 300];

export function Settings() {
	const { session, room, can } = useRoom();
	if (!can("set_up")) return null;
	const set = (/** @type {object} */ fields) => session.send({ type: "set_up", ...fields });
	const turns = timeChoices(USUAL_TURNS, room.turn_seconds);
	const waits = timeChoices(USUAL_WAITS, room.away_seconds);
	const timers = [
		select(say("page-turn-time"), room.turn_seconds, turns, (time) => set({ turn_seconds: time })),
		select(say("page-away-time"), room.away_seconds, waits, (time) => set({ away_seconds: time })),
	];
	return [
		html`<${BotControls} />`,
		!room.slow && timers,
		toggle(say("page-allow-hints"), room.hints, (hints) => set({ hints })),
		toggle(say("page-lock-table"), room.locked, (locked) => set({ locked })),
	];
}

/** Another client may have set a time that is not among the usual ones.
 * @param {(number | null)[]} usual @param {number | null} current @returns {[number | null, string][]} */
function timeChoices(usual, current) {
	const times = usual.includes(current) ? usual : [...usual, current];
	return times.map((time) => [time, time ? say("page-seconds", { seconds: time }) : say("page-no-limit")]);
}

/** @param {P.RoomView} room */
function turnInWords({ slow, turn_days: days, turn_seconds: seconds }) {
	if (slow && days) return say("page-turn-may-take-days", { days });
	return !slow && seconds ? say("page-turn-may-take", { seconds }) : say("page-turns-not-timed");
}

export function SettingsInWords() {
	const { room } = useRoom();
	const absence = room.slow
		? say("page-slow-explained")
		: say("page-bot-covers-after", { seconds: room.away_seconds });
	return html`<ul class="words">
		<li>${turnInWords(room)}</li>
		<li>${room.hints ? say("page-hints-allowed") : say("page-hints-off")}</li>
		<li>${sayWithLevel("page-bots-are", room.bots)}</li>
		<li>${absence}</li>
		${room.locked && html`<li>${say("page-locked-against-newcomers")}</li>`}
	</ul>`;
}
