// A dialog, which closes with its button, Escape, Back or a tap outside it.

import { say } from "../language/say.js";
import { leaveFor, useBackButton } from "./back-button.js";
import { iconButton } from "./controls.js";
import { classes, createContext, html, useContext, useElement, useLayoutEffect, useState } from "./ui.js";

/** What every dialog shows in its header, since it hides the screen. */
export const DialogStatus = createContext(/** @type {unknown} */ (null));

/** On a phone it is a tall sheet, so that nothing moves under a finger as it fills. One of the `kind`
 * "brief" is as high as its contents. The header stays in view, and so does a footer.
 * @param {{title: string, heading?: unknown, close: () => void, kind?: string, children: unknown}} props */
export function Dialog({ title, heading, close, kind, children }) {
	const status = useContext(DialogStatus);
	const dialog = useElement();
	useBackButton(close);
	useLayoutEffect(() => {
		const opener = /** @type {HTMLElement} */ (document.activeElement);
		dialog.current.showModal();
		return () => queueMicrotask(() => opener.focus());
	}, []);

	/** @param {MouseEvent} event */
	function onClick(event) {
		if (event.target === dialog.current) close();
		else followLink(event);
	}

	return html`<dialog ref=${dialog} class=${classes("paper", kind)} aria-label=${title} onClose=${close} onClick=${onClick}>
		<div class="panel">
			<header><h2>${heading ?? title}</h2>${iconButton("close", say("page-close"), close)}${status}</header>
			${children}
		</div>
	</dialog>`;
}

/** A link that is followed in the usual way leaves the dialog's entry in the history.
 * @param {MouseEvent} event */
function followLink(event) {
	const link = /** @type {Element} */ (event.target).closest("a");
	const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
	if (!link?.href || link.download || link.target || opensElsewhere || event.defaultPrevented) return;
	event.preventDefault();
	leaveFor(link.href);
}

/** The dialog that is open, or "" for none. @returns {[string, (page: string) => void]} */
export function usePage() {
	return useState("");
}
