// What this browser remembers, and the random bytes that it makes up.

const PREFIX = "rummy ";

/** Stands in where a browser refuses storage. @type {Map<string, unknown>} */
const unsaved = new Map();

/** Keeps some keys with the person instead. @type {import("../account/preferences.js").Preferences | undefined} */
let keeper;

/** @param {import("../account/preferences.js").Preferences} preferences */
export function keepElsewhere(preferences) {
	keeper = preferences;
}

/** @template T @param {string} key @param {T} otherwise @returns {T} */
export function load(key, otherwise) {
	const value = keeper?.keeps(key) ? keeper.load(key) : loadHere(key);
	return /** @type {T} */ (value) ?? otherwise;
}

/** It can be loaded at once. Resolves to whether it will outlast this page.
 * @param {string} key @param {unknown} value Null forgets it. */
export async function save(key, value) {
	if (keeper?.keeps(key)) return keeper.save(key, value);
	saveHere(key, value);
	return !unsaved.has(key);
}

/** @param {string} key @returns {unknown} Null if there is none. */
export function loadHere(key) {
	if (unsaved.has(key)) return unsaved.get(key);
	try {
		return JSON.parse(localStorage[PREFIX + key]);
	} catch {
		return null;
	}
}

/** @param {string} key @param {unknown} value */
export function saveHere(key, value) {
	try {
		if (value === null) localStorage.removeItem(PREFIX + key);
		else localStorage[PREFIX + key] = JSON.stringify(value);
		unsaved.delete(key);
	} catch {
		unsaved.set(key, value);
	}
}

/** A mark that outlasts a reload, for this tab alone. Returns whether it was on before.
 * @param {string} key @param {boolean} isOn */
export function markTab(key, isOn) {
	try {
		const wasOn = !!sessionStorage[PREFIX + key];
		sessionStorage[PREFIX + key] = isOn ? "on" : "";
		return wasOn;
	} catch {
		return false;
	}
}

/** Of all that is in the browser's own storage. @returns {string[]} */
export function savedKeys() {
	try {
		const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
		return ours.map((key) => key.slice(PREFIX.length));
	} catch {
		return [];
	}
}

/** The latest first. @returns {import("../join/saved-seats.js").SavedSeat[]} */
export const savedSeats = () => load("seats", []);

export const randomHex = () => toHex(crypto.getRandomValues(new Uint8Array(16)));

/** @param {Iterable<number>} bytes */
export const toHex = (bytes) => [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
