// All that is kept of the guided hand: this tab's step, for a reload, and whether it has been tried.

import { load, save, savedSeats } from "../connection/storage.js";
import { hasPlayedSolo } from "../home/solo-choice.js";

/** Read at once, as a reload is about to drop the entry in the history. @type {number | undefined} */
export const stepBeforeReload = history.state?.tutorial;

/** @param {number} at */
export function noteStep(at) {
	// With no layer, the guided hand was closed while this step was on its way.
	if (history.state?.layers) history.replaceState({ ...history.state, tutorial: at }, "");
}

export const noteTaught = () => save("taught", true);

/** @param {import("../account/people.js").People} people */
export function isNewcomer(people) {
	const hasPlayed = people.all.length > 0 || savedSeats().length > 0 || hasPlayedSolo();
	return !hasPlayed && !load("taught", false);
}
