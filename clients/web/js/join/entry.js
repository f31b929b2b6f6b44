// Getting into a room, keeping the seat for next time, and why we are out of it.

import { noteAskingForSeat, playing } from "../account/playing.js";
import { load, randomHex, save } from "../connection/storage.js";
import { notePersonOfThisTab, showInAddress } from "./address.js";
import { forgetSeat, noteTable, rememberSeat } from "./saved-seats.js";

/**
 * A request for a seat, which is stored until it is settled. Sent again with its key, it finds the
 * same seat or claim; so a different request must never have that key.
 * @typedef {{request: P.Join | P.Claim, isForPersonsSeat: boolean, usedBy?: string | null}} Application
 */

/** After any of these, a token is of no more use. */
const TOKEN_ENDINGS = ["unseated", "claim_refused", "bad_token"];

/** @param {string} code @returns {Application | null} */
export const applicationAt = (code) => load(`application ${code}`, null);

export class Entry {
	/** How our claim stands, until it is answered. @type {P.Waiting | null} */ waiting = null;
	/** Why we are out of the room, or no longer waiting. @type {P.Error | P.Goodbye | null} */ ending = null;
	/** Whether we asked to go. The server's goodbye is the same either way. */ hasChosenToGo = false;
	/** @type {Application | null} */ application = null;
	/** The token and the player whose person we last asked after. */ #identified = "";

	/** @param {import("../connection/session.js").Session} session */
	constructor(session) {
		this.session = session;
	}

	/** The server's last word to us outside the room, if that is on show. */
	get outside() {
		return this.ending ?? this.waiting;
	}

	/** What an invitation leads to, for someone of this name. @param {string} code */
	async peek(code, name = "") {
		const [reply] = await this.session.connection.ask({ type: "peek", code, name });
		if (reply.type === "error" && reply.code === "no_such_room") noteTable(code, { expired: true });
		return /** @type {P.Invitation | P.Error} */ (reply);
	}

	/** Resolves to the refusal, if there is one. @param {P.Request} entrance */
	async enter(entrance) {
		const { connection } = this.session;
		if (entrance.type !== "watch") noteAskingForSeat();
		const answer = (await connection.ask(entrance)).at(-1);
		if (answer?.type === "error") {
			forgetWhatFailed(entrance, answer);
			return answer;
		}
		connection.entrance ??= entrance;
		return null;
	}

	/** Makes a new request for a seat. @param {P.Join | P.Claim} request */
	async apply(request, isForPersonsSeat = false) {
		const { people, welcome } = this.session;
		if (!welcome?.token) await people.introduce(request.name);
		// Someone who gives their own name on a shared device may have a place here already.
		const person = welcome?.token ? undefined : people.named(request.name);
		if (person && !(await this.enter({ type: "resume", code: request.code, person: person.id }))) return null;
		return this.pursue({ request: { ...request, key: randomHex() }, isForPersonsSeat });
	}

	/** @param {Application} application */
	async pursue(application) {
		const { request } = application;
		this.application = application;
		// Stored first, so that a reload before the answer finds the same seat.
		save(`application ${request.code}`, { ...application, usedBy: playing });
		const refusal = await this.enter(request);
		if (!refusal) this.session.people.noteName(request.name);
		// A limit says nothing of the request, which may have been granted long since.
		else if (refusal.code !== "rate_limited") this.#dropApplication();
		return refusal;
	}

	/** Resolves to whether our claim is on its person's list. That is then the way back to it: its own key
	 * would ask afresh, after it had been withdrawn on another device. @param {string} code */
	async relyOnList(code) {
		const { people, connection } = this.session;
		await people.identify();
		const person = people.seatOwner?.id;
		if (!person) return false;
		const [reply] = await connection.ask({ type: "tables", person });
		const isListed = reply.type === "tables" && reply.tables.some((row) => row.code === code && row.claim);
		if (!isListed || !this.waiting || this.session.welcome) return false;
		save(`application ${code}`, null);
		connection.entrance = { type: "resume", code, person };
		return true;
	}

	/** Gives up a claim, a promised seat or a seat. */
	async leave() {
		if (this.hasChosenToGo) return;
		this.hasChosenToGo = true;
		await this.session.connection.ask({ type: "leave" });
		// With no ending on show, a later one is not of our choosing.
		if (!this.ending) this.hasChosenToGo = false;
	}

	/** Is given all that the server pushes, before the session takes it in. @param {P.Reply} reply */
	receive(reply) {
		const token = this.session.welcome?.token;
		if (reply.type === "welcome") this.#arrive(reply);
		else if (reply.type === "state" && token) this.#keepSeat(token, reply);
		else if (reply.type === "waiting") this.waiting = reply;
		else if (reply.type === "goodbye" || reply.type === "error") this.#end(reply);
	}

	/** @param {P.Welcome} welcome */
	#arrive(welcome) {
		const { code, token } = welcome;
		this.session.connection.entrance = token ? { type: "resume", code, token } : { type: "watch", code };
		this.ending = null;
		showInAddress(welcome);
	}

	/** @param {string} token @param {P.State} state */
	#keepSeat(token, state) {
		if (!state.room.practice) rememberSeat(token, state);
		// Not before: until the token is stored, the application is the only way back to the seat.
		this.#dropApplication();
		this.waiting = null;
		this.#identify(token, state);
	}

	/** A promised seat may become a person's only once they are its player.
	 * @param {string} token @param {P.State} state */
	async #identify(token, { player }) {
		const place = `${token} ${player}`;
		if (place === this.#identified) return;
		this.#identified = place;
		const { people } = this.session;
		await people.identify(token);
		if (people.seatOwner) notePersonOfThisTab(people.seatOwner.id);
	}

	/** @param {P.Goodbye | P.Error} reason */
	#end(reason) {
		const { connection, welcome } = this.session;
		if (connection.entrance) forgetWhatFailed(connection.entrance, reason);
		if (reason.code !== "rate_limited") this.#dropApplication();
		connection.entrance = null;
		this.waiting = null;
		// Someone who withdraws a claim goes straight back to the invitation.
		const isWithdrawal = this.hasChosenToGo && !welcome;
		this.ending = isWithdrawal ? null : reason;
		// If the device has been signed out, its other saved seats have ended too.
		this.session.people.refresh();
	}

	#dropApplication() {
		if (this.application) save(`application ${this.application.request.code}`, null);
		this.application = null;
	}
}

/** So that a dead token or table is not offered, and counted as a wrong guess, again.
 * @param {P.Request} entrance @param {P.Goodbye | P.Error} reason */
function forgetWhatFailed(entrance, reason) {
	if (entrance.type !== "resume") return;
	if (entrance.token && TOKEN_ENDINGS.includes(reason.code)) forgetSeat(entrance.token);
	if (reason.code === "no_such_room") noteTable(entrance.code, { expired: true });
}
