// Who is playing: whose turn it is, their cards and points, and the race to the target.
import { useRoom } from "../connection/session.js";
import { classes, html } from "../shared/ui.js";
import { markOf } from "../shared/words.js";

const MOST_IN_A_ROW = 4;

export const teamOf = (/** @type {P.Occupant} */ { team }) => (team === null ? "" : `team ${"ABCD"[team]}`);

export function Players() {
	const { seats } = useRoom().room;
	const isInTwoRows = seats.length > MOST_IN_A_ROW;
	const columns = isInTwoRows ? Math.ceil(seats.length / 2) : seats.length;
	const players = seats.map((player, seat) => player && html`<${Player} player=${player} seat=${seat} />`);
	return html`<ol class=${classes("players", isInTwoRows && "many")} aria-label="Players" style="--columns: ${columns}">
		${players}
	</ol>`;
}

/** @param {{player: P.Occupant, seat: number}} props */
function Player({ player, seat }) {
	const { room, game, you } = useRoom();
	const isTurn = seat === game.turn && !game.tallies;
	const isOwn = seat === you?.seat;
	const standing = standingOf(player, game.barred.includes(seat));
	const isStandIn = room.stand_in && seat === room.host;
	const notes = [standing, isOwn && "you", player.bot && "bot", isStandIn && "stand-in", teamOf(player)];
	const look = classes(`seat${seat}`, standing && "absent", isOwn && "own");
	return html`<li class=${look} data-seat=${seat} aria-current=${isTurn}>
		<span class="who"><i aria-hidden="true">${markOf(room, seat)}</i><bdi>${player.label}</bdi></span>
		<small>${notes.filter(Boolean).join(" · ")}</small>
		<${Figures} seat=${seat} />
		<${Race} seat=${seat} />
		${standing && html`<b class="standing" aria-hidden="true" data-words=${standing}></b>`}
	</li>`;
}

/** @param {P.Occupant} player @param {boolean} isBarred */
function standingOf(player, isBarred) {
	if (player.covered) return player.left ? "left" : "bot playing";
	if (!player.connected) return "away";
	return isBarred ? "no calls" : "";
}

/** @param {{seat: number}} props */
function Figures({ seat }) {
	const { game } = useRoom();
	const cards = game.hand_sizes[seat];
	const points = game.table_points[seat];
	const total = game.totals[seat];
	const onTable = html`<span role="img" aria-label="${points} on the table">+${points}</span>`;
	return html`<span class="figures">
		<span class="held" role="img" aria-label=${cards === 1 ? "1 card" : `${cards} cards`}>${cards}</span>
		${!game.tallies && onTable}
		<b role="img" aria-label="total ${total}">${total}</b>
	</span>`;
}

/** How near the target a player is, and how near their cards on the table would bring them. @param {{seat: number}} props */
function Race({ seat }) {
	const { room, game } = useRoom();
	const total = game.totals[seat];
	const soon = game.tallies ? total : total + game.table_points[seat];
	const percent = (/** @type {number} */ score) =>
		Math.max(0, Math.min(100, (100 * score) / room.rules.target));
	return html`<span class="race" style="--total: ${percent(total)}%; --soon: ${percent(soon)}%"></span>`;
}
