// All that the page knows of the room that it is in, kept up to date from the server.

import { Toasts } from "../shared/toasts.js";
import { createContext, useContext } from "../shared/ui.js";
import { Moves } from "../table/moves.js";
import { Connection } from "./connection.js";
import { witness } from "./deal-check.js";
import { Entry } from "./entry.js";

export class Session {
	/** @type {P.State | null} */ state = null;
	/** @type {P.Welcome | null} */ welcome = null;
	/** @type {P.Catalogue | null} */ catalogue = null;
	/** This hand so far. @type {P.Event[]} */ events = [];
	/** What has just happened. @type {P.Event[]} */ news = [];
	/** Seats, or the hosting, that have changed hands, until dismissed. @type {P.Notice[]} */ handovers = [];
	/** @type {P.ChatLine[]} */ chat = [];
	/** @type {import("./deal-check.js").Verdict | null} */ verdict = null;
	entropy = "";
	online = true;
	receivedAt = 0;
	#isFresh = true;

	/** @param {() => void} changed */
	constructor(changed) {
		this.changed = changed;
		this.toasts = new Toasts(changed);
		this.entry = new Entry(this);
		this.moves = new Moves(this);
		this.connection = new Connection(
			(reply) => this.#receive(reply),
			(online) => this.update({ online }),
		);
		this.send({ type: "catalogue" }).then((parts) => this.update({ catalogue: parts?.[0] }));
	}

	/** @param {Partial<Session>} fields */
	update(fields) {
		Object.assign(this, fields);
		this.changed();
	}

	/** @param {string} text */
	tell(text) {
		this.toasts.show(text);
	}

	/** Resolves to the replies, or to null once a refusal is shown. @param {P.Request} request @returns {Promise<any>} */
	async send(request) {
		const parts = await this.connection.ask(request);
		const last = parts.pop();
		if (last?.type !== "error") return parts;
		this.tell(last.message);
		return null;
	}

	/** @param {P.Reply} reply */
	#receive(reply) {
		this.entry.receive(reply);
		if (reply.type === "welcome") {
			this.#isFresh = true;
			this.update({ welcome: reply });
		} else if (reply.type === "state") {
			this.#takeIn(reply);
		} else if (reply.type === "chat") {
			const unheard = reply.lines.filter((line) => !this.chat.some((old) => old.id === line.id));
			this.update({ chat: [...this.chat, ...unheard].slice(-100) });
			for (const { player, name, text } of reply.history ? [] : unheard) {
				const isOwn = player === this.state?.room.seats[this.state.you?.seat ?? -1]?.id;
				if (!isOwn) this.tell(`${name}: ${[...text].slice(0, 80).join("")}${[...text][80] ? "…" : ""}`);
			}
		} else if (reply.type === "waiting") {
			this.changed();
		} else if (reply.type === "goodbye" || reply.type === "error") {
			this.update({ state: null });
		}
	}

	/** @param {P.State} state */
	#takeIn(state) {
		const { game } = state;
		const startsOver = this.#isFresh || !game || state.events[0]?.type === "dealt";
		const events = startsOver ? state.events : [...this.events, ...state.events];
		const news = this.#isFresh ? [] : state.events;
		const token = this.welcome?.token;
		const { entropy, verdict } = witness(state, events);
		if (token) {
			const isNewLobby = !game && (this.#isFresh || entropy !== this.entropy);
			if (isNewLobby) this.connection.ask({ type: "entropy", entropy });
		}
		this.#isFresh = false;
		const handovers = state.notices.reduce(withHandover, this.handovers);
		this.update({ state, events, news, handovers, entropy, verdict, receivedAt: Date.now() });
	}
}

/** A notice replaces any earlier one on its subject, which is no longer true.
 * @param {P.Notice[]} handovers @param {P.Notice} notice */
function withHandover(handovers, notice) {
	// A promise can lapse, so it is shown from `room.promised` for as long as it stands.
	if (notice.kind === "promised") return handovers;
	const subjectOf = (/** @type {P.Notice} */ { kind, seat }) =>
		kind === "host" || kind === "stand_in" ? "hosting" : seat;
	return [...handovers.filter((earlier) => subjectOf(earlier) !== subjectOf(notice)), notice];
}

export const SessionContext = createContext(/** @type {any} */ (null));

/** The session, and the parts of its state. `game` may be read only where there is one. */
export function useRoom() {
	/** @type {Session} */
	const session = useContext(SessionContext).session;
	const state = /** @type {P.State} */ (session.state);
	const { room, you } = state;
	const game = /** @type {P.GameView} */ (state.game);
	const me = you && room.seats[you.seat];
	const isMyTurn = !!you?.options && you.seat === game.turn;
	const { powers, overdue, next_seat: nextSeat } = state;
	/** Whether we may send this one of the host's requests. @param {P.Request["type"]} type */
	const can = (type) => powers.includes(type);
	return { session, state, room, game, you, me, isMyTurn, can, overdue, nextSeat };
}
