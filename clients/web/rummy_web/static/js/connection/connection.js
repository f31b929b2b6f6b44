// One socket to the server, which comes back by itself and sends again what was not answered.

/** @typedef {P.Reply[]} Answer The replies to a request; the last is its `ok` or `error`. */

const PUSHED = ["welcome", "state", "chat", "waiting", "goodbye"];

export class Connection {
	/** Sent first on every socket, once there is a room to be in. @type {P.Request | null} */
	entrance = null;
	/** @type {Map<number, {request: P.Request, settle: (answer: Answer) => void}>} */
	#pending = new Map();
	/** @type {Answer} */
	#parts = [];
	/** @type {WebSocket | undefined} */
	#socket;
	#ref = 0;
	#delay = 100;
	#timer = 0;
	#isIn = false;

	/** @param {(reply: P.Reply) => void} onReply @param {(online: boolean) => void} onLine */
	constructor(onReply, onLine) {
		this.onReply = onReply;
		this.onLine = onLine;
		this.#dial();
		// A phone that has slept holds a socket that looks open and is dead.
		addEventListener("visibilitychange", this.#probe);
		addEventListener("online", this.#probe);
	}

	/** @param {P.Request} request @returns {Promise<Answer>} */
	ask(request) {
		return new Promise((settle) => {
			this.#pending.set(++this.#ref, { request, settle });
			this.#resend(this.#ref);
		});
	}

	#hangUp() {
		clearTimeout(this.#timer);
		this.#isIn = false;
		if (!this.#socket) return;
		this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
		this.#socket.close();
	}

	/** @param {number} delay @param {() => void} act */
	#after(delay, act) {
		clearTimeout(this.#timer);
		this.#timer = setTimeout(act, delay);
	}

	#dial() {
		this.#hangUp();
		this.#parts = [];
		this.#socket = new WebSocket(new URL("ws", document.baseURI).href.replace("http", "ws"));
		this.#socket.onopen = () => this.#send(this.entrance ?? { type: "ping" }, 0);
		this.#socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
		this.#socket.onclose = this.#lost;
		this.#after(10000, this.#lost);
	}

	#lost = () => {
		this.#hangUp();
		this.onLine(false);
		this.#after(this.#delay * (0.5 + Math.random()), () => this.#dial());
		this.#delay = Math.min(2 * this.#delay, 1500);
	};

	#probe = () => {
		if (!this.#isIn || document.hidden) return;
		this.#send({ type: "ping" }, -1);
		this.#after(4000, this.#lost);
	};

	/** @param {P.Request} request @param {number} ref */
	#send(request, ref) {
		this.#socket?.send(JSON.stringify({ ...request, ref }));
	}

	/** @param {number} ref */
	#resend(ref) {
		const pending = this.#pending.get(ref);
		if (!pending || !this.#isIn) return;
		this.#send(pending.request, ref);
		// Requests are answered in order, and a review takes its time.
		const isSlow = [...this.#pending.values()].some(({ request }) => request.type === "review");
		this.#after(isSlow ? 100000 : 8000, this.#lost);
	}

	/** @param {P.Reply} reply */
	#receive(reply) {
		this.#after(15000, this.#probe);
		if (PUSHED.includes(reply.type)) return this.onReply(reply);
		this.#parts.push(reply);
		if (reply.type !== "ok" && reply.type !== "error") return;
		const answer = this.#parts.splice(0);
		const ref = reply.ref ?? -1;
		if (reply.type === "error" && (reply.code === "unavailable" || (reply.retry_after ?? 9) <= 2)) {
			if (ref === 0) this.#lost();
			else setTimeout(() => this.#resend(ref), 500);
		} else if (ref === 0) {
			this.#isIn = true;
			this.#delay = 100;
			this.onLine(true);
			if (reply.type === "error") this.onReply(reply);
			for (const waiting of this.#pending.keys()) this.#resend(waiting);
		} else {
			this.#pending.get(ref)?.settle(answer);
			this.#pending.delete(ref);
		}
	}
}
