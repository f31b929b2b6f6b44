// A dialog that is not one of the room's pages, and may lie over one.

import { useSession } from "../connection/session.js";
import { Dialog } from "./dialog.js";
import { ToastArea } from "./toasts.js";
import { html } from "./ui.js";

/** It hides the toasts under it, so it has its own.
 * @param {{title: string, close: () => void, kind?: string, children: unknown}} props */
export function Layer({ children, ...dialog }) {
	const session = useSession();
	return html`<${Dialog} ...${dialog}>${children}<${ToastArea} session=${session} /><//>`;
}
