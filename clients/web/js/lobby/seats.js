// The table's people in a list, and the sheet that a tap on a seat opens.

import { useRoom } from "../connection/session.js";
import { howItPlays } from "../language/bot-levels.js";
import { listWithCommas } from "../language/lists.js";
import { say } from "../language/say.js";
import { avatar } from "../shared/avatar.js";
import { button, listRow } from "../shared/controls.js";
import { Dialog } from "../shared/dialog.js";
import { icon } from "../shared/icons.js";
import { html, useEffect, useRef } from "../shared/ui.js";
import { nameAndNotes, notesOn, withoutSeats } from "./notes.js";
import {
	choicesAtSeat,
	choicesForTelevision,
	choicesForUnseated,
	choicesForWatchers,
} from "./seat-choices.js";
import { Invite } from "./share.js";
import { SitOutSwitch } from "./sitting-out.js";

/** @typedef {import("./seat-choices.js").Choice} Choice */

const MOST_UNFOLDED = 6;

export function PlayersAndInvite() {
	const { room } = useRoom();
	const seats = room.seats.map((player, seat) => html`<${Seat} player=${player} seat=${seat} />`);
	const groups = withoutSeats(room).map((group) => html`<${Group} key=${group.title} ...${group} />`);
	return html`<ol class="seats">${seats}</ol><${SitOutSwitch} />${groups}<${Watchers} /><${FormerWinners} />
		<h3>${say("page-invite-friends")}</h3><${Invite} />`;
}

/** @param {{title: string, people: P.Unseated[]}} props */
function Group({ title, people }) {
	const context = useRoom();
	const rows = people.map(
		(person) => html`<li key=${person.id}>
			<${Row} person=${person} choices=${choicesForUnseated(context, person)} />
		</li>`,
	);
	return html`<details open=${people.length <= MOST_UNFOLDED}>
		<summary>${title}</summary>
		<ul class="seats">${rows}</ul>
	</details>`;
}

/** @param {{player: P.Occupant | null, seat: number}} props */
function Seat({ player, seat }) {
	const choices = choicesAtSeat(useRoom(), seat);
	return html`<li class="seat${seat}">
		<${Row} key="${player?.id} ${player?.bot}" person=${player} seat=${seat} choices=${choices} />
	</li>`;
}

/** @param {{person: P.Occupant | P.Unseated | null, seat?: number, choices: Choice[]}} props */
function Row({ person, seat, choices }) {
	const context = useRoom();
	const notes = person ? [...notesOn(context, person), styleOf(person)] : [];
	const summary = html`${faceOrFree(person, seat)}${nameAndNotes(labelOf(person), notes)}`;
	return html`<${Fold} summary=${summary} choices=${choices} />`;
}

/** For the host. At a locked table, only televisions are left. */
function Watchers() {
	const { room, can } = useRoom();
	/** @param {"people" | "screen"} picture @param {string} label @param {unknown[]} notes @param {Choice[]} choices */
	function row(picture, label, notes, choices) {
		const summary = html`<span class="onlooker">${icon(picture)}</span>${nameAndNotes(label, notes)}`;
		return html`<li key=${label}><${Fold} summary=${summary} choices=${choices} /></li>`;
	}
	const notes = [room.televisions.length > 1 && say("page-shows-its-number")];
	const rows = room.televisions.map((number) =>
		row("screen", say("page-television-number", { number }), notes, choicesForTelevision(room, number)),
	);
	if (room.watchers && !room.locked) {
		rows.push(row("people", say("page-watchers", { count: room.watchers }), [], choicesForWatchers()));
	}
	return can("set_up") && rows.length > 0 && html`<ul class="seats">${rows}</ul>`;
}

/** @param {{summary: unknown, choices: Choice[]}} props */
function Fold({ summary, choices }) {
	if (!choices.length) return html`<div class="person">${summary}</div>`;
	return html`<details name="seat">
		<summary class="person">${summary}${icon("next")}</summary>
		<${Choices} choices=${choices} />
	</details>`;
}

/** @param {P.Occupant | P.Unseated | null} person @param {number} [seat] */
const faceOrFree = (person, seat) =>
	person ? avatar(person.face, seat) : html`<span class="avatar free"></span>`;

/** @param {P.Occupant | P.Unseated | null} person */
const labelOf = (person) => person?.label ?? say("page-free-seat");

/** @param {P.Occupant | P.Unseated} person */
const styleOf = (person) => "bot" in person && person.bot && howItPlays(person.bot);

/** @param {{choices: Choice[], done?: () => void}} props */
function Choices({ choices, done }) {
	const { session } = useRoom();
	/** @param {Choice} choice */
	function choose([, request, question]) {
		if (question && !confirm(question)) return;
		session.send(request);
		done?.();
	}
	const buttons = choices.map((choice) => {
		const [label, request] = choice;
		const level = request.type === "add_bot" && request.level;
		const plain = button(label, () => choose(choice), "small");
		return level ? html`<p class="level-choice">${plain}<small>${howItPlays(level)}</small></p>` : plain;
	});
	return buttons.length > 0 && html`<div class="buttons seat-choices">${buttons}</div>`;
}

/** It closes if the seat changes hands, so that no choice falls on someone else.
 * @param {{seat: number, open: (page: string) => void, close: () => void}} props */
export function SeatSheet({ seat, open, close }) {
	const context = useRoom();
	const { session, room, me, can } = context;
	const player = room.seats[seat];
	const holder = player?.id;
	const isStale = useRef(holder).current !== holder;
	useEffect(() => void (isStale && close()), [isStale]);
	if (isStale) return null;

	/** @param {unknown} picture @param {string} label @param {string} page */
	function link(picture, label, page) {
		return listRow(picture, label, () => {
			close();
			open(page);
		});
	}
	const own = html`<div>
			${session.people.seatOwner && link(icon("people"), say("page-you"), "you")}
			${link(icon("pencil"), say("page-change-name-here"), "rename")}
		</div>
		<${SitOutSwitch} />`;
	const notes = player ? notesOn(context, player) : [];
	const heading = html`${faceOrFree(player, seat)}<span>${nameAndNotes(labelOf(player), notes)}</span>`;
	return html`<${Dialog} title=${labelOf(player)} heading=${heading} kind="brief seat-sheet" close=${close}>
		${!player && link(icon("share"), say("page-send-invite"), "invite")}
		${me && player === me && own}
		${player?.bot && html`<p>${styleOf(player)}</p>`}
		<${Choices} choices=${choicesAtSeat(context, seat)} done=${close} />
		${player && can("reseat") && html`<${OtherSeats} player=${player} />`}
	<//>`;
}

/** @param {{player: P.Occupant}} props */
function OtherSeats({ player }) {
	const { session, room } = useRoom();
	const others = room.seats.map((other, seat) => {
		const move = () => session.send({ type: "reseat", player: player.id, seat });
		return (
			other !== player && button([faceOrFree(other, seat), html`<bdi>${labelOf(other)}</bdi>`], move, "quiet")
		);
	});
	const title = say("page-change-places");
	return html`<h3>${title}</h3><div class="other-seats" role="group" aria-label=${title}>${others}</div>`;
}

function FormerWinners() {
	const { room } = useRoom();
	const gone = room.former.filter(({ name }) => !room.unseated.some((person) => person.name === name));
	if (!gone.length) return null;
	const winners = gone.map(({ name, wins }) => say("page-former-winner", { name, wins }));
	return html`<p class="aside">${say("page-no-longer-seated", { winners: listWithCommas(winners) })}</p>`;
}
