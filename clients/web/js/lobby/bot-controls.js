// The bots' pace and level, which the host can change at any time.

import { useRoom } from "../connection/session.js";
import { changeBots, setEveryBot } from "../ladder/changing.js";
import { howItPlays, levelLabel } from "../language/bot-levels.js";
import { say } from "../language/say.js";
import { select } from "../shared/controls.js";
import { html } from "../shared/ui.js";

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

/** @param {{label: string, level: string | null, isExplained: boolean, set: (level: Level) => unknown}} props
 * No level is a mix. */
function LevelChoice({ label, level, isExplained, set }) {
	/** @type {[string | null, string][]} */
	const levels = (useRoom().session.catalogue?.bots ?? []).map((each) => [each, levelLabel(each)]);
	if (!level) levels.unshift([null, say("page-level-mixed")]);
	const choose = (/** @type {string | null} */ chosen) => chosen && set(/** @type {Level} */ (chosen));
	return select(label, level, levels, choose, isExplained ? howItPlays(`${level}`) : "");
}

export function BotControls() {
	const { session, room, game } = useRoom();
	const bots = room.seats.flatMap((player, seat) => (player?.bot ? { ...player, seat } : []));
	const isMixed = bots.some(({ bot }) => bot !== room.bots);
	const each = bots.map(
		({ label, bot, seat }) => html`<${LevelChoice} label=${say("page-level-of", { name: label })} level=${bot}
			isExplained=${isMixed} set=${(/** @type {Level} */ level) => session.send({ type: "add_bot", seat, level })} />`,
	);
	return [
		paceChoice(room.bot_pace, (pace) => changeBots(session, room, { bot_pace: pace })),
		html`<${LevelChoice} label=${say("page-bots-level")} level=${isMixed ? null : room.bots}
			isExplained=${!isMixed} set=${(/** @type {Level} */ level) => setEveryBot(session, room, level)} />`,
		game && bots.length > 1 && each,
	];
}
