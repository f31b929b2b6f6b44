// The race: a line for each player or pair, hand by hand, with their faces at its end.

import { listWithAnd } from "../language/lists.js";
import { figure } from "../language/points.js";
import { say } from "../language/say.js";
import { seatsBySide } from "../results/race.js";
import { avatar } from "../shared/avatar.js";
import { html } from "../shared/ui.js";

// The lines stretch to any shape, and the text keeps its size. So every place is a percentage.
const ROOM_FOR_A_LABEL = 12;
const MOST_HAND_LABELS = 6;
/** The plot is as high as this many of the legend's rows, or as all of them. */
const FEWEST_ROWS = 6;

/** @param {{sheet: P.SheetPart}} props */
export function Chart({ sheet }) {
	const { target, game_hands: gameHands, hands: lines } = sheet;
	const runners = runnersOf(sheet);
	const totals = runners.flatMap((runner) => runner.totals);
	const [least, most] = [Math.min(...totals), Math.max(target ?? 1, ...totals)];
	const xOf = (/** @type {number} */ hand) => (100 * hand) / lines.length;
	const yOf = (/** @type {number} */ total) => (100 * (most - total)) / (most - least);

	const top = target ?? most;
	const levels = [top, 0, least, Math.round(top / 2)].filter((level, place, all) =>
		all.slice(0, place).every((earlier) => Math.abs(yOf(earlier) - yOf(level)) > ROOM_FOR_A_LABEL),
	);
	const grid = levels.map(
		(
			level,
		) => html`<span class=${level === target ? "level target" : "level"} style=${{ top: `${yOf(level)}%` }}>
			<span>${figure(level)}</span>
		</span>`,
	);
	const handsPerLabel = Math.ceil(lines.length / MOST_HAND_LABELS);
	const handLabels = lines
		.filter(({ hand }) => hand % handsPerLabel === 0)
		.map(({ hand }) => html`<span class="hand-label" style=${{ left: `${xOf(hand)}%` }}>${hand}</span>`);

	const rows = Math.max(runners.length, FEWEST_ROWS);
	const heights = spreadOut(
		runners.map((runner) => yOf(runner.final)),
		100 / (rows - 1),
	);
	const tracks = runners.map(
		({ seats, totals }) => html`<g class="seat${seats[0]}">
			<polyline points=${totals.map((total, hand) => `${xOf(hand)},${yOf(total)}`).join(" ")} />
		</g>`,
	);
	const links = runners.map(
		({ seats, final }, place) => html`<g class="seat${seats[0]}">
			<path d="M0 ${yOf(final)}L100 ${heights[place]}" /><path d="M0 ${yOf(final)}h0" />
		</g>`,
	);
	const legend = runners.map(
		({ seats, faces, names, final }, place) => html`<li style=${{ "--down": `${heights[place]}` }}>
			<span class="faces">${seats.map((seat) => avatar(faces[seat], seat))}</span>
			<bdi>${listWithAnd(names)}</bdi><b>${figure(final)}</b>
		</li>`,
	);
	const caption = target
		? say("page-race-to", { target: figure(target) })
		: say("page-race-of", { hands: gameHands });
	// The leader is drawn last, over the others.
	return html`<figure class="chart" style=${{ "--rows": `${rows}` }}>
		<figcaption>${caption}</figcaption>
		<div class="plot" role="img" aria-label=${say("page-chart-described")}>
			${grid}${handLabels}${stretched(tracks.reverse())}
		</div>
		<div>${stretched(links.reverse())}</div>
		<ol>${legend}</ol>
	</figure>`;
}

/** @param {unknown} lines */
function stretched(lines) {
	return html`<svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">${lines}</svg>`;
}

/** Each side with its totals from the start, the leader first. @param {P.SheetPart} sheet */
function runnersOf({ hands: lines, sides, counts_for: countsFor }) {
	const last = lines[lines.length - 1];
	const names = last.score.winners ? countsFor.map(({ name }) => name) : last.players;
	const faces = last.score.winners ? countsFor.map(({ face }) => face) : last.faces;
	const runners = seatsBySide(sides).map((seats) => ({
		seats,
		faces,
		names: seats.map((seat) => names[seat]),
		totals: [0, ...lines.map((line) => line.score.totals[seats[0]])],
		final: last.score.totals[seats[0]],
	}));
	return runners.sort((one, other) => other.final - one.final);
}

/** Moves marks apart, keeping their order, and keeping them on the chart.
 * @param {number[]} heights @param {number} spacing */
function spreadOut(heights, spacing) {
	let above = -Infinity;
	return heights.map((height, place) => {
		const lowest = 100 - spacing * (heights.length - 1 - place);
		above = Math.min(Math.max(height, above + spacing), lowest);
		return above;
	});
}
