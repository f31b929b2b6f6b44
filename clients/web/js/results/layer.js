// A dialog that is not one of the room's pages, and may lie over one.

import { YourTurn } from "../banners/waits.js";
import { useSession } from "../connection/session.js";
import { Dialog } from "../shared/dialog.js";
import { ToastArea } from "../shared/toasts.js";
import { html } from "../shared/ui.js";

/** It hides the toasts under it, so it has its own.
 * @param {{title: string, close: () => void, kind?: string, children: unknown}} props */
export function Layer({ children, ...dialog }) {
	const session = useSession();
	const status = session.state && html`<${YourTurn} />`;
	return html`<${Dialog} status=${status} ...${dialog}>${children}<${ToastArea} session=${session} /><//>`;
}
