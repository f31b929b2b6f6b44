// Checking a deal against the proof that the server shows when the hand ends. See docs/records.md.
// rummy_client/deal_check.py is its twin, and both must pass tests/vectors/deals.json.

import { commitment, Redeal } from "./redealing.js";

/** @typedef {"checked" | "unchecked" | "failed"} DealCheck */

/** @typedef {object} Sighting A hand in play, as this device was shown it at one moment.
 * @property {P.Event[]} events
 * @property {{seat: number, cards: string[]} | null} own */

/** @typedef {object} DealNote
 * @property {string | null} commitment If it was seen before the deal.
 * @property {string} entropy The bytes that we chose once we had seen it.
 * @property {boolean} wasRedrawn Whether the server had shown another commitment for the same deal.
 * @property {Sighting[]} sightings */

/** @param {P.Rules} rules @param {P.Proof} proof @param {string[][]} held By each seat, at the end.
 * @param {P.Event[]} history @param {DealNote} note @returns {DealCheck} */
export function checkDeal(rules, proof, held, history, note) {
	const isWhole = held.length > 0 && proof.entropy.length === held.length;
	if (!isWhole || ![null, commitment(proof.secret)].includes(note.commitment)) return "failed";
	const redeal = new Redeal(rules, proof);
	if (!redeal.endsAs(held, history) || !note.sightings.every((seen) => redeal.explains(seen)))
		return "failed";
	const isMine = note.commitment && !note.wasRedrawn && proof.entropy.includes(note.entropy);
	return isMine ? "checked" : "unchecked";
}
