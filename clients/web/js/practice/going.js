// To a practice and back. It has an address of its own, so Back leaves it, and a reload does not.

import { markTab } from "../connection/storage.js";
import { layersInHistory, leaveFor } from "../shared/back-button.js";

const MARK = "going to practise";

/** @param {string} secret */
export const linkToDeal = (secret) => new URL(`deal/${secret}`, document.baseURI).href;

/** @param {string} secret */
export function goToPractice(secret) {
	markTab(MARK, true);
	leaveFor(linkToDeal(secret));
}

/** Whether the player has come this moment from another of our screens. Call it once. */
export function noteArrival() {
	const hasJustCome = markTab(MARK, false);
	history.replaceState({ hasWayBack: hasJustCome, ...history.state }, "");
	return hasJustCome;
}

/** The same deal or position once more, in this one's place. */
export function startOver() {
	markTab(MARK, true);
	history.replaceState({ hasWayBack: !!history.state?.hasWayBack, isRepeat: true }, "");
	location.reload();
}

export function leavePractice() {
	if (history.state?.hasWayBack) history.go(-1 - layersInHistory());
	else leaveFor(document.baseURI);
}
