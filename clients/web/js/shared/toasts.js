// Short messages that go away by themselves.
import { html } from "./ui.js";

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
		this.#timer = setTimeout(() => this.clear(), 3000 + 50 * text.length);
		this.text = text;
		this.changed();
	}

	clear() {
		this.text = "";
		this.changed();
	}
}

/** @param {{session: import("../connection/session.js").Session}} props */
export function ToastArea({ session }) {
	const { text } = session.toasts;
	return html`<div class="toasts" role="alert">
		${!session.online && html`<p class="offline">Reconnecting…</p>`}${text && html`<p>${text}</p>`}
	</div>`;
}
