// One notice: some words, and the buttons that answer them.
import { useRoom } from "../connection/session.js";
import { button, html } from "../shared/ui.js";

/** @param {{words: unknown, children?: unknown}} props */
export function Notice({ words, children }) {
	return html`<div class="notice"><p>${words}</p>${children}</div>`;
}

/** @param {{label: string, request: P.Request, question?: string}} props */
export function RequestButton({ label, request, question }) {
	const { session } = useRoom();
	function send() {
		if (!question || confirm(question)) session.sendIfOnline(request);
	}
	return button(label, send, "small");
}
