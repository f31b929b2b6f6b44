// The table's standings.

import { RequestButton } from "../banners/banner.js";
import { useAsking } from "../connection/asking.js";
import { useRoom } from "../connection/session.js";
import { dateAndTime } from "../language/dates.js";
import { figure } from "../language/points.js";
import { say } from "../language/say.js";
import { NoScoresYet } from "../past/sheet.js";
import { avatar } from "../shared/avatar.js";
import { html, useState } from "../shared/ui.js";
import { withCrown } from "./winner.js";

const PLACES_ON_A_PODIUM = 3;

/** @param {boolean} isAllTime */
function useStandings(isAllTime) {
	const { room, game } = useRoom();
	const gamesEnded = game && !game.winners ? room.games - 1 : room.games;
	const names = [...room.seats, ...room.unseated].map((person) => person?.name);
	const edition = [isAllTime, room.season, gamesEnded, ...names].join();
	const asking = useAsking({ type: "standings", all_time: isAllTime }, edition);
	/** @type {P.Standings | undefined} */
	const standings = asking.replies?.[0];
	return { standings, notYet: html`<${NoScoresYet} asking=${asking} />` };
}

export function Standings() {
	const { can } = useRoom();
	const [isAllTime, setAllTime] = useState(false);
	const { standings, notYet } = useStandings(isAllTime);
	if (!standings) return notYet;
	/** @param {string} label @param {boolean} value */
	const choice = (label, value) =>
		html`<button type="button" aria-pressed=${isAllTime === value} onClick=${() => setAllTime(value)}>${label}</button>`;
	const newSeason = html`<${RequestButton}
		label=${say("page-new-season")}
		request=${{ type: "new_season" }}
		question=${say("page-confirm-new-season")}
	/>`;
	const rows = standings.rows.filter((row) => row.games > 0);
	return html`<div class="periods">${choice(say("page-this-season"), false)}${choice(say("page-all-time"), true)}</div>
		${!standings.all_time && html`<p class="aside">${seasonInWords(standings)}</p>`}
		<${Podium} rows=${rows} />
		<${Rows} rows=${rows} />
		${can("new_season") && !standings.all_time && rows.length > 0 && newSeason}`;
}

/** @param {P.Standings} standings */
function seasonInWords({ season, season_began_at: began }) {
	return began
		? say("page-season-since", { season, time: dateAndTime(began) })
		: say("page-season", { season });
}

/** Equal results share a rank. @param {P.Standing[]} rows @param {P.Standing} row */
const rankOf = (rows, row) =>
	1 + rows.findIndex(({ wins, points }) => wins === row.wins && points === row.points);

/** The table says all this again, so it is not spoken. @param {{rows: P.Standing[]}} props */
function Podium({ rows }) {
	if (!rows[0]?.wins) return null;
	const places = rows.slice(0, PLACES_ON_A_PODIUM).map((row) => {
		const rank = rankOf(rows, row);
		const face = avatar(row.face);
		return html`<li data-rank=${rank}>
			${rank === 1 ? html`<span class="crowned">${withCrown(face)}</span>` : face}
			<bdi>${row.name}</bdi><b>${rank}</b>
		</li>`;
	});
	return html`<ol class="podium felt inset" aria-hidden="true">${places}</ol>`;
}

/** @param {{rows: P.Standing[]}} props */
function Rows({ rows }) {
	const { state } = useRoom();
	if (!rows.length) return html`<p>${say("page-no-game-counted")}</p>`;
	const lines = rows.map((row) => {
		const isOwn = row.player === state.player;
		return html`<tr class=${isOwn ? "own" : ""}>
			<th scope="row"><span><small>${rankOf(rows, row)}</small>${avatar(row.face)}<bdi>${row.name}</bdi></span></th>
			<td>${row.games}</td>
			<td><b>${row.wins}</b></td>
			<td>${figure(row.points)}</td>
			<td>${row.best_hand !== null && figure(row.best_hand)}</td>
		</tr>`;
	});
	const headings = [
		say("page-column-player"),
		say("page-column-games"),
		say("page-column-wins"),
		say("page-column-points"),
		say("page-column-best-hand"),
	];
	return html`<table class="standings">
		<thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
		<tbody>${lines}</tbody>
	</table>`;
}
