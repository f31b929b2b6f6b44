// All that the page knows of the room that it is in, kept up to date from the server.
import { Connection } from "./connection.js";
import { witness } from "./deal-check.js";
import { forgetToken, save, saveSeat } from "./storage.js";
import { createContext, useContext } from "./ui.js";

/** After any of these, a token is of no more use. */
const TOKEN_ENDINGS = ["unseated", "claim_refused", "bad_token"];

export class Session {
	/** @type {P.State | null} */ state = null;
	/** @type {P.Welcome | null} */ welcome = null;
	/** @type {P.Catalogue | null} */ catalogue = null;
	/** Why we are not in the room. @type {P.Error | P.Goodbye | P.Waiting | null} */ outside = null;
	/** This hand so far. @type {P.Event[]} */ events = [];
	/** What has just happened. @type {P.Event[]} */ news = [];
	/** Seats, or the hosting, that have changed hands, until dismissed. @type {P.Notice[]} */ handovers = [];
	/** @type {P.ChatLine[]} */ chat = [];
	/** @type {{step: number, moves: P.Move[]} | null} */ question = null;
	/** @type {import("./deal-check.js").Verdict | null} */ verdict = null;
	entropy = "";
	toast = "";
	online = true;
	receivedAt = 0;
	#isFresh = true;
	#toastTimer = 0;

	/** @param {() => void} changed */
	constructor(changed) {
		this.changed = changed;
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

	/** @param {string} toast */
	tell(toast) {
		clearTimeout(this.#toastTimer);
		this.#toastTimer = setTimeout(() => this.update({ toast: "" }), 3000 + 50 * toast.length);
		this.update({ toast });
	}

	/** Resolves to the refusal, if there is one. @param {P.Request} entrance */
	async enter(entrance) {
		const answer = (await this.connection.ask(entrance)).at(-1);
		if (answer?.type === "error") return answer;
		this.connection.entrance ??= entrance;
	}

	/** Resolves to the replies, or to null once a refusal is shown. @param {P.Request} request @returns {Promise<any>} */
	async send(request) {
		const parts = await this.connection.ask(request);
		const last = parts.pop();
		if (last?.type !== "error") return parts;
		if (last.choices && request.type === "move") {
			this.update({ question: { step: request.step, moves: last.choices } });
		} else if (last.code !== "stale" || (request.type === "move" && request.move.type === "call")) {
			// Any other stale move was a double tap or a resend, and the table shows what happened.
			this.tell(last.message);
		}
		return null;
	}

	/** @param {P.Move} move */
	move(move, step = this.state?.game?.step ?? 0) {
		if (!this.online) return this.tell("Not connected yet. Try again in a moment.");
		this.update({ toast: "", question: null });
		return this.send({ type: "move", step, move });
	}

	/** @param {P.Reply} reply */
	#receive(reply) {
		if (reply.type === "welcome") {
			const { code, token } = reply;
			this.connection.entrance = token ? { type: "resume", code, token } : { type: "watch", code };
			this.#isFresh = true;
			save(`key ${code}`, null);
			this.update({ welcome: reply, outside: null });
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
			this.update({ outside: reply });
		} else if (reply.type === "goodbye" || reply.type === "error") {
			this.connection.entrance = null;
			if (this.welcome?.token && TOKEN_ENDINGS.includes(reply.code)) forgetToken(this.welcome.token);
			this.update({ outside: reply, state: null });
		}
	}

	/** @param {P.State} state */
	#takeIn(state) {
		const { room, game } = state;
		const startsOver = this.#isFresh || !game || state.events[0]?.type === "dealt";
		const events = startsOver ? state.events : [...this.events, ...state.events];
		const news = this.#isFresh ? [] : state.events;
		const token = this.welcome?.token;
		const { entropy, verdict } = witness(state, events);
		if (token) {
			const players = room.seats.flatMap((player) => player?.label ?? []).join(", ");
			saveSeat(room.code, { code: room.code, token, players, over: !!game?.winners, at: Date.now() });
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
