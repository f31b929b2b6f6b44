// The list of seats with what can be done about each, and the host's settings.
import { teamOf } from "./players.js";
import { useRoom } from "./session.js";
import { button, html, select, toggle } from "./ui.js";
import { counted, markOf, titled } from "./words.js";

export function Seats() {
	const { session, state, room, game, me, isHost } = useRoom();
	const levels = session.catalogue?.bots ?? [];
	/** What can be done about one seat. @param {P.Occupant | null} player @param {number} seat */
	function choices(player, seat) {
		/** @type {[string, any][]} */
		const list = [];
		const arranges = isHost && !game;
		for (const level of arranges && (!player || player.bot) ? levels : []) {
			if (level !== player?.bot) list.push([`${titled(level)} bot`, { type: "add_bot", seat, level }]);
		}
		if (!player) return list;
		const { id, bot, silenced, covered } = player;
		for (const to of arranges ? room.seats.keys() : []) {
			if (to !== seat) list.push([`Move to seat ${to + 1}`, { type: "reseat", player: id, seat: to }]);
		}
		if (player === me) return list;
		const isMuted = state.muted.includes(id);
		if (me && !bot) list.push([isMuted ? "Unmute" : "Mute", { type: "mute", player: id, on: !isMuted }]);
		if (isHost && !bot) {
			list.push([
				`${silenced ? "Unmute" : "Mute"} for everyone`,
				{ type: "mute", player: id, on: !silenced, for_everyone: true },
			]);
			if (game && !covered) list.push(["Have a bot cover", { type: "cover", player: id }]);
		}
		if (arranges || (isHost && !bot)) list.push(["Remove", { type: "remove", player: id }]);
		return list;
	}
	/** @param {P.Request} request @param {P.Occupant | null} player */
	const carryOut = (request, player) =>
		(request.type !== "remove" || player?.bot || confirm(`Remove ${player?.label} from the table?`)) &&
		session.send(request);

	return html`<ol class="seats">${room.seats.map((player, seat) => {
		const list = choices(player, seat);
		const notes = player && [
			player === me && "you",
			seat === room.host && "host",
			player.bot && `${player.bot} bot`,
			teamOf(player),
			!player.connected && "away",
			player.wins && counted(player.wins, "win"),
		];
		return html`<li class="seat${seat}"><details key="${player?.id} ${player?.bot}" name="seat">
			<summary class=${list.length ? "" : "plain"}><i aria-hidden="true" class=${player ? "" : "free"}>${player ? markOf(room, seat) : ""}</i>
				<bdi>${player?.label ?? "Free seat"}</bdi><small>${notes?.filter(Boolean).join(" · ")}</small></summary>
			<div class="buttons">${list.map(([label, request]) => button(label, () => carryOut(request, player), "small"))}</div>
		</details></li>`;
	})}</ol>`;
}

export function Settings() {
	const { session, room } = useRoom();
	const set = (/** @type {object} */ fields) => session.send({ type: "set_up", ...fields });
	/** @param {number | null} current @param {(number | null)[]} usual @returns {[number | null, string][]} */
	const times = (current, usual) =>
		[...new Set([...usual, current])].map((time) => [time, time ? `${time} seconds` : "No limit"]);
	return [
		select(
			"Bots that fill seats and cover",
			room.bots,
			(session.catalogue?.bots ?? []).map((level) => [level, titled(level)]),
			(bots) => set({ bots }),
		),
		select("Time for a turn", room.turn_seconds, times(room.turn_seconds, [null, 30, 60, 120]), (time) =>
			set({ turn_seconds: time }),
		),
		select("Wait for an absent player", room.away_seconds, times(room.away_seconds, [30, 90, 300]), (time) =>
			set({ away_seconds: time }),
		),
		toggle("Allow hints", room.hints, (hints) => set({ hints })),
		toggle("Lock the table against newcomers and watchers", room.locked, (locked) => set({ locked })),
	];
}
