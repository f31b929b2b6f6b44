// The list of seats, with what can be done about each.

import { useRoom } from "../connection/session.js";
import { sayLevel } from "../shared/bot-levels.js";
import { listWithCommas } from "../shared/language.js";
import { markOf, roleOf } from "../shared/names.js";
import { say } from "../shared/say.js";
import { button, html } from "../shared/ui.js";
import { teamOf } from "../table/players.js";

export { Settings } from "./settings.js";

/** @typedef {[label: string, request: P.Request]} Choice */

export function Seats() {
	const { room } = useRoom();
	const seats = room.seats.map((player, seat) => html`<${Seat} player=${player} seat=${seat} />`);
	return html`<ol class="seats">${seats}</ol><${FormerWinners} />`;
}

/** @param {{player: P.Occupant | null, seat: number}} props */
function Seat({ player, seat }) {
	const context = useRoom();
	const { session, room } = context;
	const choices = [...arrangements(context, player, seat), ...dealings(context, player)];
	/** @param {P.Request} request */
	function carryOut(request) {
		const removesPerson = request.type === "remove" && !player?.bot;
		if (!removesPerson || confirm(say("page-confirm-remove-player", { name: player?.label })))
			session.send(request);
	}
	const buttons = choices.map(([label, request]) => button(label, () => carryOut(request), "small"));
	return html`<li class="seat${seat}"><details key="${player?.id} ${player?.bot}" name="seat">
		<summary class=${choices.length ? "" : "plain"}>
			<i aria-hidden="true" class=${player ? "" : "free"}>${player ? markOf(room, seat) : ""}</i>
			<bdi>${player?.label ?? say("page-free-seat")}</bdi>
			<small>${player && notesOn(context, player, seat).join(" · ")}</small>
		</summary>
		<div class="buttons">${buttons}</div>
	</details></li>`;
}

/** @param {ReturnType<useRoom>} context @param {P.Occupant} player @param {number} seat */
function notesOn({ room, me }, player, seat) {
	const notes = [
		player === me && say("page-note-you"),
		roleOf(room, seat),
		player.bot && sayLevel(player.bot, "note"),
		teamOf(player),
		!player.connected && say("page-note-away"),
		player.wins && say("page-note-wins", { wins: player.wins }),
	];
	return notes.filter(Boolean);
}

/** What can be done with a seat before the deal.
 * @param {ReturnType<useRoom>} context @param {P.Occupant | null} player @param {number} seat
 * @returns {Generator<Choice>} */
function* arrangements({ session, room, game, can }, player, seat) {
	if (game) return;
	if (can("add_bot") && (!player || player.bot)) {
		const levels = /** @type {NonNullable<P.AddBot["level"]>[]} */ (session.catalogue?.bots ?? []);
		for (const level of levels) {
			if (level !== player?.bot) yield [sayLevel(level, "seatBot"), { type: "add_bot", seat, level }];
		}
	}
	if (can("reseat") && player) {
		for (const to of room.seats.keys()) {
			if (to !== seat)
				yield [say("page-move-to-seat", { seat: to + 1 }), { type: "reseat", player: player.id, seat: to }];
		}
	}
	if (can("remove") && player?.bot) yield [say("page-remove"), { type: "remove", player: player.id }];
}

/** What can be done about another person.
 * @param {ReturnType<useRoom>} context @param {P.Occupant | null} person
 * @returns {Generator<Choice>} */
function* dealings({ state, game, me, can }, person) {
	if (!me || !person || person.bot || person === me) return;
	const player = person.id;
	const isMuted = state.muted.includes(player);
	yield [isMuted ? say("page-unmute") : say("page-mute"), { type: "mute", player, on: !isMuted }];
	if (can("mute")) {
		const label = person.silenced ? say("page-unmute-for-everyone") : say("page-mute-for-everyone");
		yield [label, { type: "mute", player, on: !person.silenced, for_everyone: true }];
	}
	if (can("cover") && game && !person.covered) yield [say("page-have-bot-cover"), { type: "cover", player }];
	if (can("remove")) yield [say("page-remove"), { type: "remove", player }];
}

function FormerWinners() {
	const { room } = useRoom();
	if (!room.former.length) return null;
	const winners = room.former.map(({ name, wins }) => say("page-former-winner", { name, wins }));
	return html`<p class="aside">${say("page-no-longer-seated", { winners: listWithCommas(winners) })}</p>`;
}
