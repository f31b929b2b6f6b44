// The last things that happened, for a screen with no room for the log.

import { useRoom } from "../connection/session.js";
import { narrate } from "../language/narration.js";
import { sinceLastTurn } from "../shared/last-turn.js";
import { html, useElement, useFitting } from "../shared/ui.js";

const MOST_SENTENCES = 3;

export function News() {
	const { session, state } = useRoom();
	const line = useElement();
	useFitting(line, dropWhatDoesNotFit);
	const told = worthReading(session.events, state)
		.map((event) => narrate(state, event))
		.filter(Boolean);
	const sentences = told.slice(-MOST_SENTENCES).map((sentence) => html`<span>${sentence}</span>`);
	return html`<p ref=${line} class="latest" aria-hidden="true">${sentences}</p>`;
}

/** Bots outrun a reader, so their plain draws and discards make way for what else they did.
 * @param {P.Event[]} events @param {P.State} state */
function worthReading(events, { you }) {
	const missed = you ? sinceLastTurn(events, you.seat).missed : [];
	if (!missed.length) return events;
	return missed.filter((event) => event === missed.at(-1) || !["drew", "discarded"].includes(event.type));
}

/** Older sentences go whole. The newest always stays, and takes the room that it needs. @param {HTMLElement} line */
function dropWhatDoesNotFit(line) {
	const sentences = [...line.querySelectorAll("span")];
	const usualHeight = parseFloat(getComputedStyle(line).minHeight);
	for (const sentence of sentences) sentence.hidden = false;
	for (const sentence of sentences.slice(0, -1)) sentence.hidden = line.offsetHeight > usualHeight + 2;
}
