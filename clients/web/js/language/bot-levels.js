// The bots' levels in words.

import { say } from "./say.js";

/** A message that has a level's name in it. @param {string} key @param {string} level */
export const sayWithLevel = (key, level, args = {}) =>
	say(key, { ...args, level: say("level-name", { level }) });

/** For a label. @param {string} words */
export const capitalised = (words) => words.replace(/\p{L}/u, (letter) => letter.toUpperCase());

/** @param {string} level */
export const levelLabel = (level) => capitalised(say("level-name", { level }));

/** As in "easy bot". @param {string} level */
export const botNote = (level) => sayWithLevel("page-level-bot", level);

/** @param {string} level */
export const howItPlays = (level) => say("level-line", { level });
