// The table between games, seen from above, in the lobby and on a television.

import { useRoom } from "../connection/session.js";
import { withDots } from "../language/lists.js";
import { say } from "../language/say.js";
import { avatar } from "../shared/avatar.js";
import { nameOf } from "../shared/names.js";
import { freeSeat, roundTable } from "../shared/scene.js";
import { classes, html } from "../shared/ui.js";
import { TEAM_LETTERS, teamOf } from "../table/players.js";
import { notesOn } from "./notes.js";

/** @param {P.RoomView} room */
export function tableName(room) {
	if (room.name) return room.name;
	if (room.host_player === null) return say("page-table-by-code", { code: room.code });
	return say("page-table-by-host", { name: nameOf(room, room.host) });
}

/** Which game comes next, and who has won most this season. Nothing before the first. @param {P.RoomView} room */
export function raceInWords({ games, seats, former }) {
	if (!games) return "";
	const seated = seats.flatMap((player) => (player ? { name: player.label, wins: player.wins } : []));
	const [first, second] = [...seated, ...former].sort((one, other) => other.wins - one.wins);
	const hasLeader = first?.wins > (second?.wins ?? 0);
	return withDots([say("page-game-number", { game: games + 1 }), hasLeader && say("page-leads-with", first)]);
}

/** @param {{choose?: (seat: number) => void, children?: unknown}} props */
export function RoundTable({ choose, children }) {
	const occupants = useRoom().room.seats.map((player, seat) => {
		const occupant = html`<${Occupant} player=${player} seat=${seat} />`;
		const tappable = choose && html`<button type="button" onClick=${() => choose(seat)}>${occupant}</button>`;
		return tappable ?? html`<div>${occupant}</div>`;
	});
	return roundTable(occupants, children);
}

/** There is room to show one note. @param {{player: P.Occupant | null, seat: number}} props */
function Occupant({ player, seat }) {
	const context = useRoom();
	if (!player) return freeSeat();
	const notes = notesOn(context, player);
	// The team has its letter.
	const note = notes.find((words) => words !== teamOf(player));
	const others = notes.filter((words) => words !== note);
	const isAway = !player.connected && !context.room.slow;
	return html`<span class=${classes("sitter", player === context.me && "own", isAway && "away")}>
			${avatar(player.face, seat)}
			${player.team !== null && html`<i aria-hidden="true">${TEAM_LETTERS[player.team]}</i>`}
		</span>
		<span class="name-tag"><bdi>${player.label}</bdi> ${note && html`<small>${note}</small>`}</span>
		<span class="unseen">${withDots(others)}</span>`;
}
