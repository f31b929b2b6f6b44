// The bots' pace and level, which the host can change at any time.

import { useRoom } from "../connection/session.js";
import { isSolo, keepSoloChoice } from "../home/solo-choice.js";
import { sayLevel } from "../language/bot-levels.js";
import { say } from "../language/say.js";
import { select } from "../shared/controls.js";

/** @typedef {import("../home/solo-choice.js").SoloChoice} SoloChoice */
/** @typedef {SoloChoice["bots"]} Level */

/** @type {SoloChoice["bot_pace"][]} */
export const PACES = ["relaxed", "normal", "fast"];

/** @param {SoloChoice["bot_pace"]} current @param {(pace: SoloChoice["bot_pace"]) => unknown} set */
function paceChoice(current, set) {
	return select(
		say("page-bot-pace"),
		current,
		PACES.map((pace) => [pace, say("page-pace", { pace })]),
		set,
	);
}

/** @param {P.Catalogue | null} catalogue @returns {[Level, string][]} */
export function levelChoices(catalogue) {
	return /** @type {Level[]} */ (catalogue?.bots ?? []).map((level) => [level, sayLevel(level, "name")]);
}

export function BotControls() {
	const { session, room, game } = useRoom();
	const levels = levelChoices(session.catalogue);
	const bots = room.seats.flatMap((player, seat) => (player?.bot ? { ...player, seat } : []));

	/** @param {Partial<SoloChoice>} fields */
	async function set(fields) {
		if ((await session.send({ type: "set_up", ...fields })) && isSolo(room)) keepSoloChoice(fields);
	}
	/** @param {Level} level */
	function setAll(level) {
		set({ bots: level });
		// One that was given a level of its own now follows the table again.
		for (const { bot, seat } of bots) if (bot !== level) session.send({ type: "add_bot", seat });
	}

	const isMixed = bots.some(({ bot }) => bot !== room.bots);
	const each = bots.map(({ label, bot, seat }) =>
		select(say("page-level-of", { name: label }), /** @type {Level} */ (bot), levels, (level) =>
			session.send({ type: "add_bot", seat, level }),
		),
	);
	return [
		paceChoice(room.bot_pace, (pace) => set({ bot_pace: pace })),
		select(
			say("page-bots-level"),
			isMixed ? null : /** @type {Level} */ (room.bots),
			isMixed ? [[null, say("page-level-mixed")], ...levels] : levels,
			(level) => level && setAll(level),
		),
		game && bots.length > 1 && each,
	];
}
