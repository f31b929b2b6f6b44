// What "Play against bots" starts: whatever was last chosen.

import { load, save } from "./storage.js";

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
