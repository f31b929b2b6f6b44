// What the server promised before a deal and showed after it, and whether it kept its word. See docs/records.md.

import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { agreesWithProof, agreesWithSight } from "./redealing.js";

/** @typedef {"checked" | "unchecked" | "failed"} Verdict */

/** @typedef {Omit<P.Recap, "type" | "proof"> & {proof: P.Proof | null}} Recap A finished hand. */

/** @typedef {object} Pledge What was settled before one deal.
 * @property {string} hash The server's commitment.
 * @property {string} entropy The bytes that we chose once we had seen it.
 * @property {boolean} redrawn Whether the server had shown another hash for the same deal.
 * @property {boolean} [isSent] Whether the server has taken those bytes. */

/** @typedef {object} Sight A hand in play, as this device was shown it at one moment.
 * @property {P.Event[]} events
 * @property {{seat: number, cards: string[]} | null} own */

const MOST_LATER_SIGHTS = 3;

/** The first sight stays. A later one goes once another tells all that it did, and more.
 * @param {Sight[]} sights @param {Sight} latest */
export function withSight([first, ...later], latest) {
	if (!first) return [latest];
	const isRetold = (/** @type {Sight} */ { events }) =>
		JSON.stringify(events) === JSON.stringify(latest.events.slice(0, events.length));
	return [first, ...[...later.filter((sight) => !isRetold(sight)), latest].slice(-MOST_LATER_SIGHTS)];
}

/** @param {Recap} recap @param {Pledge | undefined} pledge @param {Sight[]} sights @returns {Verdict | null} */
export function verdictOn({ proof, rules, final, events }, pledge, sights) {
	if (!proof) return null;
	const hash = bytesToHex(sha256(hexToBytes(proof.secret)));
	const isOtherSecret = !!pledge && pledge.hash !== hash;
	const isOtherDeal = !sights.every((sight) => agreesWithSight(rules, proof, final, sight));
	if (isOtherSecret || isOtherDeal || !agreesWithProof(rules, proof, final, events)) return "failed";
	const hadPart = pledge && !pledge.redrawn && proof.entropy.includes(pledge.entropy);
	return hadPart ? "checked" : "unchecked";
}
