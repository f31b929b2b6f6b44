// The bots' levels in words. One that only a newer server knows goes by its identifier.

import { say } from "./say.js";

/** @typedef {{name: string, seatBot: string, note: string, inWords: string}} LevelKeys */

/** @type {Record<string, LevelKeys>} */
const LEVELS = {
	easy: {
		name: "page-level-easy",
		seatBot: "page-seat-easy-bot",
		note: "page-note-easy-bot",
		inWords: "page-bots-are-easy",
	},
	normal: {
		name: "page-level-normal",
		seatBot: "page-seat-normal-bot",
		note: "page-note-normal-bot",
		inWords: "page-bots-are-normal",
	},
	expert: {
		name: "page-level-expert",
		seatBot: "page-seat-expert-bot",
		note: "page-note-expert-bot",
		inWords: "page-bots-are-expert",
	},
};

/** @param {string} level @param {keyof LevelKeys} use */
export const sayLevel = (level, use) => (level in LEVELS ? say(LEVELS[level][use]) : level);
