// One hand's score: each player's cards, what they came to, and who has won.

import { figure, signed } from "../language/points.js";
import { say, sayServerText } from "../language/say.js";
import { row } from "../shared/card.js";
import { html } from "../shared/ui.js";

/** @param {P.Tally} tally */
const ownPoints = (tally) => tally.tabled_points - tally.held_points + tally.bonus;

/** A hand that the host cut short may keep its cards' points, and yet score nothing. @param {P.Score} score */
export function isCounted({ winners, hand_scores, tallies }) {
	const endsGameWithNothing = winners !== null && hand_scores.every((points) => points === 0);
	return !endsGameWithNothing || tallies.every((tally) => ownPoints(tally) === 0);
}

/** Read off the score, as an earlier game may have had other rules than the table has now.
 * @param {P.Score} score */
function isByTeams({ hand_scores, tallies }) {
	return tallies.some((tally, seat) => ownPoints(tally) !== hand_scores[seat]);
}

/** Not always those who have the seats now. @param {number[]} winners @param {P.CountsFor[]} countsFor */
export function whoWon(winners, countsFor) {
	if (winners.length === 0) return say("page-game-abandoned");
	return say("page-winners", { names: winners.map((seat) => countsFor[seat].name), count: winners.length });
}

/** Goes wherever a game's outcome does. @param {{countsFor: P.CountsFor[], id?: string}} props */
export function ChangesOfHands({ countsFor, id }) {
	const notes = countsFor.flatMap(({ note }) => (note ? sayServerText(note) : []));
	return notes.length > 0 && html`<small id=${id} class="changes-of-hands">${notes.join(" ")}</small>`;
}

/** @param {{names: string[], score: P.Score}} props */
export function Tallies({ names, score }) {
	const counts = isCounted(score);
	const Tally = counts ? CountedTally : UncountedTally;
	const seats = names.map((name, seat) => html`<${Tally} name=${name} seat=${seat} score=${score} />`);
	const whyNot = html`<p class="uncounted">${say("page-hand-does-not-count")}</p>`;
	return html`${!counts && whyNot}<ul class="tallies">${seats}</ul>`;
}

/** @typedef {{name: string, seat: number, score: P.Score}} TallyProps */

/** @param {TallyProps} props */
function CountedTally({ name, seat, score }) {
	const { tabled, tabled_points, held, held_points, bonus } = score.tallies[seat];
	const points = signed(score.hand_scores[seat]);
	const gain = isByTeams(score) ? say("page-team-points", { points }) : points;
	const played = say("page-played-points", { points: signed(tabled_points) });
	const caught = say("page-caught-points", { points: signed(-held_points) });
	const wentOut = html`<p>${say("page-bonus-points", { points: signed(bonus) })}</p>`;
	return html`<li>
		<${Standing} name=${name} points=${gain} total=${score.totals[seat]} />
		<${Cards} label=${played} cards=${tabled} />
		<${Cards} label=${caught} cards=${held} />
		${bonus > 0 && wentOut}
	</li>`;
}

/** @param {TallyProps} props */
function UncountedTally({ name, seat, score }) {
	const { tabled, held } = score.tallies[seat];
	return html`<li>
		<${Standing} name=${name} points="" total=${score.totals[seat]} />
		<${Cards} label=${say("page-played")} cards=${tabled} />
		<${Cards} label=${say("page-held")} cards=${held} />
	</li>`;
}

/** @param {{name: string, points: string, total: number}} props */
function Standing({ name, points, total }) {
	return html`<h3><bdi>${name}</bdi><span>${points}</span><b>${figure(total)}</b></h3>`;
}

/** Nothing, if there are no cards. @param {{label: string, cards: string[]}} props */
export function Cards({ label, cards }) {
	return cards.length > 0 && html`<p><span>${label}</span>${row(cards)}</p>`;
}
