// One hand's score, for each player or pair: their melds, what they were caught with, and the race.

import { listWithAnd } from "../language/lists.js";
import { figure, signed } from "../language/points.js";
import { say } from "../language/say.js";
import { avatar } from "../shared/avatar.js";
import { row } from "../shared/card.js";
import { classes, html } from "../shared/ui.js";
import { Counting } from "./counting.js";
import { seatsBySide, totalsBefore } from "./race.js";

/**
 * @typedef {P.Score & Partial<Pick<P.GameView, "melds" | "meld_points">>} Score A sheet's has no melds.
 * @typedef {object} Scored
 * @property {Score} score
 * @property {string[]} names
 * @property {(string | null)[]} [faces]
 * @property {number[]} [sides] Partners have the same number.
 * @property {number | null} [ownSeat]
 * @property {number | null} [target]
 * @property {boolean} [isFresh] Whether its points count up.
 */

/** A hand that the host cut short may keep its cards' points, and yet score nothing. @param {P.Score} score */
export function isCounted({ winners, hand_scores, tallies }) {
	const endsGameWithNothing = winners !== null && hand_scores.every((points) => points === 0);
	return !endsGameWithNothing || tallies.every((it) => it.tabled_points + it.bonus === it.held_points);
}

/** Your own comes first, and then the hand's best. @param {Scored} scored */
export function Tallies(scored) {
	const { score, names, sides = [...names.keys()], ownSeat } = scored;
	const merit = (/** @type {number[]} */ seats) =>
		seats.includes(ownSeat ?? -1) ? Infinity : score.hand_scores[seats[0]];
	const inOrder = seatsBySide(sides).sort((one, other) => merit(other) - merit(one));
	return html`${!isCounted(score) && html`<p class="uncounted">${say("page-hand-does-not-count")}</p>`}
		<ul class="tallies">${inOrder.map((seats) => html`<${Tally} seats=${seats} ...${scored} />`)}</ul>`;
}

/** @param {Scored & {seats: number[]}} props */
function Tally({ seats, score, names, faces = [], ownSeat, target, isFresh }) {
	const [first] = seats;
	const [before, total, gain] = [totalsBefore(score)[first], score.totals[first], score.hand_scores[first]];
	const faceOf = (/** @type {number} */ seat) => avatar(faces[seat], seat);
	const called = seats.map((seat) => (seat === ownSeat ? say("page-result-you") : names[seat]));
	const cards = seats.map(
		(seat) => html`<div class="scored-cards">
			${seats.length > 1 && html`<span role="img" aria-label=${names[seat]}>${faceOf(seat)}</span>`}
			<${ScoredCards} score=${score} seat=${seat} />
		</div>`,
	);
	return html`<li class=${classes(`seat${first}`, seats.includes(ownSeat ?? -1) && "paper")}>
		<div class="tally-line">
			<span class="faces">${seats.map(faceOf)}</span>
			<h3><bdi>${seats.length > 1 ? listWithAnd(called) : called}</bdi></h3>
			<p class=${classes("gain", gain < 0 && "loss")}>
				${isCounted(score) && html`<${Counting} from=${isFresh ? 0 : gain} to=${gain} write=${signed} />`}
			</p>
			<p class="total">
				<span aria-hidden="true">${figure(before)}</span><span class="unseen">${say("page-total")}</span>
				<b><${Counting} from=${isFresh ? before : total} to=${total} write=${figure} /></b>
			</p>
			<${RaceBar} before=${before} total=${total} end=${Math.max(target ?? 1, ...score.totals, before)} />
		</div>
		${cards}
	</li>`;
}

/** @param {{before: number, total: number, end: number}} props */
function RaceBar({ before, total, end }) {
	const [kept, reached] = [Math.min(before, total), Math.max(before, total)].map((it) => Math.max(it, 0));
	const width = (/** @type {number} */ points) => ({ width: `${(100 * points) / end}%` });
	return html`<div class="race-bar">
		<span style=${width(kept)} /><span class=${total < before ? "lost" : "won"} style=${width(reached - kept)} />
	</div>`;
}

/** @param {{score: Score, seat: number}} props */
export function ScoredCards({ score, seat }) {
	const { tabled, held, held_points, bonus } = score.tallies[seat];
	if (!isCounted(score)) return [group(tabled, say("page-played")), group(held, say("page-held"))];
	const stamp = html`<p class="went-out">
		<b>${say("page-result-out")}</b>${bonus > 0 && html`<span>${say("page-bonus-points", { points: signed(bonus) })}</span>`}
	</p>`;
	const caught = group(held, say("page-caught-points", { points: signed(-held_points) }), "caught");
	return [tabledGroups(score, seat), caught || stamp];
}

/** The seat's cards in each meld that it began, and then all that it laid off. @param {Score} score @param {number} seat */
function tabledGroups({ tallies, melds, meld_points: worths }, seat) {
	if (!melds || !worths) return group(tallies[seat].tabled, signed(tallies[seat].tabled_points));
	const shares = melds.map(({ cards, by, owner }, meld) => {
		const isOwn = (/** @type {unknown} */ _, /** @type {number} */ place) => by[place] === seat;
		return { cards: cards.filter(isOwn), points: worths[meld].filter(isOwn), owner };
	});
	const sum = (/** @type {number[]} */ points) => signed(points.reduce((all, each) => all + each, 0));
	const begun = shares.filter(({ owner }) => owner === seat);
	const joined = shares.filter(({ owner }) => owner !== seat);
	const laidOff = say("page-laid-off-points", { points: sum(joined.flatMap(({ points }) => points)) });
	const laidOffCards = joined.flatMap(({ cards }) => cards);
	return [begun.map(({ cards, points }) => group(cards, sum(points))), group(laidOffCards, laidOff)];
}

/** Nothing, if there are no cards. @param {string[]} cards @param {string} caption @param {string} [kind] */
function group(cards, caption, kind) {
	return cards.length > 0 && html`<p class=${kind}>${row(cards)}<span>${caption}</span></p>`;
}
