// The list of seats, with what can be done about each.

import { useRoom } from "../connection/session.js";
import { sayLevel } from "../language/bot-levels.js";
import { listWithCommas, withDots } from "../language/lists.js";
import { say } from "../language/say.js";
import { markOf, roleOf } from "../shared/names.js";
import { button, html } from "../shared/ui.js";
import { teamOf } from "../table/players.js";
import { isWaiting, SitOutSwitch } from "./sitting-out.js";

/** @typedef {[label: string, request: P.Request, question?: string]} Choice */

const MOST_UNFOLDED = 6;

export function Seats() {
	const { room } = useRoom();
	const seats = room.seats.map((player, seat) => html`<${Seat} player=${player} seat=${seat} />`);
	return html`<ol class="seats">${seats}</ol><${SitOutSwitch} /><${WithoutSeats} /><${FormerWinners} />`;
}

function WithoutSeats() {
	const { room } = useRoom();
	const waiting = room.unseated.filter((person) => isWaiting(room, person));
	const others = room.unseated.filter((person) => !isWaiting(room, person));
	return html`<${Group} title=${say("page-waiting-for-seats", { count: waiting.length })} people=${waiting} />
		<${Group} title=${say("page-sitting-out", { count: others.length })} people=${others} />`;
}

/** @param {{title: string, people: P.Unseated[]}} props */
function Group({ title, people }) {
	if (!people.length) return null;
	const rows = people.map((person) => html`<${WithoutSeat} key=${person.id} person=${person} />`);
	return html`<details open=${people.length <= MOST_UNFOLDED}>
		<summary>${title}</summary>
		<ul class="seats unseated">${rows}</ul>
	</details>`;
}

/** @param {{person: P.Unseated}} props */
function WithoutSeat({ person }) {
	const context = useRoom();
	const { room, member } = context;
	const notes = [
		person === member && say("page-note-you"),
		roleOf(room, person),
		!person.connected && !room.slow && say("page-note-away"),
	];
	const choices = [...seatFor(context, person), ...dealings(context, person)];
	return html`<li><${Row} name=${person.label} notes=${notes} choices=${choices} /></li>`;
}

/** @param {{player: P.Occupant | null, seat: number}} props */
function Seat({ player, seat }) {
	const context = useRoom();
	const choices = [
		...arrangements(context, player, seat),
		...(player && !player.bot ? dealings(context, player) : []),
	];
	return html`<li class="seat${seat}">
		<${Row}
			key="${player?.id} ${player?.bot}"
			name=${player?.label ?? say("page-free-seat")}
			notes=${player ? notesOn(context, player) : []}
			choices=${choices}
		>
			<i aria-hidden="true" class=${player ? "" : "free"}>${player ? markOf(context.room, seat) : ""}</i>
		<//>
	</li>`;
}

/** @param {{name: string, notes: unknown[], choices: Choice[], children: unknown}} props */
function Row({ name, notes, choices, children }) {
	const { session } = useRoom();
	const buttons = choices.map(([label, request, question]) =>
		button(label, () => (!question || confirm(question)) && session.send(request), "small"),
	);
	return html`<details name="seat">
		<summary class=${choices.length ? "" : "plain"}>
			${children}
			<bdi>${name}</bdi>
			<small>${withDots(notes)}</small>
		</summary>
		<div class="buttons">${buttons}</div>
	</details>`;
}

/** @param {ReturnType<useRoom>} context @param {P.Occupant} player */
function notesOn({ room, me }, player) {
	return [
		player === me && say("page-note-you"),
		roleOf(room, player),
		player.bot && sayLevel(player.bot, "note"),
		teamOf(player),
		!player.connected && !room.slow && say("page-note-away"),
		player.borrowed_from && say("notice-borrowed-from", { owner: player.borrowed_from }),
		player.sitting_out && say("page-note-sits-out-next"),
		player.wins && say("page-note-wins", { wins: player.wins }),
	];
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

/** How the table can play without another seated person. A stand-in may sit out only the absent.
 * @param {ReturnType<useRoom>} context @param {P.Occupant} person @returns {Generator<Choice>} */
function* absences({ room, game, can }, person) {
	const player = person.id;
	const maySitOut = can("sit_out") && !(room.stand_in && person.connected);
	if (maySitOut && !game) yield [say("page-sit-them-out"), { type: "sit_out", player, on: true }];
	if (can("cover") && game && !person.covered) yield [say("page-have-bot-cover"), { type: "cover", player }];
}

/** @param {ReturnType<useRoom>} context @param {P.Unseated} person @returns {Generator<Choice>} */
function* seatFor({ room, game, member, can }, person) {
	if (can("sit_out") && !room.stand_in && !game && person !== member) {
		yield [say("page-give-a-seat"), { type: "sit_out", player: person.id, on: false }];
	}
}

/** What can be done about another person, seated or not.
 * @param {ReturnType<useRoom>} context @param {P.Occupant | P.Unseated} person
 * @returns {Generator<Choice>} */
function* dealings(context, person) {
	const { state, member, can } = context;
	if (!member || person === member) return;
	const player = person.id;
	const isMuted = state.muted.includes(player);
	yield [isMuted ? say("page-unmute") : say("page-mute"), { type: "mute", player, on: !isMuted }];
	if (can("mute")) {
		const label = person.silenced ? say("page-unmute-for-everyone") : say("page-mute-for-everyone");
		yield [label, { type: "mute", player, on: !person.silenced, for_everyone: true }];
	}
	if ("covered" in person) yield* absences(context, person);
	yield* appointments(context, person);
	const question = say("page-confirm-remove-player", { name: person.label });
	if (can("remove")) yield [say("page-remove"), { type: "remove", player }, question];
}

/** @param {ReturnType<useRoom>} context @param {P.Occupant | P.Unseated} person @returns {Generator<Choice>} */
function* appointments({ can }, person) {
	const { id: player, label: name } = person;
	const owner = "borrowed_from" in person && person.borrowed_from;
	if (owner && can("confirm_owner")) {
		const question = say("page-confirm-owner", { name, owner });
		yield [say("page-this-is-the-owner", { owner }), { type: "confirm_owner", player }, question];
	} else if (can("make_host")) {
		yield [say("page-make-host"), { type: "make_host", player }, say("page-confirm-make-host", { name })];
	}
}

function FormerWinners() {
	const { room } = useRoom();
	const gone = room.former.filter(({ name }) => !room.unseated.some((person) => person.name === name));
	if (!gone.length) return null;
	const winners = gone.map(({ name, wins }) => say("page-former-winner", { name, wins }));
	return html`<p class="aside">${say("page-no-longer-seated", { winners: listWithCommas(winners) })}</p>`;
}
