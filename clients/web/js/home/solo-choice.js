// What "Play against bots" starts: whatever was last chosen.

import { load, save } from "../connection/storage.js";
import { sayWithLevel } from "../language/bot-levels.js";
import { withDots } from "../language/lists.js";
import { say } from "../language/say.js";

/** @typedef {Required<Pick<P.Create, "seats" | "bots" | "bot_pace" | "rules">>} SoloChoice */

/** @type {SoloChoice} */
export const USUAL_SOLO_CHOICE = { seats: 3, bots: "normal", bot_pace: "normal", rules: {} };

export const hasPlayedSolo = () => !!load("solo", null);

/** @returns {SoloChoice} */
export const soloChoice = () => ({ ...USUAL_SOLO_CHOICE, ...load("solo", {}) });

/** @param {Partial<SoloChoice>} changes */
export const keepSoloChoice = (changes) => save("solo", { ...soloChoice(), ...changes });

/** Whether the table has one person and otherwise bots, with nobody else's wins to show.
 * @param {P.RoomView} room */
export const isSolo = ({ seats, unseated, former }) =>
	!unseated.length && !former.length && seats.filter((player) => !player?.bot).length === 1;

/** @param {SoloChoice["rules"]} rules @param {P.Catalogue} catalogue */
export function lengthInWords({ hands, target }, catalogue) {
	if (hands) return say("page-solo-hands", { hands });
	const usual = catalogue.options.find(({ name }) => name === "target")?.default;
	return say("page-solo-target", { target: target ?? usual });
}

/** @param {SoloChoice} choice @param {P.Catalogue} catalogue */
export function soloInWords({ seats, bots, bot_pace: pace, rules }, catalogue) {
	const { hands, target, ...others } = { ...rules };
	return withDots([
		sayWithLevel("page-solo-opponents", bots, { count: seats - 1 }),
		lengthInWords({ hands, target }, catalogue),
		pace !== "normal" && say("page-pace", { pace }),
		Object.keys(others).length > 0 && say("page-house-rules"),
	]);
}
