// Saving a game's record as a file.

import { useRoom } from "../connection/session.js";
import { say } from "../language/say.js";
import { picturedButton } from "../shared/controls.js";

const MS_TO_START_A_DOWNLOAD = 60000;

/** How many hands of the latest game are over, while it is on the table. @param {P.GameView} game */
export function finishedHands(game) {
	return game.tallies ? game.hand : game.hand - 1;
}

/** Not for watchers, and a practice has none. It names the game unless that is the one on the table.
 * @param {{number: number, kind?: string}} props */
export function SaveRecord({ number, kind = "" }) {
	const { session, room, game } = useRoom();
	if (!session.welcome?.token || room.practice) return null;
	const isOnTable = game && number === room.games;
	const label = isOnTable ? say("page-save-record") : say("page-save-record-of-game", { game: number });
	return picturedButton("save", label, () => saveRecord(session, number), kind);
}

/** @param {import("../connection/session.js").Session} session @param {number} game */
async function saveRecord(session, game) {
	/** @type {P.RecordPart[] | null} */
	const parts = await session.sendIfOnline({ type: "record", game });
	if (!parts) return;
	const record = { ...parts[0].record, hands: parts.flatMap((part) => part.record.hands) };
	download(`rummy-${record.code}-game${record.game}.json`, JSON.stringify(record));
}

/** @param {string} name @param {string} json */
function download(name, json) {
	const link = document.createElement("a");
	link.href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
	link.download = name;
	link.click();
	setTimeout(() => URL.revokeObjectURL(link.href), MS_TO_START_A_DOWNLOAD);
}
