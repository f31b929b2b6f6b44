// Sitting out and sitting down again: for yourself, and for those who have not come.

import { Banner, RequestButton } from "../banners/banner.js";
import { hasSeatToAskFor, OwnClaim } from "../banners/seat-notices.js";
import { useRoom } from "../connection/session.js";
import { randomHex } from "../connection/storage.js";
import { say } from "../language/say.js";
import { button } from "../shared/controls.js";
import { html } from "../shared/ui.js";

/** Whether they would take a seat that came free now. @param {P.RoomView} room @param {P.Unseated} person */
export const isWaiting = (room, person) => person.wants_seat && (person.connected || room.slow);

/** For someone who has a seat, between games. */
export function SitOutSwitch() {
	const { game, me } = useRoom();
	if (!me || (game && !game.winners)) return null;
	let label = game ? say("page-sit-out-next") : say("page-sit-out");
	if (me.sitting_out) label = say("page-play-next-game");
	return html`<${RequestButton} label=${label} request=${{ type: "sit_out", on: !me.sitting_out }} />`;
}

/** For one of the table's people who has no seat: how they stand, and the ways to one. */
export function Unseated() {
	const { session, room, game, member } = useRoom();
	if (!member || !("wants_seat" in member)) return null;
	const { name, wants_seat: wantsSeat } = member;
	const claim = [...room.promised, ...room.claims].find(({ player }) => player === member.id);
	if (claim) return html`<${OwnClaim} claim=${claim} />`;

	/** A claim makes the connection a claimant's. Going back in keeps the table, the chat and any hosting. */
	async function askForSeat() {
		const ownWayIn = session.connection.entrance;
		const isAsked = await session.sendIfOnline({ type: "claim", code: room.code, name, key: randomHex() });
		if (isAsked && ownWayIn) session.send(ownWayIn);
	}

	const { words, label } = wordsFor(wantsSeat, !!game);
	const mayAsk = game && !game.winners && !room.locked && hasSeatToAskFor(room);
	return html`<${Banner} words=${words}>
		<${RequestButton} label=${label} request=${{ type: "sit_out", on: wantsSeat, wait: true }} />
		${mayAsk && button(say("page-ask-for-bots-seat"), askForSeat, "small")}
	<//>`;
}

/** @param {boolean} wantsSeat @param {boolean} isInGame */
function wordsFor(wantsSeat, isInGame) {
	if (wantsSeat) {
		const words = isInGame ? say("page-you-wait-for-next-game") : say("page-you-wait-for-seat");
		return { words, label: say("page-stop-waiting") };
	}
	const label = isInGame ? say("page-play-next-game") : say("page-sit-down");
	return { words: say("page-you-sit-out"), label };
}

/** Before a deal at a live table, for whoever runs it. */
export function Absent() {
	const { session, room, game, can } = useRoom();
	const absent = room.seats.flatMap((player) => (player && !player.connected ? player : []));
	if (game || room.slow || !can("sit_out") || !absent.length) return null;
	// The server seats the earliest to have joined first.
	const waiting = room.unseated
		.filter((person) => isWaiting(room, person))
		.sort((one, other) => one.id - other.id)
		.slice(0, absent.length);
	const labelsOf = (/** @type {{label: string}[]} */ people) => people.map(({ label }) => label);
	const sentences = [
		say("page-absent", { names: labelsOf(absent), count: absent.length }),
		waiting.length
			? say("page-absent-seats-go-to", { waiting: labelsOf(waiting) })
			: say("page-absent-seats-are-freed"),
		say("page-absent-lose-nothing"),
	];

	function sitThemOut() {
		for (const { id } of absent) session.sendIfOnline({ type: "sit_out", player: id, on: true });
	}
	return html`<${Banner} words=${sentences.join(" ")}>
		${button(say("page-sit-out-absent"), sitThemOut, "small")}
	<//>`;
}
