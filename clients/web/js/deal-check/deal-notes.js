// What this device has seen of a table's hands, kept until their results have been read and their deals checked.

import { load, randomHex, save } from "../connection/storage.js";
import { sinceLastTurn } from "../shared/last-turn.js";
import { nameInHand, playedThisHand } from "../shared/names.js";

/**
 * @typedef {import("./deal-check.js").Sighting} Sighting
 * @typedef {Omit<P.Recap, "type" | "proof"> & {proof: P.Proof | null, final: P.Score}} Recap A finished hand.
 * @typedef {{hash: string, entropy: string, redrawn: boolean, isSent?: boolean}} Pledge
 *   A `DealNote` as it stands before the deal, under the names that browsers have stored.
 * @typedef {{game: number, hand: number}} Place A lobby is its game's hand 0.
 * @typedef {Place & {coming: Pledge, sights: Sighting[]}} Note
 *   `coming` is for the deal that follows this hand.
 * @typedef {{notes: Note[], nextToRead: Place, keepsResults?: boolean}} Pages
 *   Results are kept at a slow table, and after it goes live until they have been read.
 */

const MOST_NOTES = 8;
const MOST_LATER_SIGHTINGS = 3;
/** Stands for a game's last hand, where we don't know how many it had. */
export const LAST_HAND = -1;

export class Notebook {
	/** @type {Pages} */
	#pages = { notes: [], nextToRead: { game: 1, hand: 1 } };
	/** @type {P.State | null} */
	#state = null;
	/** Hands that ended before our eyes, which need no fetching. @type {Recap[]} */
	#witnessed = [];

