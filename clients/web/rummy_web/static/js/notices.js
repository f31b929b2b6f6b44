// What needs someone's attention: pauses, countdowns, cover, and requests for a seat.
import { useRoom } from "./session.js";
import { button, html, useTicking } from "./ui.js";
import { counted, listed, nameOf } from "./words.js";

export function Notices() {
	const { session, state, room, game, you, me, isHost } = useRoom();
	useTicking(state.countdowns.length > 0);
	/** @param {string} label @param {P.Request} request */
	const order = (label, request) => button(label, () => session.send(request), "small");
	/** @type {unknown[][]} */
	const notices = [];

	if (room.paused === "host")
		notices.push(["The host has paused the game.", isHost && order("Go on", { type: "go_on" })]);
	if (room.paused === "gathering") {
		const missing = room.seats.flatMap((player) =>
			player && !player.connected && !player.covered ? player.label : [],
		);
		notices.push([
			`Paused until everyone is back: waiting for ${listed(missing)}.`,
			you && order("Go on without them", { type: "go_on" }),
		]);
	}
	if (me?.covered) notices.push(["A bot is playing for you.", order("I’m back", { type: "back" })]);
	if (game?.stall_turns_left) {
		notices.push([
			`The hand ends in ${counted(game.stall_turns_left, "turn")} unless someone draws from the stock or plays a card.`,
		]);
	}
	for (const { kind, seat, seconds } of state.countdowns) {
		const left = Math.max(0, Math.ceil(seconds - (Date.now() - session.receivedAt) / 1000));
		const clock = html`<b role="timer">${left} s</b>`;
		const player = room.seats[seat]?.id ?? 0;
		const controls = isHost && [
			order("Wait longer", { type: "extend", player }),
			order("Cover now", { type: "cover", player }),
		];
		notices.push(
			kind === "turn"
				? [["Time left for this turn: ", clock]]
				: [[`${nameOf(room, seat)} is away. A bot covers in `, clock], controls],
		);
	}
	for (const { id, name, seat } of room.claims) {
		const controls =
			isHost &&
			[true, false].map((allow) => order(allow ? "Allow" : "Deny", { type: "answer", claim: id, allow }));
		notices.push([`${name} asks for ${nameOf(room, seat)}’s seat.`, controls]);
	}
	return html`<div class="notices" aria-live="polite">
		${notices.map(([words, controls]) => html`<div><p>${words}</p>${controls}</div>`)}
	</div>`;
}
