// Reading a table's code, and a seat's token, out of whatever was typed, pasted or followed.

/** @typedef {{code: string, token: string | null, isToWatch: boolean}} Link */

const TABLE_LINK = /\/r\/([^/?#\s]*)[^#\s]*(?:#(\S*))?/i;
/** A code among other words, perhaps with a gap in its middle. */
const CODE = /\b[2-9ACDEFHJKMNPQRTVWXY]{3}[- ]?[2-9ACDEFHJKMNPQRTVWXY]{3}\b/;
/** Apps add fragments of their own, and each one that we sent would count as a wrong guess. */
const TOKEN = /^[\w-]{32}/;

/** @param {string} text @returns {Link} */
export function readLink(text) {
	const link = text.match(TABLE_LINK);
	if (!link) return { code: codeIn(text), token: null, isToWatch: false };
	const [, path, fragment = ""] = link;
	return {
		code: codeIn(path.replace(/%[0-9a-f]{2}/gi, " ")),
		token: fragment.match(TOKEN)?.[0] ?? null,
		isToWatch: /^watch\b/.test(fragment),
	};
}

/** @param {string} code @param {string | null} fragment */
export function linkTo(code, fragment = null) {
	const address = new URL(`r/${code}`, document.baseURI);
	address.hash = fragment ?? "";
	return address.href;
}

/** With no code to be found, all the letters and digits: the server says what is wrong with them.
 * @param {string} text */
function codeIn(text) {
	// Capitals first, as a word such as "thread" could be a code too.
	const found = text.match(CODE) ?? text.toUpperCase().match(CODE);
	return (found?.[0] ?? text).replace(/[^a-z0-9]/gi, "").toUpperCase();
}
