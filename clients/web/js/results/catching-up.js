// At a slow table: the results that have not been read yet, and what has happened since your last turn.

import { Banner } from "../banners/banner.js";
import { NotYet, useAsking } from "../connection/asking.js";
import { useRoom } from "../connection/session.js";
import { LAST_HAND, placeAfter } from "../deal-check/deal-notes.js";
import { narrateAmong } from "../language/narration.js";
import { say } from "../language/say.js";
import { sinceLastTurn } from "../shared/last-turn.js";
import { button, html } from "../shared/ui.js";
import { ResultPanel } from "./result.js";

/** @typedef {import("../deal-check/deal-notes.js").Place} Place */

/** It stays until it is dismissed, while the game goes on behind it. @param {{place: Place}} props */
export function UnreadResult({ place }) {
	const recap = useRoom().session.notebook.witnessed(place);
	return recap ? html`<${Recapped} recap=${recap} />` : html`<${Fetched} place=${place} />`;
}

/** @param {{place: Place}} props */
function Fetched({ place: { game, hand } }) {
	const { session, room } = useRoom();
	const asking = useAsking({ type: "recap", game, hand: hand === LAST_HAND ? null : hand });
	if (asking.replies) return html`<${Recapped} recap=${asking.replies[0]} />`;

	function passOver() {
		session.notebook.readOnFrom(game < room.games ? { game: game + 1, hand: 1 } : undefined);
		session.changed();
	}
	return html`<section class="result panel" aria-label=${say("page-result")}>
		<div class="scroll">
			<${NotYet} asking=${asking} working=${say("page-fetching-scores")} offline=${say("page-scores-when-online")} />
		</div>
		<div class="buttons">${asking.refusal && button(say("page-continue"), passOver)}</div>
	</section>`;
}

/** @param {{recap: import("../deal-check/deal-notes.js").Recap}} props */
function Recapped({ recap }) {
	const { session, isMyTurn } = useRoom();
	const { notebook } = session;
	const next = placeAfter(recap);
	const hasMore = notebook.isOver(next);

	function goOn() {
		notebook.markRead(recap);
		session.changed();
	}
	function skip() {
		notebook.readOnFrom();
		session.changed();
	}

	const story = recap.seat !== null && storyOf(recap.events, recap.players, recap.seat);
	// No deal is left unchecked that could have been checked.
	const maySkip = hasMore && !notebook.hasNotesOn(next);
	return html`<${ResultPanel} recap=${recap} above=${story && html`<p class="story">${story}</p>`}>
		${isMyTurn && html`<p class="awaited" role="status">${say("page-your-turn-waits")}</p>`}
		<div class="buttons">
			${button(hasMore ? say("page-next-result") : say("page-continue"), goOn, "primary")}
			${maySkip && button(say("page-skip-results"), skip)}
		</div>
	<//>`;
}

export function SinceYourTurn() {
	const { session, room, game, you } = useRoom();
	if (!you || !game || session.notebook.unread) return null;
	const names = room.players ?? room.seats.map((player) => player?.label ?? "");
	const words = storyOf(session.events, names, you.seat);
	const dismiss = () => session.update({ hasMissedNews: false });
	return (
		words && html`<${Banner} kind="missed" words=${words}>${button(say("page-ok"), dismiss, "small")}<//>`
	);
}

/** Null if nobody else has moved. @param {P.Event[]} events @param {string[]} names @param {number} seat */
function storyOf(events, names, seat) {
	const { hasHadTurn, missed } = sinceLastTurn(events, seat);
	if (!missed.length) return null;
	const sentences = missed.map((event) => narrateAmong(names, event, undefined, seat));
	const heading = hasHadTurn ? say("page-since-your-turn") : say("page-before-your-turn");
	return html`<b>${heading}</b> ${sentences.join(" ")}`;
}
