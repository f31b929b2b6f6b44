// The tables at which this browser has a seat, on the first screen.

import { linkTo } from "../connection/links.js";
import { DAY, forgetTable, noteTable } from "../connection/saved-seats.js";
import { savedSeats } from "../connection/storage.js";
import { say } from "../shared/say.js";
import { html, useEffect } from "../shared/ui.js";
import { useSession } from "./door.js";

/** @typedef {import("../connection/saved-seats.js").SavedSeat} SavedSeat */

/** Asking after a table that has gone counts as a wrong guess, and a household shares its guesses. */
const MOST_CHECKS_A_VISIT = 3;

export function SavedGames() {
	const session = useSession();
	useEffect(() => void checkOldTables(session), []);
	const tables = savedTables().sort((one, other) => placeInList(one) - placeInList(other));
	if (!tables.length) return null;
	const rows = tables.map((seat) => html`<${SavedGame} key=${seat.code} seat=${seat} />`);
	return html`<h2>${say("page-your-games")}</h2><ul class="saved-games">${rows}</ul>`;
}

/** @param {{seat: SavedSeat}} props */
function SavedGame({ seat }) {
	const session = useSession();
	const date = new Date(seat.at).toLocaleDateString();

	function remove() {
		const question = say("page-confirm-remove-game");
		if (!seat.over && !seat.expired && !confirm(question)) return;
		forgetTable(seat.code);
		session.changed();
	}

	return html`<li>
		<a class="button" href=${linkTo(seat.code)}>
			<bdi>${seat.players}</bdi>
			<small>${standingOf(seat)} · ${seat.code} · ${date}</small>
		</a>
		<button type="button" aria-label=${say("page-remove-game", { code: seat.code })} onClick=${remove}>✕</button>
	</li>`;
}

/** The latest seat at each table. */
function savedTables() {
	const seats = savedSeats();
	return seats.filter((seat) => seat === seats.find(({ code }) => code === seat.code));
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

/** Finds out which tables have expired, starting with those that were heard of longest ago.
 * @param {import("../connection/session.js").Session} session */
async function checkOldTables(session) {
	const heardOf = (/** @type {SavedSeat} */ seat) => seat.checkedAt ?? seat.at;
	const doubtful = savedTables().filter((seat) => !seat.expired && Date.now() - heardOf(seat) > DAY);
	doubtful.sort((one, other) => heardOf(one) - heardOf(other));
	for (const { code } of doubtful.slice(0, MOST_CHECKS_A_VISIT)) {
		const found = await session.entry.peek(code);
		if (found.type === "peek" || found.code === "room_locked") noteTable(code, { expired: false });
		session.changed();
	}
}
