// Short messages that go away by themselves.
import { say } from "../language/say.js";
import { html } from "./ui.js";

const MS_TO_NOTICE = 3000;
const MS_TO_READ_A_LETTER = 50;

/** By its bytes, since a Chinese character says about as much as three letters. @param {string} text */
export const msToRead = (text) => MS_TO_NOTICE + MS_TO_READ_A_LETTER * new Blob([text]).size;

export class Toasts {
	text = "";
	#timer = 0;

	/** @param {() => void} changed */
	constructor(changed) {
		this.changed = changed;
	}

	/** @param {string} text */
	show(text) {
		clearTimeout(this.#timer);
		this.#timer = setTimeout(() => this.clear(), msToRead(text));
		this.text = text;
		this.changed();
	}

	clear() {
		this.text = "";
		this.changed();
	}
}

/** @param {{session: import("../connection/session.js").Session, children?: unknown}} props */
export function ToastArea({ session, children }) {
	const { text } = session.toasts;
	return html`<div class="toasts" role="alert">
		${!session.online && html`<p class="offline">${say("page-reconnecting")}</p>`}${text && html`<p>${text}</p>`}${children}
	</div>`;
}
