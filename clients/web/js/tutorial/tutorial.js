// The guided hand: the real table with a guide on it, and then the score, card by card.

import { SessionContext, useSession } from "../connection/session.js";
import { spoken } from "../language/card-names.js";
import { signed } from "../language/points.js";
import { say } from "../language/say.js";
import { Tallies } from "../results/tallies.js";
import { cardFace } from "../shared/card.js";
import { button } from "../shared/controls.js";
import { EntryScreen, Problem } from "../shared/entry-screen.js";
import { html, useEffect, useState } from "../shared/ui.js";
import { crowdingOf } from "../table/crowding.js";
import { Play } from "../table/play.js";
import { Guide, GuideAtTable, useTutorial } from "./guide.js";
import { noteTaught } from "./place.js";
import { TutorialSession } from "./tutorial-session.js";

/**
 * `play` starts a game against so many `opponents`, and `problem` is why it failed.
 * @typedef {{close: () => void, play: () => void, opponents: number, problem: string}} WaysOut
 */

/** @param {WaysOut & {from: number}} props */
export function Tutorial({ from, ...waysOut }) {
	const real = useSession();
	const [, redraw] = useState({});
	const [session] = useState(() => new TutorialSession(real, () => redraw({})));
	useEffect(() => void session.goTo(from), []);
	if (!session.step) {
		return html`<${EntryScreen}>
			<p role="status">${say("page-part-loading")}</p>
			${button(say("page-back"), waysOut.close)}
		<//>`;
	}
	return html`<${SessionContext.Provider} value=${{ session }}><${Table} ...${waysOut} /><//>`;
}

/** @param {WaysOut} waysOut */
function Table(waysOut) {
	const { step } = useTutorial();
	const isOver = !!step.state.game?.tallies;
	const isLast = step.at + 1 === step.steps;
	useEffect(() => void (isLast && noteTaught()), [isLast]);
	return html`<div class="room tutorial ${isOver ? "with-result" : crowdingOf(step.state)}">
		<header class="bar">
			${button(isLast ? say("page-home") : say("tutorial-skip"), waysOut.close, "small quiet")}
			<h1>${say("tutorial-progress", { step: step.at + 1, steps: step.steps })}</h1>
		</header>
		<main class=${isOver ? "over" : "table"}>
			${!isOver && html`<${Play} Guide=${GuideAtTable} />`}
			${isOver && html`<${Score}>${isLast && html`<${Ending} ...${waysOut} />`}<//>`}
		</main>
	</div>`;
}

/** @param {{children: unknown}} props */
function Score({ children }) {
	const { step } = useTutorial();
	const { room, game } = step.state;
	const names = room.seats.map((player) => player?.label);
	const faces = room.seats.map((player) => player?.face);
	const tallies = html`<${Tallies} names=${names} faces=${faces} score=${game} isFresh />`;
	const counted = html`<ul class="counted">${step.counted.map(countedCard)}</ul>`;
	return html`<section class="result" aria-label=${say("page-result")}>
			<div class="scroll felt" tabindex="0" role="group" aria-label=${say("page-scores")}>
				<div class="hand-result">${step.counted.length ? counted : tallies}</div>
			</div>
			<${Guide} />
			${children}
		</section>`;
}

/** @param {P.CardPoints} counted */
function countedCard({ card, points }) {
	return html`<li>
		${cardFace(card)}<b aria-hidden="true">${signed(points)}</b>
		<span class="unseen">${say("tutorial-card-points", { card, points: signed(points) }, spoken)}</span>
	</li>`;
}

/** @param {WaysOut} props */
function Ending({ play, opponents, problem }) {
	const { session } = useTutorial();
	return html`<${Problem} words=${problem} />
		<footer>
			<p class="awaited">${say("tutorial-opponents", { count: opponents })}</p>
			${button(say("tutorial-again"), () => session.goTo(0))}
			${button(say("tutorial-play"), play, "primary")}
		</footer>`;
}
