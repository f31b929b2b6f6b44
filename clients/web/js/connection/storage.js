// What this browser remembers, and the random bytes that it makes up.

/** Stands in where a browser refuses storage. @type {Map<string, unknown>} */
const unsaved = new Map();

/** @template T @param {string} key @param {T} otherwise @returns {T} */
export function load(key, otherwise) {
	if (unsaved.has(key)) return /** @type {T} */ (unsaved.get(key)) ?? otherwise;
	try {
		return JSON.parse(localStorage[`rummy ${key}`]) ?? otherwise;
	} catch {
		return otherwise;
	}
}

/** @param {string} key @param {unknown} value Null forgets it. */
export function save(key, value) {
	try {
		if (value === null) localStorage.removeItem(`rummy ${key}`);
		else localStorage[`rummy ${key}`] = JSON.stringify(value);
		unsaved.delete(key);
	} catch {
		unsaved.set(key, value);
	}
}

/** The latest first. @returns {import("./saved-seats.js").SavedSeat[]} */
export const savedSeats = () => load("seats", []);

export const randomHex = () => toHex(crypto.getRandomValues(new Uint8Array(16)));

/** @param {Iterable<number>} bytes */
export const toHex = (bytes) => [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
