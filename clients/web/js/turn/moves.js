// The way from a chosen move to the server: questions about it, the pause for calls, and its answer.

import { say, sayServerText } from "../language/say.js";

/**
 * @typedef {{step: number, move: P.Move}} MoveAtStep
 * @typedef {{type: "which_way", moves: P.Move[]} | {type: "end_hand"}} Question
 */

/** All that is kept here is about one step of the game, and lapses with it. */
export class Moves {
	/** @type {{step: number, question: Question} | null} */ #asked = null;
	/** @type {MoveAtStep | null} */ #hinted = null;
	/** @type {P.Hint | null} */ #explained = null;
	/** @type {MoveAtStep | null} */ #heldBack = null;
	/** @type {MoveAtStep | null} */ #unanswered = null;
	/** @type {{step: number} | null} */ #callPause = null;

	/** @param {import("../connection/session.js").Session} session */
	constructor(session) {
		this.session = session;
	}

	get question() {
		return this.#ifCurrent(this.#asked)?.question;
	}

	get hint() {
		return this.#ifCurrent(this.#hinted)?.move;
	}

	/** The hint whose reason is on show. That is still true when the player picks other cards. */
	get explained() {
		return this.#ifCurrent(this.#explained);
	}

	/** The move that will be sent when the pause for calls ends. */
	get heldBack() {
		return this.#ifCurrent(this.#heldBack)?.move;
	}

	/** The move that has been chosen, and has yet to show on the table. */
	get pending() {
		return this.heldBack ?? this.#ifCurrent(this.#unanswered)?.move;
	}

	get isPausedForCalls() {
		return !!this.#ifCurrent(this.#callPause);
	}

	/** @param {Question} question @param {number} step */
	ask(question, step) {
		this.#asked = { step, question };
		this.session.changed();
	}

	dropQuestion() {
		this.#asked = null;
		this.session.changed();
	}

	/** @param {P.Hint} hint */
	showHint(hint) {
		this.#hinted = this.#explained = hint;
		this.session.toasts.clear();
		this.session.changed();
	}

	dismissReason() {
		this.#explained = null;
		this.session.changed();
	}

	/** The player has something else in mind than the hint, or than the move that is held back. */
	reconsider() {
		this.#hinted = this.#heldBack = null;
		this.session.changed();
	}

	/**
	 * The server would hold a draw back too, but it takes moves in turn, so none could then overtake it.
	 * Held here, it can still give way to a take or a call.
	 * @param {number} step @param {number} seconds
	 */
	pauseForCalls(step, seconds) {
		const pause = { step };
		this.#callPause = pause;
		setTimeout(() => this.#callPause === pause && this.#endCallPause(), 1000 * seconds);
		this.session.changed();
	}

	/** @param {P.Move} move @param {number} step The step that the player was looking at. */
	make(move, step) {
		const { session } = this;
		const unanswered = this.#ifCurrent(this.#unanswered);
		this.#asked = this.#heldBack = null;
		if (!session.checkOnline()) return session.changed();
		if (unanswered) {
			const isRepeat = JSON.stringify(move) === JSON.stringify(unanswered.move);
			if (!isRepeat) session.tell(say("page-move-on-its-way"));
		} else if (move.type === "call") {
			this.#call({ step, move });
		} else if (this.isPausedForCalls && this.#startsTurn(move)) {
			this.#heldBack = { step, move };
			session.toasts.clear();
		} else {
			this.#play({ step, move });
		}
		session.changed();
	}

	/** @template {{step: number}} T @param {T | null} kept */
	#ifCurrent(kept) {
		const { state } = this.session;
		return kept?.step === state?.game?.step && !state?.room.paused ? kept : null;
	}

	/** Any other move is sent at once, for the server to say what is wrong with it. @param {P.Move} move */
	#startsTurn({ type }) {
		const options = this.session.state?.you?.options;
		if (type === "take") return !!options?.take.length;
		return (type === "draw" || type === "pass") && !!options?.[type];
	}

	#endCallPause() {
		const heldBack = this.#ifCurrent(this.#heldBack);
		this.#callPause = this.#heldBack = null;
		if (heldBack) this.make(heldBack.move, heldBack.step);
		this.session.changed();
	}

	/** @param {MoveAtStep} played */
	async #play(played) {
		this.#unanswered = played;
		const refusal = await this.#send(played);
		if (this.#unanswered === played) this.#unanswered = null;
		if (refusal?.choices) this.ask({ type: "which_way", moves: refusal.choices }, played.step);
		// A stale move was sent twice or was overtaken, and the table shows what happened.
		else if (refusal && refusal.code !== "stale") this.session.tell(sayServerText(refusal));
		this.session.changed();
	}

	/** @param {MoveAtStep} call */
	async #call(call) {
		const refusal = await this.#send(call);
		const { game, you } = this.session.state ?? {};
		if (refusal) {
			this.session.tell(sayServerText(refusal));
		} else if (you && game?.barred.includes(you.seat)) {
			this.session.tell(say("page-wrong-call"));
		}
	}

	/** Resolves to the refusal, if there is one. @param {MoveAtStep} sent */
	async #send({ step, move }) {
		this.session.toasts.clear();
		const replies = await this.session.connection.ask({ type: "move", step, move });
		const answer = replies.at(-1);
		return answer?.type === "error" ? answer : null;
	}
}
