// How a game went: its chart, and a highlight or two.

import { signed } from "../language/points.js";
import { say } from "../language/say.js";
import { isCounted } from "../results/tallies.js";
import { avatar } from "../shared/avatar.js";
import { html } from "../shared/ui.js";
import { Chart } from "./chart.js";
import { NoScoresYet, useSheet } from "./sheet.js";

/** @typedef {{line: P.SheetLine, seat: number, size: number}} Feat */

/** @param {{number: number}} props */
export function GameStory({ number }) {
	const { asking, sheet } = useSheet(number);
	if (!sheet) return html`<${NoScoresYet} asking=${asking} />`;
	const lines = sheet.hands.filter(({ score }) => isCounted(score));
	if (lines.length === 0) return null;
	const bestHand = greatest(lines, (tally) => tally.tabled_points + tally.bonus - tally.held_points);
	const worstCatch = greatest(lines, (tally) => tally.held_points);
	return html`<${Chart} sheet=${sheet} />
		<ul class="highlights">
			<${Highlight} title=${say("page-column-best-hand")} feat=${bestHand} points=${bestHand.size} />
			<${Highlight} title=${say("page-worst-catch")} feat=${worstCatch} points=${-worstCatch.size} />
		</ul>`;
}

/** The first, if several are as great. @param {P.SheetLine[]} lines @param {(tally: P.Tally) => number} sizeOf */
function greatest(lines, sizeOf) {
	const feats = lines.flatMap((line) =>
		line.score.tallies.map((tally, seat) => ({ line, seat, size: sizeOf(tally) })),
	);
	return feats.reduce((best, feat) => (feat.size > best.size ? feat : best));
}

/** @param {{title: string, feat: Feat, points: number}} props */
function Highlight({ title, feat: { line, seat, size }, points }) {
	if (size <= 0) return null;
	return html`<li>
		${avatar(line.faces[seat], seat)}
		<small>${title}</small>
		<p><bdi>${line.players[seat]}</bdi><b>${signed(points)}</b></p>
	</li>`;
}
