// At a slow table: the results that have not been read yet.

import { useAsking } from "../connection/asking.js";
import { useRoom } from "../connection/session.js";
import { LAST_HAND, placeAfter } from "../deal-check/deal-notes.js";
import { say } from "../language/say.js";
import { NoScoresYet } from "../past/sheet.js";
import { button } from "../shared/controls.js";
import { html } from "../shared/ui.js";
import { HowItEnded } from "./missed.js";
import { ResultScreen } from "./result-screen.js";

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
	return html`<section class="result" aria-label=${say("page-result")}>
		<div class="scroll felt fetching"><${NoScoresYet} asking=${asking} /></div>
		<footer>${asking.refusal && button(say("page-continue"), passOver, "primary")}</footer>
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

	// No deal is left unchecked that could have been checked.
	const maySkip = hasMore && !notebook.hasNotesOn(next);
	// The bar does not name this hand, since it is not the one in play.
	const which = html`<p class="which-hand">${say("page-hand-is-over", { hand: recap.hand })}</p>`;
	return html`<${ResultScreen} recap=${recap} links=${[!recap.final.winners && which, html`<${HowItEnded} recap=${recap} />`]}>
		${isMyTurn && html`<p class="awaited" role="status">${say("page-your-turn-waits")}</p>`}
		${maySkip && button(say("page-skip-results"), skip)}
		${button(hasMore ? say("page-next-result") : say("page-continue"), goOn, "primary")}
	<//>`;
}
