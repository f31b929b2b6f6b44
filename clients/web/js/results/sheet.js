// The score sheet of any game at this table, hand by hand.

import { NotYet, useAsking } from "../connection/asking.js";
import { useRoom } from "../connection/session.js";
import { figure, signed } from "../language/points.js";
import { say } from "../language/say.js";
import { html, select, useState } from "../shared/ui.js";
import { finishedHands, SaveRecord } from "./record.js";
import { ChangesOfHands, isCounted, Tallies, whoWon } from "./tallies.js";

/** It opens on the latest game, and stays on that one though a rematch begins. */
export function Sheet() {
	const { room, game } = useRoom();
	const [number, setNumber] = useState(room.games);
	const isInFirstHand = number === room.games && game && finishedHands(game) === 0;
	const nothingYet = html`<p>${say("page-no-hand-finished")}</p>`;
	const sheet = html`<${GameSheet} key=${number} number=${number} />`;
	return html`<${GameChoice} number=${number} choose=${setNumber} />
		${isInFirstHand ? nothingYet : sheet}`;
}

/** The finished hands of one game, kept up to date. Give its user a `key` if `number` can change.
 * @param {number} number */
export function useSheet(number) {
	const { room, game } = useRoom();
	const isInPlay = number === room.games && game && !game.winners;
	const edition = isInPlay ? `after hand ${finishedHands(game)}` : "final";
	const asking = useAsking({ type: "sheet", game: number }, edition);
	/** @type {P.SheetLine[]} */
	const lines = asking.replies?.flatMap((part) => part.hands) ?? [];
	/** @type {P.CountsFor[]} */
	const countsFor = asking.replies?.[0].counts_for ?? [];
	return { asking, lines, countsFor };
}

/** @param {{number: number, choose: (number: number) => void}} props */
function GameChoice({ number, choose }) {
	const { room, game } = useRoom();
	if (room.games === 1) return game ? null : html`<h3>${say("page-game-number", { game: 1 })}</h3>`;
	/** @type {[number, string][]} */
	const choices = [];
	for (let each = room.games; each >= 1; each--) {
		const isInPlay = each === room.games && game && !game.winners;
		choices.push([
			each,
			isInPlay ? say("page-game-in-play", { game: each }) : say("page-game-played", { game: each }),
		]);
	}
	return html`<div class="game-choice">${select(say("page-scores-of"), number, choices, choose)}</div>`;
}

/** @param {{number: number}} props */
function GameSheet({ number }) {
	const { asking, lines, countsFor } = useSheet(number);
	const [chosenHand, chooseHand] = useState(0);
	const last = lines.at(-1);
	if (!last) {
		return html`<${NotYet}
			asking=${asking}
			working=${say("page-fetching-scores")}
			offline=${say("page-scores-when-online")}
		/>`;
	}
	const shown = lines.find((line) => line.hand === chosenHand) ?? last;
	const { winners } = last.score;
	const outcome = winners && html`<p class="outcome">${whoWon(winners, countsFor)}</p>`;
	return html`${outcome}
		<${ChangesOfHands} countsFor=${countsFor} />
		<${Figures} lines=${lines} countsFor=${countsFor} shownHand=${shown.hand} choose=${chooseHand} />
		<${SaveRecord} number=${number} />
		<h3>${say("page-hand-number", { hand: shown.hand })}</h3>
		<${Tallies} names=${shown.players} score=${shown.score} />`;
}

/** @typedef {{shownHand: number, choose: (hand: number) => void}} Choosing */

/** @param {{lines: P.SheetLine[], countsFor: P.CountsFor[]} & Choosing} props */
export function Figures({ lines, countsFor, ...choosing }) {
	const stretches = bySamePlayers(lines).map((hands) => html`<${Stretch} lines=${hands} ...${choosing} />`);
	const { score, players } = lines[lines.length - 1];
	const totalCells = score.totals.map((total) => html`<td>${figure(total)}</td>`);
	const isForOthers = countsFor.some(({ name }, seat) => name !== players[seat]);
	const whose = html`<tr><td />${countsFor.map(({ name }) => html`<th><bdi>${name}</bdi></th>`)}</tr>`;
	return html`<div class="sheet scroll">
		<table>
			${stretches}
			<tfoot>${isForOthers && whose}<tr><th>${say("page-total")}</th>${totalCells}</tr></tfoot>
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

/** Hands under the names of those who played them. @param {{lines: P.SheetLine[]} & Choosing} props */
function Stretch({ lines, ...choosing }) {
	const names = lines[0].players.map((name) => html`<th><bdi>${name}</bdi></th>`);
	const rows = lines.map((line) => html`<${Line} line=${line} ...${choosing} />`);
	return html`<tbody><tr><th>${say("page-hand-column")}</th>${names}</tr>${rows}</tbody>`;
}

/** @param {{line: P.SheetLine} & Choosing} props */
function Line({ line, shownHand, choose }) {
	const { hand, score } = line;
	const points = score.hand_scores.map((each) => html`<td>${signed(each)}</td>`);
	const noPoints = html`<td class="uncounted" colspan=${points.length}>${say("page-not-counted")}</td>`;
	return html`<tr>
		<th>
			<button type="button" class="small" aria-pressed=${hand === shownHand} onClick=${() => choose(hand)}>
				${hand}
			</button>
		</th>
		${isCounted(score) ? points : noPoints}
	</tr>`;
}
