// Who is playing on this device, and the rule that a page shows nobody else's seat.
//
// Only something that a person does changes who is playing. An address, an entry in the history and an
// open tab can all be older than that, so none of them has a say.

import { loadHere, saveHere } from "../connection/storage.js";

const KEY = "playing";

const onThisDevice = () => /** @type {string | null} */ (loadHere(KEY));

/** A person's id, one made up for someone who is no person here, or null if nobody has said. */
export let playing = onThisDevice();
let hasAskedForSeat = false;
let isClosed = false;

/** Every other tab follows. @param {string} id */
export function notePlaying(id) {
	playing = id;
	saveHere(KEY, id);
}

export function noteAskingForSeat() {
	hasAskedForSeat = true;
}

/** Whether it may be opened without asking. If storage has been erased, the server knows who was chosen last.
 * @param {import("../join/places.js").Place} place @param {P.PersonView[]} people */
export function isPlayersOwn({ person, usedBy }, people) {
	if (playing === null) return !person || person === people[0].id;
	return person === playing || usedBy === playing;
}

/** Catches up with other tabs. False if this page was someone else's, and is starting over. */
export function followDevice() {
	const latest = onThisDevice() ?? playing;
	if (isClosed) return false;
	if (hasAskedForSeat && latest !== playing) {
		closePage();
		location.reload();
		return false;
	}
	playing = latest;
	return true;
}

/** At once, since the next page may be slow to come. Closing each dialog in turn would move the history. */
export function closePage() {
	isClosed = true;
	document.body.replaceWith(document.createElement("body"));
}

/** Call this once. @param {() => void} changed */
export function watchForSwitches(changed) {
	// A tab that was frozen may be shown before it hears of the storage.
	for (const type of ["storage", "visibilitychange"]) {
		addEventListener(type, () => {
			const before = playing;
			if (followDevice() && playing !== before) changed();
		});
	}
	// Back and Forward show a cached page before any of its code runs, so it is put away empty.
	addEventListener("pagehide", (event) => event.persisted && closePage());
	addEventListener("pageshow", (event) => event.persisted && location.reload());
}
