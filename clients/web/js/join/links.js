// Reading a table's code, a seat's token or a device's link out of whatever was typed, pasted or followed.

import { westernised } from "../language/typed.js";

/** @typedef {{code: string, token: string | null, isToWatch: boolean, as?: string | null}} Link `as` is a person's id. */

const TABLE_LINK = /\/r\/([^/?#\s]*)[^#\s]*(?:#(\S*))?/i;
/** What could be a code among other words: two halves, and any gap between. These can overlap. */
const CODES = /\b(?=([2-9ACDEFHJKMNPQRTVWXY]{3})(\W{0,3})([2-9ACDEFHJKMNPQRTVWXY]{3})\b)/gi;
/** Apps add fragments of their own, and each one that we sent would count as a wrong guess. */
const TOKEN = /^[\w-]{32}/;
/** Whole, or cut short, in which case the server says so. */
const DEVICE_LINK = /\b[0-9a-f]{48}\b|\/me\/?(#\w{0,47})?(?![\w#/])/i;

/** @param {string} text @returns {Link} */
export function readLink(text) {
	const link = text.match(TABLE_LINK);
	if (!link) return { code: codeIn(westernised(text)), token: null, isToWatch: false };
	const [, path, fragment = ""] = link;
	return {
		code: codeIn(path.replace(/%[0-9a-f]{2}/gi, " ")),
		token: fragment.match(TOKEN)?.[0] ?? null,
		isToWatch: /^watch\b/.test(fragment),
	};
}

/** The part that the server needs of a link for adding a device, if this is one. @param {string} text */
export const readDeviceLink = (text) => text.match(DEVICE_LINK)?.[0] ?? null;

/** All that follows the folder of a link to a deal, if this is one. The server reads it. @param {string} text */
export const readDealLink = (text) =>
	text.replace(/\s/g, "").match(/(?:\/deal\/|^(?=[0-9a-f]{24}$))(\w*)/i)?.[1] ?? null;

/** @param {string} code @param {string | null} fragment @param {string | null} as */
export function linkTo(code, fragment = null, as = null) {
	const address = new URL(`r/${code}`, document.baseURI);
	if (as) address.searchParams.set("as", as);
	address.hash = fragment ?? "";
	return address.href;
}

/** The server's rule, `read_code` in rummy_protocol/codes.py. tests/vectors/codes.json holds them together.
 * With no code to be found, all the letters and digits: the server says what is wrong with them.
 * @param {string} text */
function codeIn(text) {
	const found = [...text.matchAll(CODES)].sort((one, other) => likeness(one) - likeness(other)).at(-1);
	return (found ? found[1] + found[3] : text).replace(/[^a-z0-9]/gi, "").toUpperCase();
}

/** "thread" and "hey are" could be codes too. @param {RegExpMatchArray} found */
function likeness([, first, gap, second]) {
	const isMixed = (/** @type {string} */ half) => /\d/.test(half) && /\D/.test(half);
	const isInCapitals = /^[^a-z]*[A-Z][^a-z]*$/.test(first + second);
	return [isMixed(first), isMixed(second), isInCapitals, !/\s/.test(gap)].filter(Boolean).length;
}
