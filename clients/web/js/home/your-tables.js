// Your tables, on the first screen: the person's, from any of their devices, and any that only this browser has.

import { useSession } from "../connection/session.js";
import { savedSeats } from "../connection/storage.js";
import { linkTo } from "../join/links.js";
import { DAY, forgetTable, noteTable } from "../join/saved-seats.js";
import { day } from "../language/dates.js";
import { listWithAnd, withDots } from "../language/lists.js";
import { say, sayServerText } from "../language/say.js";
import { html, useEffect, useState } from "../shared/ui.js";

/**
 * @typedef {import("../join/saved-seats.js").SavedSeat} SavedSeat
 * @typedef {import("../connection/session.js").Session} Session
 */

/** Asking after a table that has gone counts as a wrong guess, and a household shares its guesses. */
const MOST_CHECKS_A_VISIT = 3;

/**
 * @typedef {object} YourTable
 * @property {string} code
 * @property {string} link
 * @property {unknown} title
 * @property {P.SeatedPlayer[]} company The others who sit at it.
 * @property {unknown[]} notes
 * @property {() => void} remove
 * @property {string} [progress] The hand, and your place.
 * @property {P.ListedTable} [listed] Absent if only this browser has it.
 */

/** `isComing` while the person's are likely, and not yet known. */
export function useYourTables() {
	const session = useSession();
	const { people } = session;
	const { listed, unlist } = useListedTables();
	useEffect(() => void checkOldTables(session), []);

	const isListed = (/** @type {SavedSeat} */ seat) => listed?.some(({ code }) => code === seat.code);
	const seats = people.isKnown ? looseTables(session).filter((seat) => !isListed(seat)) : [];
	seats.sort((one, other) => placeInList(one) - placeInList(other));
	const tables = [
		...(listed ?? []).map((table) => personsTable(table, people.idForLink, unlist)),
		...seats.map((seat) => browsersTable(seat, session)),
	];
	const areLikely = people.isKnown ? !!people.current : savedSeats().length > 0;
	return { tables, isComing: session.online && areLikely && !listed };
}

/** Nothing is pushed to the first screen, so it asks again on each return to the tab, or to the network. */
function useListedTables() {
	const session = useSession();
	const { people, online } = session;
	const person = people.isKnown ? people.current : undefined;
	const [listing, setListing] = useState(/** @type {Omit<P.Tables, "type"> | null} */ (null));

	async function look() {
		await people.refresh();
		const id = people.current?.id;
		if (!id) return;
		const [reply] = await session.connection.ask({ type: "tables", person: id });
		if (reply.type === "tables") setListing(reply);
		else setListing((last) => (last?.person === id ? last : { person: id, tables: [] }));
	}

	/** @param {string} code */
	async function unlist(code) {
		if (!person || !(await session.sendIfOnline({ type: "unlist", person: person.id, code }))) return;
		const ownSeats = savedSeats().filter(({ owner }) => owner === person.id);
		forgetTable(code, ownSeats);
		await look();
	}

	useEffect(() => {
		if (!online || !people.isKnown) return;
		const lookIfSeen = () => document.hidden || look();
		look();
		addEventListener("visibilitychange", lookIfSeen);
		return () => removeEventListener("visibilitychange", lookIfSeen);
	}, [online, people.isKnown, person?.id, person?.name]);
	return { listed: listing && listing.person === person?.id ? listing.tables : null, unlist };
}

/** @param {P.ListedTable} listed @param {string | null | undefined} as @param {(code: string) => void} unlist
 * @returns {YourTable} */
function personsTable(listed, as, unlist) {
	const { code, place, stage } = listed;
	const company = listed.seated.filter(({ seat }) => seat !== listed.seat);
	const names = company.map(({ label }) => label);
	const players = names.length
		? listWithAnd([...names, say("page-note-you")])
		: say("page-table-by-code", { code });
	const hand = stage === "playing" && say("page-hand-number", { hand: listed.hand });
	const standing = place && say("page-game-place", { place: place.number, of: place.out_of });
	const slow = listed.slow && say("page-game-slow");
	return {
		code,
		listed,
		company,
		link: linkTo(code, null, as),
		title: listed.name
			? html`<bdi>${listed.name}</bdi>`
			: html`<bdi dir=${say("page-direction")}>${players}</bdi>`,
		progress: withDots([hand, standing]),
		notes: [hand, stageOf(listed), slow, day(listed.at)],
		remove: () => (stage === "over" || confirm(say("page-confirm-unlist"))) && unlist(code),
	};
}

/** @param {SavedSeat} seat @param {Session} session @returns {YourTable} */
function browsersTable(seat, session) {
	const { code } = seat;

	function remove() {
		if (!seat.over && !seat.expired && !confirm(say("page-confirm-remove-game"))) return;
		forgetTable(code, looseSeats(session));
		session.changed();
	}

	const notes = [standingOf(seat), code, day(seat.at / 1000)];
	return { code, link: linkTo(code), title: html`<bdi>${seat.players}</bdi>`, company: [], notes, remove };
}

/** @param {P.ListedTable} table */
function stageOf({ stage, turn, note }) {
	if (note) return sayServerText(note);
	if (turn) return say("page-game-turn-of", { name: turn });
	if (stage === "lobby") return say("page-game-not-dealt");
	return stage === "over" ? say("page-game-finished") : say("page-game-resume");
}

/** @param {SavedSeat} seat */
function standingOf({ expired, over }) {
	if (expired) return say("page-game-expired");
	return over ? say("page-game-finished") : say("page-game-resume");
}

/** @param {SavedSeat} seat */
function placeInList({ expired, over }) {
	if (expired) return 2;
	return over ? 1 : 0;
}

/** The seats that are none of the people's. @param {Session} session */
const looseSeats = ({ people }) => savedSeats().filter(({ owner }) => !people.withId(owner));

/** The latest of those at each table. @param {Session} session */
function looseTables(session) {
	const seats = looseSeats(session);
	return seats.filter((seat) => seat === seats.find(({ code }) => code === seat.code));
}

/** Finds out which tables have expired, starting with those that were heard of longest ago.
 * @param {Session} session */
async function checkOldTables(session) {
	await session.people.ready;
	// Seats that are still to be adopted are checked by that.
	const isSettled = (/** @type {SavedSeat} */ seat) => !session.people.hasKey || seat.owner === null;
	const heardOf = (/** @type {SavedSeat} */ seat) => seat.checkedAt ?? seat.at;
	const old = looseTables(session).filter((seat) => Date.now() - heardOf(seat) > DAY);
	const doubtful = old.filter((seat) => !seat.expired && isSettled(seat));
	doubtful.sort((one, other) => heardOf(one) - heardOf(other));
	for (const { code } of doubtful.slice(0, MOST_CHECKS_A_VISIT)) {
		const found = await session.entry.peek(code);
		if (found.type === "peek" || found.code === "room_locked") noteTable(code, { expired: false });
		session.changed();
	}
}
