// The race: a line for each player or team, hand by hand.

import { listWithAnd } from "../language/lists.js";
import { figure } from "../language/points.js";
import { say } from "../language/say.js";
import { html } from "../shared/ui.js";

// In the drawing's own units, which are about a pixel on a small phone.
const PLOT = { left: 42, right: 268, top: 16, bottom: 166 };
const MARK = { x: 296, radius: 9, spacing: 19 };
const ROOM_FOR_A_LABEL = 14;
const MOST_HAND_LABELS = 6;
/** With the number at its end, a line's dashes tell it apart where its colour can't. */
const DASHES = ["none", "8 4", "2 3", "12 3 2 3", "4 4", "14 4", "2 7", "8 3 2 3 2 3"];

/** @param {{lines: P.SheetLine[], sheet: P.SheetPart}} props */
export function Chart({ lines, sheet }) {
	const { target, game_hands: hands } = sheet;
	const runners = runnersOf(lines, sheet);
	const totals = runners.flatMap((runner) => runner.totals);
	const [least, most] = [Math.min(...totals), Math.max(target ?? 1, ...totals)];
	const top = target ?? most;
	const xOf = (/** @type {number} */ hand) => PLOT.left + ((PLOT.right - PLOT.left) * hand) / lines.length;
	const yOf = (/** @type {number} */ total) =>
		PLOT.top + ((PLOT.bottom - PLOT.top) * (most - total)) / (most - least);

	const levels = [top, 0, least, Math.round(top / 2)].filter((level, place, all) =>
		all.slice(0, place).every((earlier) => Math.abs(yOf(earlier) - yOf(level)) > ROOM_FOR_A_LABEL),
	);
	const grid = levels.map(
		(
			level,
		) => html`<path class=${level === target ? "target" : "level"} d="M${PLOT.left} ${yOf(level)}H${PLOT.right}" />
			<text x=${PLOT.left - 5} y=${yOf(level)} text-anchor="end">${figure(level)}</text>`,
	);
	const handsPerLabel = Math.ceil(lines.length / MOST_HAND_LABELS);
	const handLabels = lines
		.filter(({ hand }) => hand % handsPerLabel === 0)
		.map(({ hand }) => html`<text x=${xOf(hand)} y=${PLOT.bottom + 16}>${hand}</text>`);

	const markHeights = spreadOut(runners.map((runner) => yOf(runner.final)));
	const tracks = runners.map(({ side, totals, final }, place) => {
		const points = totals.map((total, hand) => `${xOf(hand)},${yOf(total)}`).join(" ");
		const y = markHeights[place];
		return html`<g class="seat${side}">
			<polyline points=${points} stroke-dasharray=${DASHES[side]} />
			<path d="M${PLOT.right} ${yOf(final)}L${MARK.x - MARK.radius} ${y}" />
			<circle cx=${MARK.x} cy=${y} r=${MARK.radius} />
			<text x=${MARK.x} y=${y}>${side + 1}</text>
		</g>`;
	});
	const legend = runners.map(
		({ side, names, final }) => html`<li>
			<i class="seat${side}" aria-hidden="true">${side + 1}</i><span>${listWithAnd(names)}</span><b>${figure(final)}</b>
		</li>`,
	);
	const caption = target ? say("page-race-to", { target: figure(target) }) : say("page-race-of", { hands });
	return html`<figure class="chart">
		<figcaption>${caption}</figcaption>
		<svg viewBox="0 0 312 192" role="img" aria-label=${say("page-chart-described")}>
			${grid}
			<text x="22" y=${PLOT.bottom + 16}>${say("page-hand-column")}</text>
			${handLabels}${tracks}
		</svg>
		<ol>${legend}</ol>
	</figure>`;
}

/** Each side with its totals from the start, the leader first. @param {P.SheetLine[]} lines @param {P.SheetPart} sheet */
function runnersOf(lines, { sides, counts_for: countsFor }) {
	const last = lines[lines.length - 1];
	const names = last.score.winners ? countsFor.map(({ name }) => name) : last.players;
	const runners = [...new Set(sides)].map((side) => {
		const seat = sides.indexOf(side);
		return {
			side,
			names: names.filter((_, other) => sides[other] === side),
			totals: [0, ...lines.map((line) => line.score.totals[seat])],
			final: last.score.totals[seat],
		};
	});
	return runners.sort((one, other) => other.final - one.final);
}

/** Moves marks apart, keeping their order, and keeping them on the chart. @param {number[]} heights */
function spreadOut(heights) {
	let above = -Infinity;
	return heights.map((height, place) => {
		const lowest = PLOT.bottom - MARK.spacing * (heights.length - 1 - place);
		above = Math.min(Math.max(height, above + MARK.spacing), lowest);
		return above;
	});
}
