// The score sheet: a row for each hand, and a column for each player or pair.

import { figure, signed } from "../language/points.js";
import { say } from "../language/say.js";
import { seatsBySide } from "../results/race.js";
import { isCounted } from "../results/tallies.js";
import { avatar } from "../shared/avatar.js";
import { classes, html } from "../shared/ui.js";

/** @typedef {{columns: number[][], shownHand: number, choose: (hand: number) => void}} Layout */

/** @param {{sheet: P.SheetPart} & Omit<Layout, "columns">} props */
export function ScoreTable({ sheet, ...choosing }) {
	const { hands: lines, counts_for: countsFor } = sheet;
	const columns = seatsBySide(sheet.sides);
	const stretches = bySamePlayers(lines).map(
		(hands) => html`<tbody>
			<${Names} corner=${say("page-hand-column")} columns=${columns} ...${hands[0]} />
			${hands.map((line) => html`<${Line} line=${line} columns=${columns} ...${choosing} />`)}
		</tbody>`,
	);
	const { score, players } = lines[lines.length - 1];
	const totals = columns.map(([seat]) => html`<td>${figure(score.totals[seat])}</td>`);
	const isForOthers = countsFor.some(({ name }, seat) => name !== players[seat]);
	const whose = html`<${Names} columns=${columns}
		players=${countsFor.map(({ name }) => name)} faces=${countsFor.map(({ face }) => face)} />`;
	return html`<div class="sheet scroll" style=${{ "--columns": `${columns.length}` }}>
		<table>
			${stretches}
			<tfoot>${isForOthers && whose}<tr><th>${say("page-total")}</th>${totals}</tr></tfoot>
		</table>
	</div>`;
}

/** Splits the sheet wherever a seat has changed person. @param {P.SheetLine[]} lines */
function bySamePlayers(lines) {
	/** @type {P.SheetLine[][]} */
	const stretches = [];
	for (const line of lines) {
		const latest = stretches.at(-1);
		if (latest?.[0].players.every((name, seat) => name === line.players[seat])) latest.push(line);
		else stretches.push([line]);
	}
	return stretches;
}

/** @param {{corner?: string, columns: number[][], players: string[], faces: (string | null)[]}} props */
function Names({ corner, columns, players, faces }) {
	const headings = columns.map(
		(seats) => html`<th scope="col">
			<span class="faces">${seats.map((seat) => avatar(faces[seat], seat))}</span>
			${seats.map((seat) => html`<bdi title=${players[seat]}>${players[seat]}</bdi>`)}
		</th>`,
	);
	return html`<tr class="names">${corner ? html`<th scope="col">${corner}</th>` : html`<td />`}${headings}</tr>`;
}

/** The whole row takes a tap, and its button the keyboard. @param {{line: P.SheetLine} & Layout} props */
function Line({ line: { hand, score }, columns, shownHand, choose }) {
	const best = Math.max(...score.hand_scores);
	const points = columns.map(([seat]) => {
		const gain = score.hand_scores[seat];
		return html`<td class=${classes(gain === best && "best", gain < 0 && "loss")}>${signed(gain)}</td>`;
	});
	const noPoints = html`<td class="uncounted" colspan=${points.length}>${say("page-not-counted")}</td>`;
	return html`<tr onClick=${() => choose(hand)}>
		<th scope="row"><button type="button" class="quiet small" aria-pressed=${hand === shownHand}>${hand}</button></th>
		${isCounted(score) ? points : noPoints}
	</tr>`;
}
