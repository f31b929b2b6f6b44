// Sending moves, and asking the player when one could mean several things.

export class Moves {
	/** @type {{step: number, moves: P.Move[]} | null} */ question = null;

	/** @param {import("../connection/session.js").Session} session */
	constructor(session) {
		this.session = session;
	}

	/** Resolves to whether the move was made. @param {P.Move} move */
	async make(move, step = this.session.state?.game?.step ?? 0) {
		const { session } = this;
		if (!session.online) {
			session.tell("Not connected yet. Try again in a moment.");
			return false;
		}
		this.question = null;
		session.toasts.clear();
		const answer = (await session.connection.ask({ type: "move", step, move })).at(-1);
		if (answer?.type !== "error") return true;
		if (answer.choices) {
			this.question = { step, moves: answer.choices };
			session.changed();
		} else if (answer.code !== "stale" || move.type === "call") {
			// Any other stale move was a double tap or a resend, and the table shows what happened.
			session.tell(answer.message);
		}
		return false;
	}

	dropQuestion() {
		this.question = null;
		this.session.changed();
	}
}
