// Asking for a game's scores, hand by hand.

import { NotYet, useAsking } from "../connection/asking.js";
import { useRoom } from "../connection/session.js";
import { say } from "../language/say.js";
import { finishedHands } from "../results/record.js";
import { html } from "../shared/ui.js";

/** The finished hands of one game, kept up to date. Give its user a `key` if `number` can change.
 * @param {number} number */
export function useSheet(number) {
	const { room, game } = useRoom();
	const isInPlay = number === room.games && game && !game.winners;
	const edition = isInPlay ? `after hand ${finishedHands(game)}` : "final";
	const asking = useAsking({ type: "sheet", game: number }, edition);
	return { asking, sheet: sheetIn(asking) };
}

/** All its parts as one. @param {import("../connection/asking.js").Asking} asking @returns {P.SheetPart | null} */
export function sheetIn({ replies }) {
	return replies && { ...replies[0], hands: replies.flatMap((part) => part.hands) };
}

/** @param {{asking: import("../connection/asking.js").Asking, working?: string}} props */
export function NoScoresYet({ asking, working = say("page-fetching-scores") }) {
	return html`<${NotYet} asking=${asking} working=${working} offline=${say("page-scores-when-online")} />`;
}
