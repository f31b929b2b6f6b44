// What the server promised before each deal, and whether it kept its word. See docs/records.md.

import { agreesWithProof } from "./redeal.js";
import { fromHex, sha256, toBytes } from "./sha256.js";
import { load, randomHex, save, toHex } from "./storage.js";

/** @typedef {"checked" | "unchecked" | "failed"} Verdict */

/** @typedef {object} Pledge What was settled before one deal.
 * @property {string} hash The server's commitment.
 * @property {string} entropy The bytes that we chose once we had seen it.
 * @property {boolean} redrawn Whether the server had shown another hash for the same deal. */

/** @typedef {object} Notes
 * @property {string} hand The game and the hand that we saw last. A lobby is its game's hand 0.
 * @property {Pledge} promised For that hand.
 * @property {Pledge} coming For the one after it. */

/** @type {Pledge} */
const NO_PLEDGE = { hash: "", entropy: "", redrawn: false };

/** A watcher's notes are not worth storing. @type {Notes} */
let watchersNotes = { hand: "", coming: NO_PLEDGE, promised: NO_PLEDGE };

/** Give it every state. A player's notes are stored, so a reload loses no check.
 * @param {P.State} state @param {P.Event[]} events The hand so far. */
export function witness(state, events) {
	const key = `deal ${state.room.code}`;
	const isPlayer = !!state.you || state.next_seat !== null;
	const notes = updated(isPlayer ? load(key, watchersNotes) : watchersNotes, state);
	if (isPlayer) save(key, notes);
	else watchersNotes = notes;
	return { entropy: notes.coming.entropy, verdict: verdictOn(state, events, notes.promised) };
}

/** @param {Notes} notes @param {P.State} state @returns {Notes} */
function updated(notes, { room, game }) {
	const hand = game ? `${room.games} ${game.hand}` : `${room.games + 1} 0`;
	const isSameHand = hand === notes.hand;
	let { promised, coming } = notes;
	if (game && !isSameHand) {
		const sawHandBefore = notes.hand === `${room.games} ${game.hand - 1}`;
		promised = sawHandBefore ? coming : NO_PLEDGE;
	}
	if (room.next_deal !== coming.hash) {
		// A server that draws secret after secret for one deal could pick the deck that it likes.
		coming = { hash: room.next_deal, entropy: randomHex(), redrawn: isSameHand };
	}
	return { hand, promised, coming };
}

/** Null until the hand is over.
 * @param {P.State} state @param {P.Event[]} events @param {Pledge} pledge @returns {Verdict | null} */
function verdictOn({ room, game }, events, pledge) {
	const { proof, rules } = room;
	if (!proof || !game) return null;
	const hash = toHex(toBytes(sha256(fromHex(proof.secret))));
	const isOtherSecret = pledge.hash !== "" && pledge.hash !== hash;
	if (isOtherSecret || !agreesWithProof(rules, proof, game, events)) return "failed";
	const hadPart = pledge.hash !== "" && !pledge.redrawn && proof.entropy.includes(pledge.entropy);
	return hadPart ? "checked" : "unchecked";
}
