// The scores of any game at this table.

import { useRoom } from "../connection/session.js";
import { say } from "../language/say.js";
import { finishedHands } from "../results/record.js";
import { select } from "../shared/controls.js";
import { html, useState } from "../shared/ui.js";
import { StoredGame } from "./past-game.js";

/** It opens on the latest game, and stays on that one though a rematch begins. */
export function Scores() {
	const { room, game } = useRoom();
	const [number, setNumber] = useState(room.games);
	const isInFirstHand = number === room.games && game && finishedHands(game) === 0;
	const nothingYet = html`<p>${say("page-no-hand-finished")}</p>`;
	return html`<${GameChoice} number=${number} choose=${setNumber} />
		${isInFirstHand ? nothingYet : html`<${StoredGame} key=${number} number=${number} opensOnLast />`}`;
}

/** @param {{number: number, choose: (number: number) => void}} props */
function GameChoice({ number, choose }) {
	const { room, game } = useRoom();
	if (room.games === 1) return game ? null : html`<h3>${say("page-game-number", { game: 1 })}</h3>`;
	/** @type {[number, string][]} */
	const choices = [];
	for (let each = room.games; each >= 1; each--) {
		const isInPlay = each === room.games && game && !game.winners;
		choices.push([
			each,
			isInPlay ? say("page-game-in-play", { game: each }) : say("page-game-played", { game: each }),
		]);
	}
	return html`<div class="game-choice">${select(say("page-scores-of"), number, choices, choose)}</div>`;
}
