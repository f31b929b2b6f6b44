// A television after a hand or a game, until the players go on.

import { useRoom } from "../connection/session.js";
import { recapOf } from "../deal-check/deal-notes.js";
import { GameResult } from "../results/game-result.js";
import { HandResult } from "../results/hand-result.js";
import { Awaited } from "../results/result.js";
import { html, useElement, useFitting } from "../shared/ui.js";

const LARGEST_SCALE = 1.5;
const SMALLEST_SCALE = 0.4;
const STEP = 0.93;

export function Outcome() {
	const { session, state, game } = useRoom();
	const recap = recapOf(state, session.events);
	const shown = game.winners ? html`<${GameResult} recap=${recap} />` : html`<${Scores} recap=${recap} />`;
	return html`<div class="stage">${shown}<${Awaited} /></div>`;
}

/** @param {{recap: import("../deal-check/deal-notes.js").Recap}} props */
function Scores({ recap }) {
	const felt = useElement();
	useFitting(felt, showAll);
	return html`<div ref=${felt} class="scores felt"><${HandResult} recap=${recap} /></div>`;
}

/** As large as it can be, for nobody is there to scroll. @param {HTMLElement} felt */
function showAll(felt) {
	for (let scale = LARGEST_SCALE; scale > SMALLEST_SCALE; scale *= STEP) {
		felt.style.setProperty("--fit", `${scale}`);
		if (felt.scrollHeight <= felt.clientHeight) return;
	}
}
