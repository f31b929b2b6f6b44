// The end of a practice, beside what others made of the same cards.

import { useRoom } from "../connection/session.js";
import { recapOf } from "../deal-check/deal-notes.js";
import { figure, signed } from "../language/points.js";
import { say } from "../language/say.js";
import { sayEnding } from "../results/hand-result.js";
import { ScoredCards } from "../results/tallies.js";
import { avatar } from "../shared/avatar.js";
import { button, picturedButton } from "../shared/controls.js";
import { keepFocus } from "../shared/taps-and-keys.js";
import { classes, html, useEffect, useElement } from "../shared/ui.js";
import { leavePractice, startOver } from "./going.js";
import { DaysScores, ShareDay, useDay } from "./today.js";

/**
 * @typedef {import("../deal-check/deal-notes.js").Recap & {seat: number}} Recap
 * @typedef {{recap: Recap, practice: P.Practice, open: (page: string) => void}} ResultProps
 */

/** @param {{open: (page: string) => void}} props */
export function PracticeResult({ open }) {
	const { session, state, room } = useRoom();
	const Kind = room.practice?.kind === "today" ? DaysResult : TwoEndings;
	return html`<${Kind} recap=${recapOf(state, session.events)} practice=${room.practice} open=${open} />`;
}

/** @param {ResultProps} props */
function DaysResult({ recap, practice, open }) {
	const { people } = useRoom().session;
	const points = recap.final.hand_scores[recap.seat];
	const today = useDay(people.seatOwner?.id, practice.day ?? null, points);
	const actions = html`${button(say("page-done"), leavePractice)}${today && html`<${ShareDay} today=${today} />`}`;
	const headline = say("page-you-made", { points: figure(points) });
	return html`<${Screen} recap=${recap} headline=${headline} actions=${actions} open=${open}>
		<ul class="tallies"><${Ending} recap=${recap} name=${say("page-this-hand")} /></ul>
		${practice.is_repeat && html`<p>${say("page-first-try-stands")}</p>`}
		${today && html`<${DaysScores} today=${today} face=${recap.faces[recap.seat]} />`}
	<//>`;
}

/** @param {ResultProps} props */
function TwoEndings({ recap, practice, open }) {
	const { session } = useRoom();
	const earlier = /** @type {P.Score} */ (practice.score);
	const gain = recap.final.hand_scores[recap.seat] - earlier.hand_scores[recap.seat];
	const gap = say(gain > 0 ? "page-points-better" : "page-points-worse", { points: Math.abs(gain) });
	// A move may be better for what it keeps from the others.
	const gainInLead = gain - bestOpponent(recap, recap.final) + bestOpponent(recap, earlier);
	const but = say(gainInLead > 0 ? "page-but-gained" : "page-but-lost", { points: Math.abs(gainInLead) });
	const isOwn = practice.kind === "position";
	const [now, then] = isOwn
		? [say("page-this-time"), say("page-last-time")]
		: [say("page-result-you"), practice.name];
	const actions = html`${picturedButton("again", say("page-play-again"), () => session.checkOnline() && startOver(), "")}
		${button(say("page-done"), leavePractice, "primary")}`;
	return html`<${Screen} recap=${recap} headline=${gain ? gap : say("page-same-score")} actions=${actions} open=${open}>
		<ul class="tallies">
			<${Ending} recap=${recap} name=${now} />
			<${Ending} recap=${recap} name=${then} earlier=${earlier} face=${practice.face} />
		</ul>
		${gainInLead !== 0 && gain * gainInLead <= 0 && html`<p>${but}</p>`}
	<//>`;
}

/** @param {Recap} recap @param {P.Score} score */
function bestOpponent({ seat, sides }, score) {
	return Math.max(...score.hand_scores.filter((_, other) => sides[other] !== sides[seat]));
}

/** One side's cards as a hand ended.
 * @param {{recap: Recap, name: string, earlier?: P.Score, face?: string}} props */
function Ending({ recap, name, earlier, face }) {
	const { seat } = recap;
	const score = earlier ?? recap.final;
	const points = score.hand_scores[seat];
	const side = [...recap.sides.keys()].filter((each) => recap.sides[each] === recap.sides[seat]);
	const cardsOf = (/** @type {number} */ each) => html`<div class="scored-cards">
		${side.length > 1 && html`<span role="img" aria-label=${recap.players[each]}>${avatar(recap.faces[each], each)}</span>`}
		<${ScoredCards} score=${score} seat=${each} />
	</div>`;
	return html`<li class=${classes(!earlier && "paper")}>
		<div class="tally-line">
			<span class="faces">${earlier ? avatar(face) : avatar(recap.faces[seat], seat)}</span>
			<h3><bdi>${name}</bdi></h3>
			<p class=${classes("gain", points < 0 && "loss")}>${signed(points)}</p>
			<small>${say("page-best-opponent", { points: signed(bestOpponent(recap, score)) })}</small>
		</div>
		${side.map(cardsOf)}
	</li>`;
}

/** @param {{recap: Recap, headline: string, actions: unknown, open: (page: string) => void, children: unknown}} props */
function Screen({ recap, headline, actions, open, children }) {
	const heading = useElement();
	useEffect(() => heading.current.focus(), []);
	useEffect(keepFocus);
	return html`<section class="result practice-result" aria-label=${say("page-result")}>
		<div class="scroll felt" tabindex="0" role="group" aria-label=${say("page-scores")}>
			<div class="hand-result">
				<hgroup><h2 ref=${heading} tabindex="-1">${headline}</h2><p>${sayEnding(recap)}</p></hgroup>
				${children}
				<div class="looking-back">
					${picturedButton("hint", say("page-review"), () => open("review"))}
					${picturedButton("chart", say("page-scores"), () => open("scores"))}
				</div>
			</div>
		</div>
		<footer>${actions}</footer>
	</section>`;
}
