// Changing all of a table's bots.

import { isSolo, keepSoloChoice } from "../home/solo-choice.js";

/** @typedef {import("../connection/session.js").Session} Session */
/** @typedef {import("../home/solo-choice.js").SoloChoice} SoloChoice */

/** Someone who plays alone gets the same in their next game.
 * @param {Session} session @param {P.RoomView} room @param {Partial<SoloChoice>} fields */
export async function changeBots(session, room, fields) {
	if ((await session.send({ type: "set_up", ...fields })) && isSolo(room)) keepSoloChoice(fields);
}

/** @param {Session} session @param {P.RoomView} room @param {string} level */
export async function setEveryBot(session, room, level) {
	await changeBots(session, room, { bots: /** @type {SoloChoice["bots"]} */ (level) });
	// One that was given a level of its own now follows the table again.
	for (const [seat, player] of session.state?.room.seats.entries() ?? []) {
		if (player?.bot && player.bot !== level) await session.send({ type: "add_bot", seat });
	}
}
