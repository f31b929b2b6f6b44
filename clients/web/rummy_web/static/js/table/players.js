// Who is playing: whose turn it is, their cards and points, and the race to the target.
import { useRoom } from "../connection/session.js";
import { html } from "../shared/ui.js";
import { counted, markOf, signed } from "../shared/words.js";

export const teamOf = (/** @type {P.Occupant} */ { team }) => (team === null ? "" : `team ${"ABCD"[team]}`);

export function Players() {
	const { room, game, you } = useRoom();
	const players = room.seats.map((player, seat) => {
		if (!player) return null;
		const isTurn = seat === game.turn && !game.tallies;
		const [cards, points, total] = [game.hand_sizes[seat], game.table_points[seat], game.totals[seat]];
		const standing = player.covered
			? player.left
				? "left"
				: "bot playing"
			: !player.connected
				? "away"
				: game.barred.includes(seat)
					? "no calls"
					: "";
		const isStandIn = room.stand_in && seat === room.host;
		const note = [
			seat === you?.seat && "you",
			player.bot && "bot",
			isStandIn && "stand-in",
			teamOf(player),
			standing,
		]
			.filter(Boolean)
			.join(" · ");
		const share = (/** @type {number} */ score) =>
			Math.max(0, Math.min(100, (100 * score) / room.rules.target));
		return html`<li class="seat${seat} ${standing && "absent"}" data-seat=${seat} aria-current=${isTurn}>
			<span class="who"><i aria-hidden="true">${markOf(room, seat)}</i><bdi>${player.label}</bdi></span>
			<small>${note}</small>
			<span class="figures">
				<span class="held" role="img" aria-label=${counted(cards, "card")}>${cards}</span>
				${!game.tallies && html`<span role="img" aria-label="${points} on the table">${signed(points).replace(/^0/, "+0")}</span>`}
				<b role="img" aria-label="total ${total}">${total}</b>
			</span>
			<span class="race" style="--total: ${share(total)}%; --soon: ${share(total + (game.tallies ? 0 : points))}%"></span>
		</li>`;
	});
	const columns = players.length > 4 ? Math.ceil(players.length / 2) : players.length;
	return html`<ol class="players" aria-label="Players" style="--columns: ${columns}">${players}</ol>`;
}
