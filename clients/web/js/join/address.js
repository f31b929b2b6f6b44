// Keeping the browser's address and the screen about the same table.
import { playing } from "../account/playing.js";
import { layersInHistory } from "../shared/back-button.js";
import { linkTo, readDeviceLink, readLink } from "./links.js";

/** The table that this page is about, or null on the first screen. @type {string | null} */
let shownCode = null;

/** A proxy may serve the page from a folder, whose own name could hold "/r/". */
const ownPath = () => location.pathname.slice(new URL(document.baseURI).pathname.length - 1);

/** What the address leads to, or null for the first screen. */
function linkInAddress() {
	if (!/^\/r\//i.test(ownPath())) return null;
	return { ...readLink(ownPath() + location.hash), as: new URLSearchParams(location.search).get("as") };
}

/** On a television's address, the table's code, which may be empty. Otherwise null. */
export function televisionCode() {
	const [isTelevision, code = ""] = ownPath().match(/^\/tv(?:\/(.*))?$/i) ?? [];
	return isTelevision ? readLink(`/r/${code}`).code : null;
}

/** On a practice's address, what it leads to: "today", or a link's secret, which may be damaged. Otherwise null. */
export function dealInAddress() {
	const [isDeal, secret = ""] = ownPath().match(/^\/deal(?:\/([^/]*)\/?)?$/i) ?? [];
	return isDeal ? secret : null;
}

/** The link for adding a device that the page was opened with, if any. It leaves the address and the tab's history. */
export function takeDeviceLink() {
	if (!/^\/me\/?$/.test(ownPath())) return null;
	const link = readDeviceLink(location.hash) ?? "/me";
	history.replaceState(null, "", document.baseURI);
	return link;
}

/** Call this once. It returns the link that the page was opened with, and takes its token out of sight. */
export function startFromAddress() {
	const link = linkInAddress();
	shownCode = link?.code ?? null;
	if (link) replaceEntry(history.state, linkTo(link.code, link.isToWatch ? "watch" : null, link.as));

	// Back, Forward and a link that differs only after the # all change the address without a load.
	addEventListener("popstate", () => {
		const next = linkInAddress();
		if ((next?.code ?? null) !== shownCode || next?.token) location.reload();
	});
	return link;
}

/** So that a reload comes back to the same table, and the same seat. @param {P.Welcome} welcome */
export function showInAddress({ code, token }) {
	// A practice is among no saved seats, so only this entry of the history leads back to it.
	if (dealInAddress() !== null)
		return history.replaceState({ ...history.state, code, token, usedBy: playing }, "");
	const address = linkTo(code, token ? null : "watch");
	if (shownCode !== null) replaceEntry({ ...history.state, token }, address);
	else if (layersInHistory() > 0) history.replaceState({ token }, "", address);
	else history.pushState({ token }, "", address);
	shownCode = code;
}

/** So that a reload finds them, even if the browser's storage has gone meanwhile. @param {string} person */
export function notePersonOfThisTab(person) {
	if (person !== seatOfThisTab().person) history.replaceState({ ...history.state, person }, "");
}

/** What this tab held before a reload. @returns {{token?: string | null, person?: string, code?: string, usedBy?: string | null}} */
export const seatOfThisTab = () => history.state ?? {};

/** Only if it differs: any change to the history can cancel a step back that is under way.
 * @param {{token?: string | null} | null} state @param {string} address */
function replaceEntry(state, address) {
	const isSame = address === location.href && (state?.token ?? null) === (seatOfThisTab().token ?? null);
	if (!isSame) history.replaceState(state, "", address);
}
