// One banner: some words, and the buttons that answer them.
import { useRoom } from "../connection/session.js";
import { button } from "../shared/controls.js";
import { classes, html } from "../shared/ui.js";

/** A "suggestion" waits until no banner above it wants an answer.
 * @param {{words: unknown, kind?: "suggestion", children?: unknown}} props */
export function Banner({ words, kind, children }) {
	return html`<div class=${classes("notice", kind)}><p>${words}</p>${children}</div>`;
}

/** @param {{label: string, request: P.Request, question?: string}} props */
export function RequestButton({ label, request, question }) {
	const { session } = useRoom();
	function send() {
		if (!question || confirm(question)) session.sendIfOnline(request);
	}
	return button(label, send, "small");
}