	/** Give it every state. @param {P.State} state @param {P.Event[]} events The hand so far. */
	witness(state, events) {
		const { room, game, you } = state;
		const here = placeOf(state);
		if (room.code !== this.#state?.room.code) {
			this.#pages = { notes: [], nextToRead: firstToRead(state, events) };
			this.#witnessed = [];
		}
		this.#state = state;
		this.#change((pages) => {
			const note = noteFor(pages, here, room.next_deal);
			if (game && !game.tallies) {
				note.sights = withSighting(note.sights, { events, own: you && { seat: you.seat, cards: you.cards } });
			}
			if (game?.winners) carryToNextGame(pages, here);
			pages.keepsResults = room.slow || (pages.keepsResults && isBefore(pages.nextToRead, here));
			// At a live table, a result is on show until everyone is ready.
			if (!pages.keepsResults) pages.nextToRead = { game: here.game, hand: here.hand || 1 };
			pages.notes = pages.notes.filter((kept) => isNeeded(kept, here) || isNeeded(kept, pages.nextToRead));
			pages.notes = pages.notes.slice(-MOST_NOTES);
		});
		const others = this.#witnessed.filter((recap) => !isSame(recap, here));
		if (game?.tallies) this.#witnessed = [...others, recapOf(state, events)].slice(-MOST_NOTES);
	}

	/** For the coming deal. */
	get pledge() {
		return /** @type {Note} */ (noteAt(this.#pages, this.#here)).coming;
	}

	/** @param {string} entropy */
	noteSent(entropy) {
		this.#change(({ notes }) => {
			for (const { coming } of notes) coming.isSent ||= coming.entropy === entropy;
		});
	}

	/** The earliest hand whose result is to be shown before the table itself. */
	get unread() {
		const { nextToRead } = this.#pages;
		return this.isOver(nextToRead) ? nextToRead : null;
	}

	/** A game's last hand stays on the table by itself, so it does not count until the rematch. @param {Place} place */
	isOver(place) {
		const { room, game } = /** @type {P.State} */ (this.#state);
		const hasJustEnded = isSame(place, this.#here) && game?.phase === "hand_over";
		return (room.slow && hasJustEnded) || (!!this.#pages.keepsResults && isBefore(place, this.#here));
	}

	/** @param {Place} place */
	witnessed(place) {
		return this.#witnessed.find((recap) => isSame(recap, place));
	}

	/** Whether there is anything of our own to check this hand against. @param {Place} place */
	hasNotesOn(place) {
		return this.#pages.notes.some((note) => isNeeded(note, place) && isBefore(note, this.#here));
	}

	/** What a hand's proof is to be checked against. @param {Place} place @returns {import("./deal-check.js").DealNote} */
	noteOn({ game, hand }) {
		const pledge = noteAt(this.#pages, { game, hand: hand - 1 })?.coming;
		return {
			commitment: pledge?.hash ?? null,
			entropy: pledge?.entropy ?? "",
			wasRedrawn: !!pledge?.redrawn,
			sightings: noteAt(this.#pages, { game, hand })?.sights ?? [],
		};
	}

	/** @param {Recap} recap */
	markRead(recap) {
		this.#change((pages) => {
			if (recap.final.winners) carryToNextGame(pages, recap);
		});
		this.readOnFrom(placeAfter(recap));
	}

	/** Drops the notes of all earlier hands. @param {Place} place The default is the hand on the table. */
	readOnFrom(place = { game: this.#here.game, hand: this.#here.hand || 1 }) {
		this.#change((pages) => {
			// Another tab may have read further.
			if (isBefore(pages.nextToRead, place)) pages.nextToRead = place;
			pages.notes = pages.notes.filter((note) => isNeeded(note, this.#here) || isNeeded(note, place));
		});
	}

	get #here() {
		return placeOf(/** @type {P.State} */ (this.#state));
	}

	/** Each player has pages of their own, which all their tabs share. A watcher's are not stored, nor a practice's.
	 * @param {(pages: Pages) => void} edit */
	#change(edit) {
		const { room, player } = /** @type {P.State} */ (this.#state);
		if (player === null || room.practice) return edit(this.#pages);
		const key = `deal ${room.code} ${player}`;
		this.#pages = load(key, this.#pages);
		// Another tab, which is further on, may have dropped the note that this one is at.
		noteFor(this.#pages, this.#here, room.next_deal);
		edit(this.#pages);
		save(key, this.#pages);
	}
}

/** The finished hand that is on the table. @param {P.State} state @param {P.Event[]} events @returns {Recap} */
export function recapOf(state, events) {
	const { room, game, you } = state;
	return {
		...placeOf(state),
		players: room.seats.map((_, seat) => nameInHand(room, seat)),
		faces: room.faces ?? [],
		sides: room.seats.map((player, seat) => player?.team ?? seat),
		seat: you && playedThisHand(state) ? you.seat : null,
		final: /** @type {P.GameView & P.Score} */ (game),
		proof: room.proof,
		rules: room.rules,
		events,
		counts_for: room.counts_for,
	};
}

/** @param {Recap} recap @returns {Place} */
export function placeAfter({ game, hand, final }) {
	return final.winners ? { game: game + 1, hand: 1 } : { game, hand: hand + 1 };
}

/** @param {P.State} state @returns {Place} */
function placeOf({ room, game }) {
	return game ? { game: room.games, hand: game.hand } : { game: room.games + 1, hand: 0 };
}

/** With no notes to go by: the hand before this one is news, unless we have played since it.
 * @param {P.State} state @param {P.Event[]} events @returns {Place} */
function firstToRead(state, events) {
	const { game, hand } = placeOf(state);
	const { you } = state;
	const isBehind = you && hand > 0 && !sinceLastTurn(events, you.seat).hasHadTurn;
	if (isBehind && hand > 1) return { game, hand: hand - 1 };
	if (isBehind && game > 1) return { game: game - 1, hand: LAST_HAND };
	return { game, hand: hand || 1 };
}

/** Makes the note if need be. @param {Pages} pages @param {Place} place @param {string} hash The commitment on show. */
function noteFor(pages, place, hash) {
	const known = pages.notes.find(({ coming }) => coming.hash === hash)?.coming;
	const note = noteAt(pages, place);
	if (note?.coming.hash === hash) return note;
	// A server that draws secret after secret for one deal could pick the deck that it likes.
	if (note) return Object.assign(note, { coming: { hash, entropy: randomHex(), redrawn: true } });
	const coming = known ?? { hash, entropy: randomHex(), redrawn: false };
	/** @type {Note} */
	const added = { ...place, coming, sights: [] };
	pages.notes.push(added);
	return added;
}

/** The first sighting stays. A later one goes once another tells all that it did, and more.
 * @param {Sighting[]} sightings @param {Sighting} latest */
function withSighting([first, ...later], latest) {
	if (!first) return [latest];
	const isRetold = (/** @type {Sighting} */ { events }) =>
		JSON.stringify(events) === JSON.stringify(latest.events.slice(0, events.length));
	return [first, ...[...later.filter((seen) => !isRetold(seen)), latest].slice(-MOST_LATER_SIGHTINGS)];
}

/** What was pledged in a game's last hand is for the next game's first. @param {Pages} pages @param {Place} last */
function carryToNextGame(pages, last) {
	const coming = noteAt(pages, last)?.coming;
	if (!coming) return;
	const lobby = { game: last.game + 1, hand: 0 };
	const note = noteAt(pages, lobby);
	if (note) note.coming.redrawn ||= note.coming.hash !== coming.hash;
	else pages.notes.push({ ...lobby, coming, sights: [] });
}

/** @param {Pages} pages @param {Place} place */
const noteAt = ({ notes }, place) => notes.find((note) => isSame(note, place));

/** To check that hand, or a later one. @param {Note} note @param {Place} place */
const isNeeded = (note, { game, hand }) => !isBefore(note, { game, hand: hand - 1 });

/** @param {Place} one @param {Place} other */
const isSame = (one, other) => one.game === other.game && one.hand === other.hand;

/** @param {Place} one @param {Place} other */
const isBefore = (one, other) => (one.game - other.game || one.hand - other.hand) < 0;
