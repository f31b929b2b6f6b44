// Dates and times, in the language on show and the device's own time zone. Each takes a Unix time.

import { language } from "./language.js";

/** @param {Intl.DateTimeFormatOptions} parts */
const withParts = (parts) => (/** @type {number} */ unixTime) =>
	new Intl.DateTimeFormat(language.locale, parts).format(1000 * unixTime);

export const date = withParts({ dateStyle: "medium" });
export const timeOfDay = withParts({ timeStyle: "short" });
export const dateAndTime = withParts({ dateStyle: "medium", timeStyle: "short" });

// With no year, for a time that is near.
export const day = withParts({ month: "short", day: "numeric" });
export const dayInUtc = withParts({ month: "short", day: "numeric", timeZone: "UTC" });
export const monthInUtc = withParts({ month: "short", timeZone: "UTC" });
export const dayAndTime = withParts({ month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
