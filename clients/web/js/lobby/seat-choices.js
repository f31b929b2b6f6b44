// What can be done about a seat, or about someone who has none.

import { useRoom } from "../connection/session.js";
import { botNote, capitalised } from "../language/bot-levels.js";
import { say } from "../language/say.js";

/** @typedef {[label: string, request: P.Request, question?: string]} Choice */

/** @param {ReturnType<useRoom>} context @param {number} seat @returns {Choice[]} */
export function choicesAtSeat(context, seat) {
	const player = context.room.seats[seat];
	return [
		...arrangements(context, player, seat),
		...(player && !player.bot ? dealings(context, player) : []),
	];
}

/** @param {ReturnType<useRoom>} context @param {P.Unseated} person @returns {Choice[]} */
export const choicesForUnseated = (context, person) => [
	...seatFor(context, person),
	...dealings(context, person),
];

/** What can be done with a seat before the deal.
 * @param {ReturnType<useRoom>} context @param {P.Occupant | null} player @param {number} seat
 * @returns {Generator<Choice>} */
function* arrangements({ session, game, can }, player, seat) {
	if (game) return;
	if (can("add_bot") && (!player || player.bot)) {
		const levels = /** @type {NonNullable<P.AddBot["level"]>[]} */ (session.catalogue?.bots ?? []);
		for (const level of levels) {
			if (level !== player?.bot) yield [capitalised(botNote(level)), { type: "add_bot", seat, level }];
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
	if (can("remove")) yield* removals(context.room, person);
}

/** @param {P.RoomView} room @param {P.Occupant | P.Unseated} person @returns {Generator<Choice>} */
function* removals({ locked }, { id: player, label: name }) {
	const question = say("page-confirm-remove-player", { name });
	const warning = locked ? question : `${question} ${say("page-can-come-back")}`;
	yield [say("page-remove"), { type: "remove", player }, warning];
	if (locked) return;
	const explained = `${question} ${say("page-what-a-lock-does")}`;
	yield [say("page-remove-and-lock"), { type: "remove", player, lock: true }, explained];
}

/** Watchers have no names, and could come straight back. So only a lock removes them. @returns {Choice[]} */
export const choicesForWatchers = () => [
	[say("page-remove-and-lock"), { type: "set_up", locked: true }, say("page-what-a-lock-does")],
];

/** @param {P.RoomView} room @param {number} number @returns {Choice[]} */
export function choicesForTelevision(room, number) {
	const others = room.televisions.filter((other) => other !== number);
	/** @param {string} label @param {number[]} televisions @returns {Choice} */
	const keeping = (label, televisions) => [label, { type: "set_up", locked: true, televisions }];
	const remove = keeping(say("page-remove"), others);
	return others.length > 1 ? [remove, keeping(say("page-remove-the-others"), [number])] : [remove];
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
