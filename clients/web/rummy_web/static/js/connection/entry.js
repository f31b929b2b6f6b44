// Getting into a room, keeping the seat for next time, and why we are out of it.
import { forgetToken, save, saveSeat } from "./storage.js";

/** After any of these, a token is of no more use. */
const TOKEN_ENDINGS = ["unseated", "claim_refused", "bad_token"];

export class Entry {
	/** Why we are not in the room. @type {P.Error | P.Goodbye | P.Waiting | null} */ outside = null;

	/** @param {import("./session.js").Session} session */
	constructor(session) {
		this.session = session;
	}

	/** Resolves to the refusal, if there is one. @param {P.Request} entrance */
	async enter(entrance) {
		const { connection } = this.session;
		const answer = (await connection.ask(entrance)).at(-1);
		if (answer?.type === "error") return answer;
		connection.entrance ??= entrance;
	}

	/** Is given all that the server pushes, before the session takes it in. @param {P.Reply} reply */
	receive(reply) {
		const { connection, welcome } = this.session;
		if (reply.type === "welcome") {
			const { code, token } = reply;
			connection.entrance = token ? { type: "resume", code, token } : { type: "watch", code };
			save(`key ${code}`, null);
			this.outside = null;
		} else if (reply.type === "state" && welcome?.token) {
			const { code, seats } = reply.room;
			const players = seats.flatMap((player) => player?.label ?? []).join(", ");
			saveSeat(code, { code, token: welcome.token, players, over: !!reply.game?.winners, at: Date.now() });
		} else if (reply.type === "waiting") {
			this.outside = reply;
		} else if (reply.type === "goodbye" || reply.type === "error") {
			connection.entrance = null;
			if (welcome?.token && TOKEN_ENDINGS.includes(reply.code)) forgetToken(welcome.token);
			this.outside = reply;
		}
	}
}
