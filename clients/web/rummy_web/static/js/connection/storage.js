// What this browser remembers: seats, a name and preferences.

/** @typedef {{code: string, token: string, players: string, over: boolean, at: number}} SavedSeat */

/** Stands in where a browser refuses storage. @type {Map<string, unknown>} */
const unsaved = new Map();
const KEPT_FOR = 90 * 24 * 3600 * 1000;

/** @template T @param {string} key @param {T} otherwise @returns {T} */
export function load(key, otherwise) {
	try {
		return /** @type {T} */ (unsaved.get(key)) ?? JSON.parse(localStorage[`rummy ${key}`]) ?? otherwise;
	} catch {
		return otherwise;
	}
}

/** @param {string} key @param {unknown} value */
export function save(key, value) {
	try {
		if (value === null) localStorage.removeItem(`rummy ${key}`);
		else localStorage[`rummy ${key}`] = JSON.stringify(value);
	} catch {
		unsaved.set(key, value);
	}
}

export const savedSeats = () => load("seats", /** @type {SavedSeat[]} */ ([]));

/** @param {string} code @param {SavedSeat | null} seat */
export function saveSeat(code, seat) {
	const others = savedSeats().filter((other) => other.code !== code);
	const stale = others.filter((other) => Date.now() - other.at > KEPT_FOR);
	for (const gone of [...stale.map((other) => other.code), ...(seat ? [] : [code])]) {
		for (const kind of ["deal", "order", "key"]) save(`${kind} ${gone}`, null);
	}
	save("seats", [...(seat ? [seat] : []), ...others.filter((other) => !stale.includes(other))]);
}

/** Leaves alone a seat that another tab has since saved at the same table. @param {string} token */
export function forgetToken(token) {
	const seat = savedSeats().find((saved) => saved.token === token);
	if (seat) saveSeat(seat.code, null);
}

export const randomHex = () => toHex(crypto.getRandomValues(new Uint8Array(16)));

/** @param {Iterable<number>} bytes */
export const toHex = (bytes) => [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
