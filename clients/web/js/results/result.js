// The way on from the result of a hand or a game.

import { useRoom } from "../connection/session.js";
import { recapOf } from "../deal-check/deal-notes.js";
import { isSolo } from "../home/solo-choice.js";
import { setEveryBot } from "../ladder/changing.js";
import { charactersOf } from "../ladder/rungs.js";
import { listWithCommas } from "../language/lists.js";
import { say } from "../language/say.js";
import { button, picturedButton } from "../shared/controls.js";
import { nameOf, playedThisHand } from "../shared/names.js";
import { onDemand } from "../shared/on-demand.js";
import { html, useLayoutEffect } from "../shared/ui.js";
import { SaveRecord } from "./record.js";
import { ResultScreen } from "./result-screen.js";

const LevelBeaten = onDemand("LevelBeaten", { isQuiet: true });

/** @param {{open: (page: string) => void}} props */
export function Result({ open }) {
	const { session, state, room, game } = useRoom();
	const recap = recapOf(state, session.events);
	if (game.winners) {
		const climb = room.beaten && game.winners.includes(recap.seat ?? -1) && html`<${LevelBeaten} />`;
		return html`<${ResultScreen} recap=${recap} lead=${climb} note=${html`<${GamesWon} />`} links=${html`<${Links} open=${open} />`}>
			<${Awaited} /><${AfterGame} />
		<//>`;
	}
	const after = playedThisHand(state) && html`<div class="looking-back">${playMyDeal(open)}</div>`;
	return html`<${ResultScreen} recap=${recap} after=${after}>
		<${Awaited} />
		${playedThisHand(state) && picturedButton("hint", say("page-review"), () => open("review"), "")}
		<${AfterHand} />
	<//>`;
}

/** @param {(page: string) => void} open */
const playMyDeal = (open) => picturedButton("share", say("page-play-my-deal"), () => open("deal"));

/** @param {{open: (page: string) => void}} props */
function Links({ open }) {
	const { session, state, room, can } = useRoom();
	const alone = [
		session.people.seatOwner && picturedButton("trophy", say("page-figures"), () => open("figures")),
		picturedButton("people", say("page-to-lobby"), () => toLobby(session)),
	];
	const inCompany = picturedButton("trophy", say("page-standings"), () => open("standings"));
	return html`${playedThisHand(state) && picturedButton("hint", say("page-review"), () => open("review"))}
		${isSolo(room) && can("rematch") ? alone : inCompany}
		${picturedButton("list", say("page-past-games"), () => open("past"))}
		${playedThisHand(state) && playMyDeal(open)}
		<${SaveRecord} number=${room.games} kind="quiet small" />`;
}

function GamesWon() {
	const { room } = useRoom();
	const winners = room.seats.flatMap((player) => (player?.wins ? player : []));
	const seated = winners.map(({ label, wins }) => say("page-wins-of-seated", { name: label, wins }));
	const gone = room.former.map(({ name, wins }) => say("page-wins-of-former", { name, wins }));
	const tally = [...seated, ...gone];
	// After a first game, the headline says as much, unless the win went to someone who has gone.
	const isNews = room.games > 1 ? tally.length > 0 : gone.length > 0;
	if (!isNews) return null;
	return html`<p class="games-won">${say("page-games-won", { winners: listWithCommas(tally) })}</p>`;
}

export function Awaited() {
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
	if (!can("rematch")) return null;

	/** @param {string} [level] */
	async function rematch(level) {
		if (!(await toLobby(session))) return;
		if (level) await setEveryBot(session, room, level);
		// Alone, there is nobody to wait for.
		if (isSolo(room) && !session.state?.game) session.sendIfOnline({ type: "start" });
	}

	const [next] = room.next_level && isSolo(room) ? charactersOf(session.catalogue, room.next_level) : [];
	return html`${picturedButton("again", say("page-rematch"), () => rematch(), next ? "" : "primary")}
		${next && button(say("page-ladder-play", next), () => rematch(next.level), "primary")}`;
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
