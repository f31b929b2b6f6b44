// The places that this browser might have at a table, and whether one can be opened without asking.

import { SOMEONE_NEW } from "../account/people.js";
import { isPlayersOwn } from "../account/playing.js";
import { isSameName } from "../shared/names.js";
import { seatOfThisTab } from "./address.js";
import { applicationAt } from "./entry.js";
import { seatsAt } from "./saved-seats.js";

/**
 * @typedef {import("./links.js").Link} Link
 * @typedef {import("../account/people.js").People} People
 * @typedef {object} Place Its ways in are tried in this order.
 * @property {string} [token]
 * @property {string} [person] One of the device's people. Only the server knows whether they have a place.
 * @property {import("./entry.js").Application} [application]
 * @property {string | null} [usedBy] Who was `playing` when it was last used.
 * @property {string} [name]
 * @property {boolean} [isFromLink]
 */

/** The people's first, then any others that this browser has, and then the link's.
 * @param {Link} link @param {People} people @returns {Place[]} */
export function placesAt(link, people) {
	const saved = seatsAt(link.code);
	/** @type {Place[]} */
	const peoples = people.all.map(({ id, name }) => {
		const seat = saved.find(({ owner }) => owner === id);
		return { person: id, name, token: seat?.token, usedBy: seat?.usedBy };
	});
	/** @type {Place[]} */
	const others = saved.filter(({ owner }) => !people.withId(owner));

	const application = applicationAt(link.code);
	if (application) {
		const { usedBy, request } = application;
		const { name } = request;
		const own = [...peoples, ...others].find((place) => isSameName(place.name ?? "", name));
		if (own) Object.assign(own, { application, usedBy });
		else others.push({ name, application, usedBy });
	}
	if (link.token && !saved.some(({ token }) => token === link.token)) {
		others.push({ token: link.token, isFromLink: true });
	}

	// Someone who may well have no place here is not worth a question when there is a likelier way in.
	const isShared = peoples.length > 1;
	const hasLikelier = !!link.token || (isShared ? link.isToWatch : others.length > 0);
	const isWorthOffering = (/** @type {Place} */ place) =>
		!hasLikelier || place.token || place.application || place.person === link.as;
	return [...peoples.filter(isWorthOffering), ...others];
}

/** The place to open without asking, if there is one. Anyone might be holding a shared device.
 * @param {Place[]} places @param {Link} link @param {People} people @returns {Place | undefined} */
export function obviousAmong(places, link, people) {
	const isOwn = (/** @type {Place} */ place) => isPlayersOwn(place, people.all);
	const wasWatching = link.isToWatch && seatOfThisTab().token === null;
	if (wasWatching || (link.as === SOMEONE_NEW && people.isSomeoneNew)) return places.find(isOwn) ?? {};
	const meant = meantAmong(places, link, people);
	return meant && (meant.isFromLink || isOwn(meant)) ? meant : undefined;
}

/** The place that the address, or this tab's history, leads to.
 * @param {Place[]} places @param {Link} link @param {People} people */
function meantAmong(places, link, people) {
	if (link.as) return places.find(({ person }) => person === link.as);
	const earlier = seatOfThisTab();
	if (earlier.token && !link.token) {
		const byToken = places.find(({ token }) => token === earlier.token);
		return byToken ?? places.find(({ person }) => person && person === earlier.person);
	}
	return places.length === 1 && (people.all.length < 2 || link.token) ? places[0] : undefined;
}
