// A person's own figures, over all their tables, and how they have changed.

import { NotYet, useAsking } from "../connection/asking.js";
import { useRoom } from "../connection/session.js";
import { LadderRecord } from "../ladder/record.js";
import { date } from "../language/dates.js";
import { withDots } from "../language/lists.js";
import { figure } from "../language/points.js";
import { say } from "../language/say.js";
import { html } from "../shared/ui.js";

export function FiguresAtTable() {
	return html`<${Figures} person=${useRoom().session.people.seatOwner?.id} />`;
}

/** @param {{person: string, play?: (level: string) => void}} props */
export function Figures({ person, play }) {
	const asking = useAsking({ type: "figures", person });
	/** @type {P.Figures | undefined} */
	const figures = asking.replies?.[0];
	if (!figures) {
		return html`<${NotYet}
			asking=${asking}
			working=${say("page-fetching-scores")}
			offline=${say("page-scores-when-online")}
		/>`;
	}
	const { overall, spells } = figures;
	return html`${overall?.games ? html`<${Games} against=${figures.against} overall=${overall} />` : html`<p>${say("page-no-game-counted")}</p>`}
		<${LadderRecord} ladder=${figures.ladder} play=${play} />
		<p>${say("figures-reviews", { count: overall?.reviewed ?? 0, lost: overall?.mean_lost ?? 0 })}</p>
		${spells.length > 1 && html`<${Trend} spells=${spells} />`}
		<p class="aside">${say("figures-what-counts")}</p>`;
}

/** @param {{against: P.Against[], overall: P.Spell}} props */
function Games({ against, overall }) {
	const people = against.find(({ opposition }) => opposition === "people");
	const hands = { count: overall.hands, mean: overall.mean_hand, best: overall.best_hand };
	return html`<ul class="own-totals">
			${total(overall.games, say("figures-games"))}
			${total(overall.wins, say("figures-wins"))}
			${total(overall.best_hand, say("page-column-best-hand"))}
		</ul>
		${people && html`<p>${withDots([say("figures-people"), say("ladder-record", people)])}</p>`}
		<p>${say("figures-hands", hands)}</p>`;
}

/** @param {number | null} value @param {string} label */
const total = (value, label) =>
	value !== null && html`<li><b class="display">${figure(value)}</b>${label}</li>`;

/** @param {{spells: P.Spell[]}} props */
function Trend({ spells }) {
	/** A figure, over a bar that compares it with the rest of its column.
	 * @param {P.Spell} spell @param {"mean_hand" | "mean_lost"} column */
	function bar(spell, column) {
		const value = spell[column];
		const most = Math.max(1, ...spells.map((other) => other[column] ?? 0));
		return (
			value !== null &&
			html`<b class=${column} style="--share: ${Math.max(0, value) / most}">${figure(value)}</b>`
		);
	}
	const rows = spells.map((spell) => [
		date(spell.since),
		spell.games,
		spell.wins,
		bar(spell, "mean_hand"),
		bar(spell, "mean_lost"),
	]);
	return table(["figures-from", "figures-games", "figures-wins", "figures-mean-hand", "figures-lost"], rows);
}

/** @param {string[]} headings @param {unknown[][]} rows */
function table(headings, rows) {
	const lines = rows.map(
		([name, ...cells]) =>
			html`<tr><th scope="row">${name}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`,
	);
	return html`<table class="own-figures">
		<thead><tr>${headings.map((heading) => html`<th scope="col">${say(heading)}</th>`)}</tr></thead>
		<tbody>${lines}</tbody>
	</table>`;
}
