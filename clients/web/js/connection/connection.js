// One socket to the server, which comes back by itself and sends again what was not answered.
//
// Every request is `unordered`, so none waits for a slow one, such as a review. The server still does
// quick ones in turn. Whoever awaits a slow answer must see whether it is still wanted.

import { askServer } from "./version.js";

/** @typedef {P.Reply[]} Answer The replies to a request; the last is its `ok` or `error`. */

const PUSHED = ["welcome", "chat", "waiting", "goodbye"];

const ENTRANCE_REF = 0;
const PING_REF = -1;

// All in milliseconds.
const FIRST_RETRY = 100;
const LONGEST_RETRY = 1500;
const RESEND_AFTER = 500;
const SILENCE_BEFORE_PING = { atRest: 15000, afterRequest: 4000 };
const PATIENCE = { dial: 10000, ping: 4000 };

export class Connection {
	/** Sent first on every socket, once there is a room to be in. @type {P.Request | null} */
	entrance = null;
	/** `parts` is the answer so far.
	 * @type {Map<number, {request: P.Request, parts: Answer, onPart?: (part: P.Reply) => void, settle: (answer: Answer) => void}>} */
	#pending = new Map();
	/** @type {WebSocket | undefined} */
	#socket;
	/** The last on this socket, made whole. @type {P.State | null} */
	#state = null;
	#lastRef = 0;
	#retryDelay = FIRST_RETRY;
	/** There is one timer, for whatever comes next: a retry, a ping, or giving up on the socket. */
	#timer = 0;
	/** Whether the entrance has been answered on this socket. */
	#isIn = false;

	/** @param {(reply: P.Reply) => void} onReply @param {(online: boolean) => void} onLine */
	constructor(onReply, onLine) {
		this.onReply = onReply;
		this.onLine = onLine;
		this.#dial();
		// A phone that has slept holds a socket that looks open and is dead.
		addEventListener("visibilitychange", () => this.#pingIfShown());
		addEventListener("online", () => this.#pingIfShown());
	}

	/** Waits out any loss of the connection. @param {P.Request} request
	 * @param {(part: P.Reply) => void} [onPart] For each reply as it comes. @returns {Promise<Answer>} */
	ask(request, onPart) {
		return new Promise((settle) => {
			const ref = ++this.#lastRef;
			this.#pending.set(ref, { request, parts: [], onPart, settle });
			this.#sendPending(ref);
		});
	}

	/** Connected, and with every request answered. */
	get isIdle() {
		return this.#isIn && this.#pending.size === 0;
	}

	#dial() {
		const address = new URL("ws?states=lean", document.baseURI).href.replace("http", "ws");
		const socket = new WebSocket(address);
		socket.onopen = () => this.#send(this.entrance ?? { type: "ping" }, ENTRANCE_REF);
		socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
		socket.onclose = () => this.#lose();
		this.#socket = socket;
		this.#state = null;
		this.#after(PATIENCE.dial, () => this.#lose());
	}

	#lose() {
		if (this.#socket) {
			this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
			this.#socket.close();
		}
		this.#isIn = false;
		this.onLine(false);
		this.#retryLater();
	}

	#retryLater() {
		const spread = 0.5 + Math.random();
		this.#after(this.#retryDelay * spread, () => this.#dialIfServerIsUp());
		this.#retryDelay = Math.min(2 * this.#retryDelay, LONGEST_RETRY);
	}

	/** Firefox holds back a new socket for longer after each one that failed, by up to a minute. */
	async #dialIfServerIsUp() {
		const { isUp } = await askServer();
		if (isUp) this.#dial();
		else this.#retryLater();
	}

	#pingIfShown() {
		if (this.#isIn && !document.hidden) this.#ping();
	}

	#ping() {
		this.#send({ type: "ping" }, PING_REF);
		this.#after(PATIENCE.ping, () => this.#lose());
	}

	/** @param {number} ref */
	#sendPending(ref) {
		const pending = this.#pending.get(ref);
		if (!pending || !this.#isIn) return;
		pending.parts = [];
		this.#send(pending.request, ref);
		this.#after(SILENCE_BEFORE_PING.afterRequest, () => this.#ping());
	}

	/** @param {P.Request} request @param {number} ref */
	#send(request, ref) {
		this.#socket?.send(JSON.stringify({ ...request, ref, unordered: true }));
	}

	/** @param {number} delay @param {() => void} act */
	#after(delay, act) {
		clearTimeout(this.#timer);
		this.#timer = setTimeout(act, delay);
	}

	/** @param {P.Reply & {ref?: number | null}} reply */
	#receive(reply) {
		this.#after(SILENCE_BEFORE_PING.atRest, () => this.#pingIfShown());
		if (reply.type === "state") {
			this.#state = merged(this.#state, reply);
			this.onReply(this.#state);
		} else if (PUSHED.includes(reply.type)) {
			this.onReply(reply);
		} else if (reply.type === "ok" || reply.type === "error") {
			this.#conclude(reply);
		} else {
			const pending = this.#pending.get(reply.ref ?? PING_REF);
			pending?.parts.push(reply);
			pending?.onPart?.(reply);
		}
	}

	/** @param {P.Ok | P.Error} outcome */
	#conclude(outcome) {
		const ref = outcome.ref ?? PING_REF;
		if (ref === ENTRANCE_REF) {
			if (isPassing(outcome)) this.#lose();
			else this.#comeIn(outcome);
		} else if (isPassing(outcome)) {
			// A new socket sends it anyway, and two answers with one `ref` would mingle.
			const socket = this.#socket;
			setTimeout(() => socket === this.#socket && this.#sendPending(ref), RESEND_AFTER);
		} else {
			const pending = this.#pending.get(ref);
			pending?.settle([...pending.parts, outcome]);
			this.#pending.delete(ref);
		}
	}

	/** @param {P.Ok | P.Error} outcome The answer to the entrance. */
	#comeIn(outcome) {
		this.#isIn = true;
		this.#retryDelay = FIRST_RETRY;
		for (const ref of this.#pending.keys()) this.#sendPending(ref);
		this.onLine(true);
		if (outcome.type === "error") this.onReply(outcome);
	}
}

/** Whether to try again, rather than trouble the player. @param {P.Ok | P.Error} outcome */
function isPassing(outcome) {
	if (outcome.type !== "error") return false;
	const secondsToWait = outcome.retry_after ?? Infinity;
	return outcome.code === "unavailable" || secondsToWait <= 2;
}

/** The whole state for a lean one, which leaves out what is as it was.
 * @param {any} last @param {any} lean @returns {P.State} */
function merged(last, lean) {
	const whole = { ...last, ...lean };
	for (const part of ["room", "game"]) {
		if (lean[part]) whole[part] = { ...last?.[part], ...lean[part] };
	}
	return whole;
}
