// Your tables, on the first screen: the person's, from any of their devices, and any that only this browser has.

import { RecoveryNudge } from "../account/recovery-nudge.js";
import { useSession } from "../connection/session.js";
import { savedSeats } from "../connection/storage.js";
import { linkTo } from "../join/links.js";
import { DAY, forgetTable, noteTable } from "../join/saved-seats.js";
import { day } from "../language/dates.js";
import { listWithCommas, withDots } from "../language/lists.js";
import { say, sayServerText } from "../language/say.js";
import { button, classes, html, useEffect, useState } from "../shared/ui.js";

/**
 * @typedef {import("../join/saved-seats.js").SavedSeat} SavedSeat
 * @typedef {import("../connection/session.js").Session} Session
 */

/** Asking after a table that has gone counts as a wrong guess, and a household shares its guesses. */
const MOST_CHECKS_A_VISIT = 3;
const ROWS_AT_FIRST = 4;

export function SavedGames() {
	const session = useSession();
	const { people } = session;
	const { tables, unlist } = useTables();
	const [showsAll, setShowsAll] = useState(false);
	useEffect(() => void checkOldTables(session), []);

	const isListed = (/** @type {SavedSeat} */ seat) => tables.some(({ code }) => code === seat.code);
	const seats = people.isKnown ? looseTables(session).filter((seat) => !isListed(seat)) : [];
	seats.sort((one, other) => placeInList(one) - placeInList(other));
	const rows = [
		...tables.map((table) => html`<${PersonsTable} key=${table.code} table=${table} unlist=${unlist} />`),
		...seats.map((seat) => html`<${BrowsersTable} key=${seat.code} seat=${seat} />`),
	];
	if (!rows.length) return null;
	// A button that hid a single row would take as much room as the row.
	const isCut = !showsAll && rows.length > ROWS_AT_FIRST + 1;
	const hasSomethingToLose = tables.some(({ slow, name, stage }) => slow || name || stage === "over");
	return html`<h2>${say("page-your-games")}</h2>
		<ul class="saved-games">${isCut ? rows.slice(0, ROWS_AT_FIRST) : rows}</ul>
		${isCut && button(say("page-show-all-games", { count: rows.length }), () => setShowsAll(true))}
		${hasSomethingToLose && html`<${RecoveryNudge} />`}`;
}

/** Nothing is pushed to the first screen, so it asks again on each return to the tab, or to the network. */
function useTables() {
	const session = useSession();
	const { people, online } = session;
	const person = people.isKnown ? people.current : undefined;
	const [listing, setListing] = useState(/** @type {P.Tables | null} */ (null));

	async function look() {
		await people.refresh();
		if (!people.current) return;
		const [reply] = await session.connection.ask({ type: "tables", person: people.current.id });
		if (reply.type === "tables") setListing(reply);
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
	return { tables: listing && listing.person === person?.id ? listing.tables : [], unlist };
}

/** @param {{table: P.ListedTable, unlist: (code: string) => void}} props */
function PersonsTable({ table, unlist }) {
	const { people } = useSession();
	const { code, name, slow } = table;
	const players = listWithCommas(table.players);

	function remove() {
		if (table.stage === "over" || confirm(say("page-confirm-unlist"))) unlist(code);
	}

	const link = linkTo(code, null, people.idForLink);
	const notes = [stageOf(table), slow && say("page-game-slow"), code, day(table.at)];
	return html`<${Row} code=${code} link=${link} notes=${notes} isDue=${table.is_waiting_for_you} remove=${remove}>
		${name ? html`<bdi>${name}</bdi><small>${players}</small>` : html`<span>${players}</span>`}
	<//>`;
}

/** @param {{seat: SavedSeat}} props */
function BrowsersTable({ seat }) {
	const session = useSession();
	const { code } = seat;

	function remove() {
		if (!seat.over && !seat.expired && !confirm(say("page-confirm-remove-game"))) return;
		forgetTable(code, looseSeats(session));
		session.changed();
	}

	const notes = [standingOf(seat), code, day(seat.at / 1000)];
	return html`<${Row} code=${code} link=${linkTo(code)} notes=${notes} remove=${remove}><bdi>${seat.players}</bdi><//>`;
}

/** @param {{code: string, link: string, notes: unknown[], isDue?: boolean, remove: () => void, children: unknown}} props */
function Row({ code, link, notes, isDue, remove, children }) {
	return html`<li>
		<a class=${classes("button", isDue && "due")} href=${link}>
			${children}
			<small>${withDots(notes)}</small>
		</a>
		<button type="button" aria-label=${say("page-remove-game", { code })} onClick=${remove}>✕</button>
	</li>`;
}

/** @param {P.ListedTable} table */
function stageOf({ stage, turn, is_waiting_for_you: isYourTurn, note }) {
	if (note) return sayServerText(note);
	if (isYourTurn) return say("page-game-your-turn");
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
