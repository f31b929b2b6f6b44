// Who is playing: whose turn it is, their cards and points, and the race to the target.

import { useRoom } from "../connection/session.js";
import { sayLevel } from "../language/bot-levels.js";
import { withDots } from "../language/lists.js";
import { figure, gain } from "../language/points.js";
import { say } from "../language/say.js";
import { markOf } from "../shared/names.js";
import { classes, html } from "../shared/ui.js";

const MOST_IN_A_ROW = 4;

const TEAM_LETTERS = "ABCD";

/** @param {P.Occupant} player */
export function teamOf({ team }) {
	return team === null ? "" : say("page-note-team", { letter: TEAM_LETTERS[team] });
}

export function Players() {
	const { seats } = useRoom().room;
	const isInTwoRows = seats.length > MOST_IN_A_ROW;
	const columns = isInTwoRows ? Math.ceil(seats.length / 2) : seats.length;
	const players = seats.map((player, seat) => player && html`<${Player} player=${player} seat=${seat} />`);
	const look = classes("players", isInTwoRows && "many");
	return html`<ol class=${look} aria-label=${say("page-players")} style="--columns: ${columns}">
		${players}
	</ol>`;
}

/** @param {{player: P.Occupant, seat: number}} props */
function Player({ player, seat }) {
	const { room, game, you } = useRoom();
	const isTurn = seat === game.turn && !game.tallies;
	const isOwn = seat === you?.seat;
	const standing = standingOf(room, player, game.barred.includes(seat));
	const isStandIn = room.stand_in && seat === room.host;
	const notes = [
		standing,
		isOwn && say("page-note-you"),
		// A narrow tile cuts off the last of these.
		teamOf(player),
		player.bot && sayLevel(player.bot, "note"),
		isStandIn && say("page-note-stand-in"),
	];
	const look = classes(`seat${seat}`, standing && "absent", isOwn && "own");
	return html`<li class=${look} data-seat=${seat} aria-current=${isTurn}>
		<span class="who"><i aria-hidden="true">${markOf(room, seat)}</i><bdi>${player.label}</bdi></span>
		<small>${withDots(notes)}</small>
		<${Figures} seat=${seat} />
		<${Race} seat=${seat} />
		${standing && html`<b class="standing" aria-hidden="true" data-words=${standing}></b>`}
	</li>`;
}

/** @param {P.RoomView} room @param {P.Occupant} player @param {boolean} isBarred */
function standingOf(room, player, isBarred) {
	if (player.covered) return player.left ? say("page-note-left") : say("page-note-bot-playing");
	if (!player.connected && !room.slow) return say("page-note-away");
	return isBarred ? say("page-note-no-calls") : "";
}

/** @param {{seat: number}} props */
function Figures({ seat }) {
	const { game } = useRoom();
	const cards = game.hand_sizes[seat];
	const points = game.table_points[seat];
	const total = figure(game.totals[seat]);
	const heldLabel = say("page-cards-held", { count: cards });
	const pointsLabel = say("page-points-on-table", { points });
	const totalLabel = say("page-total-points", { total });
	const onTable = html`<span role="img" aria-label=${pointsLabel}>${gain(points)}</span>`;
	return html`<span class="figures">
		<span class="held" role="img" aria-label=${heldLabel}>${cards}</span>
		${!game.tallies && onTable}
		<b role="img" aria-label=${totalLabel}>${total}</b>
	</span>`;
}

/** In a game of so many hands, it is where the leader is heading, so their bar shows the hands played.
 * @param {P.Rules} rules @param {P.GameView} game */
function finishLine({ target, hands }, { hand, totals, tallies, table_points: points }) {
	if (!hands) return target;
	const best = Math.max(1, ...totals.map((total, seat) => total + (tallies ? 0 : points[seat])));
	return best * Math.max(1, hands / hand);
}

/** How near the end a player is, and how near their cards on the table would bring them. @param {{seat: number}} props */
function Race({ seat }) {
	const { room, game } = useRoom();
	const total = game.totals[seat];
	const soon = game.tallies ? total : total + game.table_points[seat];
	/** @param {number} score */
	function percent(score) {
		const share = score / finishLine(room.rules, game);
		return 100 * Math.max(0, Math.min(1, share));
	}
	return html`<span class="race" style="--total: ${percent(total)}%; --soon: ${percent(soon)}%"></span>`;
}
