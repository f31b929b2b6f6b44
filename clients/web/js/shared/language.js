// The Fluent catalogue: loading it, and formatting its messages. Screens use say.js.

import { FluentBundle, FluentResource } from "@fluent/bundle";

export const LANGUAGE = "en";
/** British lists have no comma before their "and". */
const LIST_LOCALE = "en-GB";

/** Fluent isolates every variable, but a number with no sign can't reorder a sentence. */
const ISOLATED_NUMBER = /\u2068(\d[\d,.]*)\u2069/g;

const bundle = new FluentBundle(LANGUAGE);
const andList = new Intl.ListFormat(LIST_LOCALE);
const plainList = new Intl.ListFormat(LIST_LOCALE, { type: "unit", style: "short" });

/** Resolves to whether the catalogue came. Nothing can be said before it has. */
export async function loadCatalogue() {
	try {
		const response = await fetch(new URL(`${LANGUAGE}.ftl`, document.baseURI));
		bundle.addResource(new FluentResource(await response.text()));
	} catch {
		return false;
	}
	// A proxy's error page parses too, as a catalogue with no messages.
	return hasMessage("page-title");
}

/** @param {string} key */
export const hasMessage = (key) => bundle.hasMessage(key);

/** A mistake is reported as an uncaught error would be, but the page goes on with what it can say.
 * @param {string} key @param {Record<string, string | number>} variables */
export function format(key, variables = {}) {
	const pattern = bundle.getMessage(key)?.value;
	const errors = pattern ? [] : [new Error("No such message")];
	const text = pattern ? bundle.formatPattern(pattern, variables, errors) : key;
	for (const error of errors) reportError(new Error(`${key}: ${error.message}`));
	return text.replace(ISOLATED_NUMBER, "$1");
}

/** In the device's own time zone, and its own order of day and month. @param {number} unixTime */
export const dateAndTime = (unixTime) =>
	new Date(1000 * unixTime).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

/** With no year, for a time that is near. @param {number} unixTime */
export const dayAndTime = (unixTime) =>
	new Date(1000 * unixTime).toLocaleString(undefined, {
		month: "short",
		day: "numeric",
		hour: "numeric",
		minute: "2-digit",
	});

/** As in "Ada, Bo and Cy". Each item is isolated, as a variable is. @param {string[]} items */
export const listWithAnd = (items) => andList.format(items.map((item) => `\u2068${item}\u2069`));

/** As in "Ada, Bo, Cy". @param {string[]} items */
export const listWithCommas = (items) => plainList.format(items);
