// What a room's state says of each seat, for the board to draw.

import { botNote } from "../language/bot-levels.js";
import { withDots } from "../language/lists.js";
import { say } from "../language/say.js";

export const TEAM_LETTERS = "ABCD";

/** @param {P.Occupant} player */
export function teamOf({ team }) {
	return team === null ? "" : say("page-note-team", { letter: TEAM_LETTERS[team] });
}

/** @param {P.State} state @param {Map<number, string>} [speech] What each player has just said.
 * @returns {import("./seat.js").Sitter[]} */
export function sittersOf(state, speech) {
	const { room, you } = state;
	const game = /** @type {P.GameView} */ (state.game);
	return game.hand_sizes.map((held, seat) => {
		const player = room.seats[seat];
		const total = game.totals[seat];
		// Once a hand is scored, they are in the total.
		const points = game.tallies ? 0 : game.table_points[seat];
		const shareOfWay = (/** @type {number} */ score) =>
			Math.max(0, Math.min(1, score / finishLine(room.rules, game)));
		return {
			name: "",
			held,
			total,
			points,
			race: { total: shareOfWay(total), soon: shareOfWay(total + points) },
			isTurn: seat === game.turn && !game.tallies,
			isOwn: seat === you?.seat,
			says: speech?.get(player?.id ?? -1),
			...(player && described(player, seat, state)),
		};
	});
}

/** @param {P.Occupant} player @param {number} seat @param {P.State} state */
function described(player, seat, { room, game, you }) {
	const amiss = whatIsAmiss(room, player, !!game?.barred.includes(seat));
	const notes = withDots([
		amiss,
		seat === you?.seat && say("page-note-you"),
		teamOf(player),
		player.bot && botNote(player.bot),
		room.stand_in && seat === room.host && say("page-note-stand-in"),
	]);
	const team = player.team === null ? "" : TEAM_LETTERS[player.team];
	return { name: player.label, face: player.face, team, notes, amiss };
}

/** @param {P.RoomView} room @param {P.Occupant} player @param {boolean} isBarred */
function whatIsAmiss(room, player, isBarred) {
	if (player.covered) return player.left ? say("page-note-left") : say("page-note-bot-playing");
	if (!player.connected && !room.slow) return say("page-note-away");
	return isBarred ? say("page-note-no-calls") : "";
}

/** In a game of so many hands, it is where the leader is heading, so their ring shows the hands played.
 * @param {P.Rules} rules @param {P.GameView} game */
function finishLine({ target, hands }, { hand, totals, tallies, table_points: points }) {
	if (!hands) return target;
	const best = Math.max(1, ...totals.map((total, seat) => total + (tallies ? 0 : points[seat])));
	return best * Math.max(1, hands / hand);
}
