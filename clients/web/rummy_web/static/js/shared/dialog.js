// Dialogs, and the Back button that closes them.
import { button, html, useEffect, useElement, useLayoutEffect, useState } from "./ui.js";

/** @param {{title: string, close: () => void, children: unknown}} props */
export function Dialog({ title, close, children }) {
	const dialog = useElement();
	useLayoutEffect(() => {
		const opener = /** @type {HTMLElement} */ (document.activeElement);
		dialog.current.showModal();
		return () => queueMicrotask(() => opener.focus());
	}, []);
	const onClick = (/** @type {Event} */ event) => event.target === dialog.current && close();
	return html`<dialog ref=${dialog} aria-label=${title} onClose=${close} onClick=${onClick}>
		<div class="panel"><header><h2>${title}</h2>${button("Close", close)}</header>${children}</div>
	</dialog>`;
}

/** The dialog that is open. Back closes it. @returns {[string, (page: string) => void]} */
export function usePage() {
	const [page, setPage] = useState("");
	useEffect(() => {
		const close = () => setPage("");
		addEventListener("popstate", close);
		return () => removeEventListener("popstate", close);
	}, []);
	const open = (/** @type {string} */ next) => {
		if (next && history.state !== "dialog") history.pushState("dialog", "");
		setPage(next);
	};
	return [page, open];
}
