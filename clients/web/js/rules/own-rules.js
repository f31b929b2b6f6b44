// The rules that a person has named and kept, and those that they chose last.

import { load, save } from "../connection/storage.js";
import { say } from "../language/say.js";
import { isSameName } from "../shared/names.js";

/** @typedef {P.RoomView["options"]} Options Rules, as the options that differ from `classic`. */
/** @typedef {{name: string, options: Options}} KeptRules */

const MOST_KEPT = 8;
/** What is left of one request. */
const MOST_BYTES = 3800;

/** Another client may have written anything. @returns {KeptRules[]} */
export function keptRules() {
	const stored = /** @type {any[]} */ ([load("kept rules", [])].flat());
	return stored.filter((kept) => typeof kept?.name === "string" && kept.options);
}

/** @param {string} name */
const keptBesides = (name) => keptRules().filter((kept) => !isSameName(kept.name, name));

/** In place of any of that name. Says how that went, once it is known.
 * @param {import("../connection/session.js").Session} session @param {KeptRules} rules */
export async function keepRules(session, rules) {
	const all = [...keptBesides(rules.name), rules];
	const asSent = JSON.stringify(JSON.stringify(all));
	const hasRoom = all.length <= MOST_KEPT && new Blob([asSent]).size <= MOST_BYTES;
	if (!hasRoom) {
		session.tell(say("page-too-many-rules"));
		return false;
	}
	const isKept = await save("kept rules", all);
	if (isKept) session.tell(say("page-rules-kept", { name: rules.name }));
	else if (!session.people.current) session.tell(say("page-rules-not-stored"));
	return isKept;
}

/** @param {string} name */
export const deleteRules = (name) => save("kept rules", keptBesides(name));

/** @param {P.RoomView} room */
export const noteLastRules = ({ options, seats }) => save("last rules", { options, seats: seats.length });

/** Resolves to the refusal, if there is one.
 * @param {import("../connection/session.js").Session} session @param {P.Create} request */
export async function createWithLastRules(session, request) {
	const { entry } = session;
	/** @type {{options?: Options, seats?: number}} */
	const last = load("last rules", {});
	const rules = { ...last.options };
	if (!Object.keys(rules).length) return entry.enter(request);

	const losesCalls = request.slow && rules.call_rummy;
	if (losesCalls) rules.call_rummy = false;
	const news = losesCalls ? "page-last-rules-no-calls" : "page-last-rules-used";
	/** @type {[Partial<P.Create>, string][]} */
	const tries = [
		[{ rules }, news],
		[{ rules, seats: session.catalogue?.seats.find((count) => count === last.seats) }, news],
		[{}, "page-last-rules-unsuited"],
	];
	let refusal = null;
	for (const [fields, key] of tries) {
		refusal = await entry.enter({ ...request, ...fields });
		if (!refusal) session.tell(say(key));
		if (refusal?.code !== "bad_rules") break;
	}
	return refusal;
}
