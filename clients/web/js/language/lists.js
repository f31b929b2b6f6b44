// Texts side by side. Each is set apart, so that one written the other way can't reorder the rest.

import { format, language } from "./language.js";

/** @param {unknown} text */
const isolated = (text) => `\u2068${text}\u2069`;

/** For cards and signed numbers, which go the same way in every language. @param {string[]} items */
export function leftToRight(...items) {
	if (format("page-direction") === "ltr") return items.join(" ");
	return `\u2066${items.map(isolated).join(" ")}\u2069`;
}

/** As in "Ada, Bo and Cy". @param {string[]} items */
export const listWithAnd = (items) => list(items, "long", isolated);

/** As in "Ada, Bo, Cy". @param {string[]} items */
export const listWithCommas = (items) => list(items, "narrow", isolated);

/** The same for a screen reader, which needs no marks. @param {string[]} items */
export const listToSpeak = (items) => list(items, "narrow", String);

/** As in "you · host", without those that are empty. @param {unknown[]} notes */
export const withDots = (notes) => notes.filter(Boolean).map(isolated).join(" · ");

/** They are slow to make, and every card's name needs one. @type {Record<string, Intl.ListFormat>} */
const formats = {};

/** Items are marked afterwards, since Spanish chooses its "and" by the next one's first letter.
 * @param {string[]} items @param {"long" | "narrow"} style @param {(item: string) => string} mark */
function list(items, style, mark) {
	// British lists have no comma before their "and".
	const locale = language.tag === "en" ? "en-GB" : language.tag;
	const key = `${locale} ${style}`;
	formats[key] ??= new Intl.ListFormat(locale, { style });
	const parts = formats[key].formatToParts(items);
	return parts.map(({ type, value }) => (type === "element" ? mark(value) : value)).join("");
}
