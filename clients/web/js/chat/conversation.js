// The chat: what has been said, what is being typed, and what is on its way.

import { randomHex } from "../connection/storage.js";
import { sayServerText } from "../language/say.js";
import { msToRead } from "../shared/toasts.js";

/** The server's limit, in code points. */
export const LONGEST_MESSAGE = 300;
const LINES_KEPT = 100;
const LONGEST_BEGINNING = 80;

export class Conversation {
	/** Oldest first, and muted players' too. @type {P.ChatLine[]} */
	lines = [];
	/** Our own lines that the server has yet to take. @type {{key: string, text: string}[]} */
	outbox = [];
	/** Kept here, so that closing the chat does not lose it. */
	draft = "";
	linesSent = 0;
	/** What each speaker has just said, for as long as it takes to read. @type {P.ChatLine[]} */
	aloud = [];
	/** While the chat fills the screen, its lines need no announcing. */
	isOpen = false;

	/** @param {import("../connection/session.js").Session} session */
	constructor(session) {
		this.session = session;
	}

	/** Below zero, the draft is too long to send. */
	get charactersLeft() {
		return LONGEST_MESSAGE - [...this.draft.trim()].length;
	}

	/** @param {string} draft */
	type(draft) {
		this.draft = draft;
		this.session.changed();
	}

	/** The line waits in the outbox for as long as it takes. If refused, it is a draft again. */
	async sendDraft() {
		const line = { key: randomHex(), text: this.draft.trim() };
		if (!line.text || this.charactersLeft < 0) return;
		this.outbox = [...this.outbox, line];
		this.linesSent++;
		this.type("");
		const isTaken = await this.session.send({ type: "chat", ...line });
		this.outbox = this.outbox.filter((other) => other !== line);
		if (!isTaken) this.draft = `${line.text} ${this.draft}`.trim();
		this.session.changed();
	}

	/** @param {P.Chat} chat */
	receive({ lines, history }) {
		const known = new Set(this.lines.map((line) => line.id));
		this.lines = merged(this.lines, lines).slice(-LINES_KEPT);
		for (const line of lines) {
			if (known.has(line.id)) continue;
			if (line.player === this.session.state?.player) this.#takeFromOutbox(line.text);
			if (!history && !this.isOpen) this.#sayAloud(line);
		}
		this.session.changed();
	}

	/** @param {P.ChatLine} line */
	#sayAloud(line) {
		this.aloud = [...this.aloud.filter(({ player }) => player !== line.player), line];
		setTimeout(
			() => {
				this.aloud = this.aloud.filter((other) => other !== line);
				this.session.changed();
			},
			msToRead(beginningOf(line)),
		);
	}

	/** A line comes back before its `ok`, and must not show twice meanwhile. @param {string} text */
	#takeFromOutbox(text) {
		const sent = this.outbox.find((line) => line.text === text);
		this.outbox = this.outbox.filter((line) => line !== sent);
	}
}

/** A history can have lines that we missed while their author was muted. Each goes in its place.
 * @param {P.ChatLine[]} held @param {P.ChatLine[]} received */
function merged(held, received) {
	const lines = [...held];
	let place = lines.length;
	for (const line of [...received].reverse()) {
		const heldAt = lines.findIndex((other) => other.id === line.id);
		if (heldAt < 0) lines.splice(place, 0, line);
		else place = heldAt;
	}
	return lines;
}

/** A reaction is worded here, and anything else is as it was typed. @param {P.ChatLine} line */
export const wordsOf = ({ key, text }) => sayServerText({ key, words: text });

/** As much as is shown outside the chat. @param {P.ChatLine} line */
export function beginningOf(line) {
	const characters = [...wordsOf(line)];
	return characters.slice(0, LONGEST_BEGINNING).join("") + (characters.length > LONGEST_BEGINNING ? "…" : "");
}
