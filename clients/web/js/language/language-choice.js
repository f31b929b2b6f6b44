// Which language this tab is in: the one that its person chose, or else their browser's.

import { registerWorker } from "../connection/service-worker.js";
import { load, loadHere, save, saveHere } from "../connection/storage.js";
import { fetchLanguage, language, speak } from "./language.js";
import { say } from "./say.js";

/** Those that the server has. @type {{tag: string, name: string, defaultName: string}[]} */
export const LANGUAGES = JSON.parse(
	document.querySelector("meta[name=languages]")?.getAttribute("content") ?? "",
);

/** The server has marked the page with the best of them for this browser. */
export const BROWSERS_LANGUAGE = document.documentElement.lang;

/** The choice last in force here. It serves until the server has said who is playing, and for someone new. */
const LATEST_CHOICE = "latest language";

/** A choice made away from a table, where whoever sits down next may not be who last played.
 * It is in force until then, and becomes theirs. */
const UNCLAIMED_CHOICE = "unclaimed language";

/** @typedef {import("../connection/session.js").Session} Session */

/** @returns {{choice: string | null} | null} */
const unclaimed = () => /** @type {any} */ (loadHere(UNCLAIMED_CHOICE));

const isInOwnSeat = (/** @type {Session} */ { state, people }) => !!state && !!people.seatOwner;

/** A tag, or null for the browser's language. @param {Session} [session] */
export function languageChoice(session) {
	const isOwnKnown = session?.people.isKnown && session.people.current;
	const own = isOwnKnown ? load("language", null) : loadHere(LATEST_CHOICE);
	const { choice } = (session && isInOwnSeat(session) ? null : unclaimed()) ?? { choice: own };
	// Another client may have written anything.
	return LANGUAGES.find(({ tag }) => tag === choice)?.tag ?? null;
}

/** @param {string | null} choice @param {Session} session */
export function chooseLanguage(choice, session) {
	if (isInOwnSeat(session)) save("language", choice);
	else saveHere(UNCLAIMED_CHOICE, { choice });
}

/** For whoever has just turned out to be playing. Someone new here keeps the language that was on show.
 * @param {boolean} isNewHere */
export function claimLanguage(isNewHere) {
	const made = unclaimed();
	const latest = loadHere(LATEST_CHOICE);
	if (made) save("language", made.choice);
	else if (isNewHere && latest && load("language", null) === null) save("language", latest);
	dropUnclaimedLanguage();
}

export const dropUnclaimedLanguage = () => saveHere(UNCLAIMED_CHOICE, null);

let wanted = BROWSERS_LANGUAGE;

/** Resolves to false if its catalogue could not be fetched. @param {string | null} choice */
export async function showLanguage(choice) {
	saveHere(LATEST_CHOICE, choice);
	const tag = choice ?? BROWSERS_LANGUAGE;
	wanted = tag;
	if (tag === language?.tag) return true;
	const fetched = await fetchLanguage(tag);
	if (tag !== wanted) return true;
	if (!fetched) return false;
	speak(fetched);
	document.documentElement.lang = tag;
	document.documentElement.dir = say("page-direction");
	document.title = say("page-title");
	registerWorker(tag);
	return true;
}

/** The name that the page gives, in any language, to someone who goes straight to the bots. @param {string} name */
export const isDefaultName = (name) => LANGUAGES.some(({ defaultName }) => defaultName === name);
