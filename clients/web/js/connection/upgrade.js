// Noticing that the server has another version of the page, and reloading when that loses nothing.

import { savedSeats } from "./storage.js";
import { askServer, OWN_VERSION } from "./version.js";

/** @typedef {import("./session.js").Session} Session */

// All in milliseconds.
const MINUTE = 60 * 1000;
const CHECK_EVERY = 5 * MINUTE;
const LOOK_FOR_A_MOMENT_EVERY = 1000;
const HANDS_OFF_FOR = 3000;
const FIRST_PAUSE_BETWEEN_RELOADS = 10 * MINUTE;
const RELOADS_COUNT_FOR = 24 * 60 * MINUTE;

/** Servers of two versions may share an address for a while. A reload then could mix their files. */
const ANSWERS_THAT_MUST_AGREE = 8;
const RELOADS_KEY = "rummy reloads";

export class Upgrade {
	#lastTouchedAt = 0;
	#isChecking = false;

	/** @param {Session} session */
	constructor(session) {
		this.session = session;
		const noteTouch = () => {
			this.#lastTouchedAt = Date.now();
		};
		for (const type of ["pointerdown", "pointermove", "touchmove", "keydown", "wheel"]) {
			addEventListener(type, noteTouch, { capture: true, passive: true });
		}
		// The socket may last through an upgrade, if it is to a server that was upgraded first.
		setInterval(() => this.check(), CHECK_EVERY);
	}

	async check() {
		if (this.#isChecking) return;
		this.#isChecking = true;
		const { version } = await askServer();
		if (version && version !== OWN_VERSION && mayReload()) await this.#reloadFor(version);
		this.#isChecking = false;
	}

	/** Gives up unless the address has settled on this version. @param {string} version */
	async #reloadFor(version) {
		do {
			await this.#goodMoment();
			// Asked last of all, so that the reload does not land on a server that has gone down.
			if (!(await isServedEveryTime(version))) return;
		} while (!this.#isGoodMoment());
		if (noteReload()) location.reload();
	}

	async #goodMoment() {
		while (!this.#isGoodMoment()) {
			await new Promise((wake) => setTimeout(wake, LOOK_FOR_A_MOMENT_EVERY));
		}
	}

	#isGoodMoment() {
		const isInUse = Date.now() - this.#lastTouchedAt < HANDS_OFF_FOR;
		if (isInUse || document.querySelector("dialog[open]") || !this.session.connection.isIdle) return false;
		return this.session.state ? isRoomAtRest(this.session) : isDoorAtRest(this.session);
	}
}

/** Whether a reload would come back to the same seat, with nothing missing. @param {Session} session */
function isRoomAtRest({ state, welcome, conversation, handovers }) {
	const isPlayingHand = !!state?.you && !!state.game && !state.game.tallies;
	const isTyping = conversation.draft !== "" || holdsText(document.activeElement);
	const isSeatSaved = !welcome?.token || savedSeats().some((seat) => seat.token === welcome.token);
	return !isPlayingHand && !isTyping && isSeatSaved && handovers.length === 0;
}

/** Outside a room: no form is filled in, and no answer is awaited or on show. @param {Session} session */
function isDoorAtRest({ connection, entry, people }) {
	const isFilledIn = [...document.querySelectorAll("input")].some(holdsText);
	return !isFilledIn && !connection.entrance && !entry.waiting && !entry.ending && !people.deviceLink;
}

/** @param {Element | null} element */
function holdsText(element) {
	return element instanceof HTMLInputElement && element.type !== "checkbox" && element.value !== "";
}

/** @param {string} version */
async function isServedEveryTime(version) {
	for (let asked = 0; asked < ANSWERS_THAT_MUST_AGREE; asked++) {
		const answer = await askServer();
		if (answer.version !== version) return false;
	}
	return true;
}

/** When this tab has lately reloaded itself, oldest first. @returns {number[]} */
function recentReloads() {
	try {
		/** @type {number[]} */
		const times = JSON.parse(sessionStorage.getItem(RELOADS_KEY) ?? "[]");
		return times.filter((time) => Date.now() - time < RELOADS_COUNT_FOR);
	} catch {
		return [];
	}
}

/** A reload may bring the old code again, from a cache. So each one doubles the wait for the next. */
function mayReload() {
	const reloads = recentReloads();
	const latest = reloads.at(-1);
	if (latest === undefined) return true;
	return Date.now() - latest >= FIRST_PAUSE_BETWEEN_RELOADS * 2 ** (reloads.length - 1);
}

/** False if the browser stores nothing. A reload would then lose the seat, and could go on for ever. */
function noteReload() {
	try {
		localStorage.setItem(RELOADS_KEY, "can be stored");
		localStorage.removeItem(RELOADS_KEY);
		sessionStorage.setItem(RELOADS_KEY, JSON.stringify([...recentReloads(), Date.now()]));
		return true;
	} catch {
		return false;
	}
}
