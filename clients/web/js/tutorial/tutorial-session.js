// Stands in for the session, so that the real table shows the guided hand and sends its moves there.

import { say, sayServerText } from "../language/say.js";
import { Moves } from "../turn/moves.js";
import { cardsNamedBy } from "../turn/turn.js";
import { noteStep } from "./place.js";

export class TutorialSession {
	/** @type {P.TutorialStep | null} */ step = null;
	/** @type {P.Event[]} */ events = [];
	/** @type {P.Event[]} */ news = [];
	/** The answer to a wrong try. Unlike a toast, it stays for as long as a slow reader needs. */ remark = "";
	toasts = { clear: () => this.#remark("") };
	/** The server groups cards only in a room, so a hand that is sorted by melds goes by rank here. */
	connection = {
		/** @param {P.Request} request */
		ask: (request) =>
			request.type === "move" ? this.#try(request.move) : this.#real.connection.ask(request),
	};
	#real;

	/** @param {import("../connection/session.js").Session} real @param {() => void} changed */
	constructor(real, changed) {
		this.#real = real;
		this.changed = changed;
		this.moves = new Moves(/** @type {any} */ (this));
	}

	get state() {
		return this.step?.state ?? null;
	}

	checkOnline() {
		return this.#real.checkOnline();
	}

	/** What the table would say of a stray tap is advice for a move that the step may not want. */
	tell() {
		this.#remark(this.step?.wants ? say("tutorial-not-now") : say("tutorial-read-first"));
	}

	/** The table asks how some cards could be put down. Here, only in the way that is wanted.
	 * @param {P.AskPlays} request */
	async send({ cards }) {
		const wanted = this.step?.wants;
		const isWanted = wanted && `${[...cardsNamedBy(wanted)].sort()}` === `${[...cards].sort()}`;
		return [{ moves: isWanted ? [wanted] : [] }];
	}

	/** Waits out any loss of the connection. @param {number} at */
	async goTo(at) {
		const [reply] = await this.#real.connection.ask({ type: "tutorial", at });
		if (reply.type === "tutorial") this.#show(reply);
		// A step that was kept through an upgrade may be gone.
		else if (reply.type === "error" && reply.code === "bad_message" && at > 0) this.goTo(0);
		else if (reply.type === "error") this.#real.tell(sayServerText(reply));
	}

	/** A refusal becomes a remark, and the table hears nothing of it.
	 * @param {P.Move} move */
	async #try(move) {
		const [reply] = await this.#real.connection.ask({ type: "tutorial", at: this.step?.at, move });
		if (reply.type === "tutorial") this.#show(reply);
		else if (reply.type === "error") this.#remark(sayServerText(reply));
		return [];
	}

	/** @param {P.TutorialStep} step */
	#show(step) {
		if (step.at === this.step?.at) return;
		this.news = this.step && step.at > 0 ? step.state.events : [];
		this.events = [...(step.at > 0 ? this.events : []), ...step.state.events];
		nameThePlayers(step.state.room);
		this.step = step;
		noteStep(step.at);
		this.#remark("");
	}

	/** @param {string} remark */
	#remark(remark) {
		this.remark = remark;
		this.changed();
	}
}

/** Unlike people, these two have names in each language. @param {P.RoomView} room */
function nameThePlayers(room) {
	for (const player of room.seats) {
		if (!player) continue;
		player.name = player.bot ? say("tutorial-opponents-name") : say("page-default-name");
		player.label = player.name;
	}
	room.players &&= room.seats.map((player) => player?.label ?? "");
}
