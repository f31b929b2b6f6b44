// From a key and its arguments to words, by the same conventions as rummy_protocol/wording.py.

import { written } from "./card-names.js";
import { dateAndTime } from "./dates.js";
import { format, hasMessage } from "./language.js";
import { listWithAnd } from "./lists.js";

/**
 * @typedef {Record<string, unknown>} Args
 * @typedef {(...cards: string[]) => string} WriteCards
 * @typedef {{key?: string, args?: Args, message?: string, reason?: string, words?: string, help?: string}} ServerText
 */

/** No name can have this in it. */
const PLACEHOLDER = "\0";

/**
 * An argument is a string, a number, another phrase, or an array of those, which is said as a list.
 * One whose name ends in `card` holds a card, and one whose name ends in `cards` an array of them.
 * One whose name ends in `_at` is a Unix time.
 * @param {string} key @param {Args} args @param {WriteCards} writeCards @returns {string}
 */
export function say(key, args = {}, writeCards = written) {
	const variables = Object.entries(args).map(([name, value]) => [name, variable(name, value, writeCards)]);
	return format(key, Object.fromEntries(variables));
}

/** A newer server may send a key that we lack, and then its own English is shown.
 * @param {ServerText} text @param {WriteCards} writeCards */
export function sayServerText({ key = "", args = {}, message, reason, words, help }, writeCards = written) {
	return canSay({ key, args }) ? say(key, args, writeCards) : (message ?? reason ?? words ?? help ?? "");
}

/** What to show for a request's outcome: nothing, unless it was refused. @param {P.Error | null} refusal */
export const sayRefusal = (refusal) => (refusal ? sayServerText(refusal) : "");

/** A message with an element in the place of one variable.
 * @param {string} key @param {string} name @param {unknown} element @param {Args} args */
export function sayAround(key, name, element, args = {}) {
	const [before, after] = say(key, { ...args, [name]: PLACEHOLDER }).split(PLACEHOLDER);
	return [before, element, after];
}

/** @param {string} name @param {any} value @param {WriteCards} writeCards @returns {string | number} */
function variable(name, value, writeCards) {
	if (name.endsWith("card")) return writeCards(value);
	if (name.endsWith("cards")) return writeCards(...value);
	if (name.endsWith("_at")) return dateAndTime(value);
	if (Array.isArray(value)) return listWithAnd(value.map((item) => `${variable("", item, writeCards)}`));
	return value?.key ? say(value.key, value.args, writeCards) : value;
}

/** Whether the language has every phrase in this argument. @param {any} value @returns {boolean} */
function canSay(value) {
	if (Array.isArray(value)) return value.every(canSay);
	if (value?.key === undefined) return true;
	return hasMessage(value.key) && Object.values(value.args ?? {}).every(canSay);
}
