// The table's standings: in full, and the leaders for the lobby.

import { RequestButton } from "../banners/banner.js";
import { NotYet, useAsking } from "../connection/asking.js";
import { useRoom } from "../connection/session.js";
import { dateAndTime } from "../language/dates.js";
import { figure } from "../language/points.js";
import { say } from "../language/say.js";
import { button, html, useState } from "../shared/ui.js";

const LEADERS = 4;

/** @param {boolean} isAllTime */
function useStandings(isAllTime) {
	const { room, game } = useRoom();
	const gamesEnded = game && !game.winners ? room.games - 1 : room.games;
	const names = [...room.seats, ...room.unseated].map((person) => person?.name);
	const edition = [isAllTime, room.season, gamesEnded, ...names].join();
	const asking = useAsking({ type: "standings", all_time: isAllTime }, edition);
	/** @type {P.Standings | undefined} */
	const standings = asking.replies?.[0];
	const notYet = html`<${NotYet}
		asking=${asking}
		working=${say("page-fetching-scores")}
		offline=${say("page-scores-when-online")}
	/>`;
	return { standings, notYet };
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
	return html`<div class="presets">${choice(say("page-this-season"), false)}${choice(say("page-all-time"), true)}</div>
		${!standings.all_time && html`<h3>${seasonInWords(standings)}</h3>`}
		<${Rows} rows=${rows} />
		${can("new_season") && !standings.all_time && rows.length > 0 && newSeason}`;
}

/** @param {P.Standings} standings */
function seasonInWords({ season, season_began_at: began }) {
	return began
		? say("page-season-since", { season, time: dateAndTime(began) })
		: say("page-season", { season });
}

/** The first few, and yourself wherever you are. @param {{open: (page: string) => void}} props */
export function Leaders({ open }) {
	const { standings, notYet } = useStandings(false);
	const heading = standings
		? say("page-season-standings", { season: standings.season })
		: say("page-standings");
	const rows = standings?.rows.filter((row) => row.games > 0);
	return html`<section class="panel">
		<header><h2>${heading}</h2>${button(say("page-all-standings"), () => open("standings"), "small")}</header>
		${rows ? html`<${Rows} rows=${rows} most=${LEADERS} />` : notYet}
	</section>`;
}

/** @param {{rows: P.Standing[], most?: number}} props */
function Rows({ rows, most = rows.length }) {
	const { state } = useRoom();
	if (!rows.length) return html`<p>${say("page-no-game-counted")}</p>`;
	const lines = rows.map((row, index) => {
		const isOwn = row.player === state.player;
		if (index >= most && !isOwn) return null;
		const rank = 1 + rows.findIndex(({ wins, points }) => wins === row.wins && points === row.points);
		return html`<tr class=${isOwn ? "own" : ""}>
			<th scope="row"><span><small>${rank}</small><bdi>${row.name}</bdi></span></th>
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
