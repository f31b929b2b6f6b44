// The places that this browser might have at a table, and whether one can be opened without asking.

import { seatOfThisTab } from "./address.js";
import { applicationAt } from "./entry.js";
import { SOMEONE_NEW } from "./people.js";
import { seatsAt } from "./saved-seats.js";

/**
 * @typedef {import("./links.js").Link} Link
 * @typedef {import("./people.js").People} People
 * @typedef {object} Place Its ways in are tried in this order.
 * @property {string} [token]
 * @property {string} [person] One of the device's people. Only the server knows whether they have a place.
 * @property {import("./entry.js").Application} [application]
 * @property {string} [name]
 * @property {boolean} [isFromLink]
 */

/** The people's first, then any others that this browser has, and then the link's.
 * @param {Link} link @param {People} people @returns {Place[]} */
export function placesAt(link, people) {
	const saved = seatsAt(link.code);
	/** @type {Place[]} */
	const peoples = people.all.map(({ id, name }) => {
		const token = saved.find(({ owner }) => owner === id)?.token;
		return { person: id, name, token };
	});
	/** @type {Place[]} */
	const others = saved.filter(({ owner }) => !people.withId(owner));

	const application = applicationAt(link.code);
	if (application) {
		const { name } = application.request;
		const applicant = people.named(name);
		const own = [...peoples, ...others].find((place) => place.name === (applicant?.name ?? name));
		if (own) own.application = application;
		else others.push({ name, application });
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
	if (link.as === SOMEONE_NEW) return places.find(({ person, token }) => !person && !token) ?? {};
	if (link.as) return places.find(({ person }) => person === link.as);
	const earlier = seatOfThisTab();
	if (earlier.token && !link.token) {
		const byToken = places.find(({ token }) => token === earlier.token);
		return byToken ?? places.find(({ person }) => person && person === earlier.person);
	}
	return places.length === 1 && (people.all.length < 2 || link.token) ? places[0] : undefined;
}
