// The result of a hand or a game, and the way on from it.

import { useRoom } from "../connection/session.js";
import { recapOf } from "../deal-check/deal-notes.js";
import { isSolo } from "../home/solo-choice.js";
import { listWithCommas } from "../language/lists.js";
import { say } from "../language/say.js";
import { nameOf, playedThisHand } from "../shared/names.js";
import { button, html, useEffect, useElement, useLayoutEffect } from "../shared/ui.js";
import { SaveRecord } from "./record.js";
import { ChangesOfHands, Tallies, whoWon } from "./tallies.js";

/** @typedef {import("../deal-check/deal-notes.js").Recap} Recap */

const VERDICTS = {
	checked: "page-deal-checked",
	unchecked: "page-deal-unchecked",
	failed: "page-deal-check-failed",
};

/** @param {{open: (page: string) => void}} props */
export function Result({ open }) {
	const { session, state, room, game, can } = useRoom();
	const link = (/** @type {string} */ label, /** @type {string} */ page) =>
		button(label, () => open(page), "small");
	const past = link(say("page-past-games"), "past");
	const alone = [
		session.people.seatOwner && link(say("page-figures"), "figures"),
		past,
		button(say("page-to-lobby"), () => toLobby(session), "small"),
	];
	const inCompany = [link(say("page-standings"), "standings"), past];
	const afterGame = html`<${GamesWon} />
		<div class="looking-back">${isSolo(room) && can("rematch") ? alone : inCompany}</div>`;
	return html`<${ResultPanel} recap=${recapOf(state, session.events)} above=${game.winners && afterGame}>
		<${Awaited} />
		<div class="buttons">
			<${game.winners ? AfterGame : AfterHand} />
			${playedThisHand(state) && button(say("page-review"), () => open("review"))}
		</div>
	<//>`;
}

/** @param {{recap: Recap, above: unknown, children: unknown}} props `above` goes before the scores. */
export function ResultPanel({ recap, above, children }) {
	const { final, players, counts_for: countsFor } = recap;
	const heading = useElement();
	useEffect(() => heading.current.focus(), []);
	const headline = final.winners ? whoWon(final.winners, countsFor) : sayHandIsOver(recap);
	const finding = useRoom().session.notebook.check(recap);
	// Good news may scroll away. A failure stays in view.
	const hasFailed = finding === "failed";
	const verdict = html`<${Verdict} verdict=${finding} />`;
	return html`<section class="result panel" aria-label=${say("page-result")}>
		<h2 ref=${heading} tabindex="-1" aria-describedby="changes-of-hands">${headline}</h2>
		${hasFailed && verdict}
		<div class="scroll" tabindex="0" role="group" aria-label=${say("page-scores")}>
			<${ChangesOfHands} id="changes-of-hands" countsFor=${countsFor} />
			${!hasFailed && verdict}
			${above}
			<${Tallies} names=${players} score=${final} />
		</div>
		${children}
	</section>`;
}

/** @param {Recap} recap */
function sayHandIsOver({ hand, rules: { hands } }) {
	if (!hands) return say("page-hand-is-over", { hand });
	return hand < hands ? say("page-hand-of-hands-is-over", { hand, hands }) : say("page-lead-is-shared");
}

/** @param {{verdict: import("../deal-check/deal-check.js").DealCheck | null}} props */
function Verdict({ verdict }) {
	if (!verdict) return null;
	const role = verdict === "failed" ? "alert" : undefined;
	return html`<p class="verdict ${verdict}" role=${role}>${say(VERDICTS[verdict])}</p>`;
}

function GamesWon() {
	const { room, game } = useRoom();
	const winners = room.seats.flatMap((player) => (player?.wins ? player : []));
	const seated = winners.map(({ label, wins }) => say("page-wins-of-seated", { name: label, wins }));
	const gone = room.former.map(({ name, wins }) => say("page-wins-of-former", { name, wins }));
	const tally = [...seated, ...gone];
	// After a first game, the headline says as much, unless the win went to someone who has gone.
	const isNews = room.games > 1 ? tally.length > 0 : gone.length > 0;
	if (!game.winners || !isNews) return null;
	return html`<p class="games-won">${say("page-games-won", { winners: listWithCommas(tally) })}</p>`;
}

function Awaited() {
	const words = whatIsAwaited(useRoom());
	return words && html`<p class="awaited" role="status">${words}</p>`;
}

/** Null when the next step is this player's own. @param {ReturnType<useRoom>} context */
function whatIsAwaited({ room, game, me, can }) {
	if (game.winners) {
		return can("rematch") ? null : say("page-waiting-for-rematch", { name: nameOf(room, room.host) });
	}
	if (room.paused) return say("page-next-hand-after-pause");
	if (room.slow) return say("page-next-hand-is-coming");
	if (me && !me.ready) return null;
	const unready = room.seats.flatMap((player) => (player && isUnready(player) ? player.label : []));
	if (unready.length === 0) return say("page-next-hand-needs-player");
	return say("page-waiting-for-players", { names: unready });
}

/** @param {P.Occupant} player */
function isUnready({ bot, ready, covered }) {
	return !bot && !ready && !covered;
}

/** @param {import("../connection/session.js").Session} session */
function toLobby(session) {
	return session.sendIfOnline({ type: "rematch" });
}

/** Once it has been in sight, a game's result is not shown again after a rematch. */
function useReadOnSight() {
	const { session, state } = useRoom();
	useLayoutEffect(() => {
		const note = () => document.hidden || session.notebook.markRead(recapOf(state, session.events));
		note();
		document.addEventListener("visibilitychange", note);
		return () => document.removeEventListener("visibilitychange", note);
	}, []);
}

function AfterGame() {
	const { session, room, can } = useRoom();
	useReadOnSight();
	async function rematch() {
		const isInLobby = await toLobby(session);
		// Alone, there is nobody to wait for.
		if (isInLobby && isSolo(room) && !session.state?.game) session.sendIfOnline({ type: "start" });
	}
	return html`${can("rematch") && button(say("page-rematch"), rematch, "primary")}
		<${SaveRecord} number=${room.games} />`;
}

function AfterHand() {
	const { session, room, me, can } = useRoom();
	if (room.slow) return null;
	if (me && !me.ready) {
		return button(
			room.paused ? say("page-i-am-ready") : say("page-next-hand"),
			() => sayReady(session),
			"primary",
		);
	}
	const dealNow = () => session.sendIfOnline({ type: "deal" });
	return can("deal") && !room.paused && button(say("page-deal-now"), dealNow);
}

/** Gives this device its part in the next shuffle. @param {import("../connection/session.js").Session} session */
export function sayReady(session) {
	return session.sendIfOnline({ type: "ready", entropy: session.notebook.pledge.entropy });
}
