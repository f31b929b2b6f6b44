// After a room, or a request for a seat, has ended for us.

import { button, html } from "../shared/ui.js";
import { Door, HomeLink, useSession } from "./door.js";

/** The server's words for these are for someone who was sent away. @type {Record<string, string>} */
const BY_CHOICE = {
	claim_refused: "You have given up the seat.",
	unseated: "You have given up your seat.",
};

export function Farewell() {
	const { entry } = useSession();
	const { code, message } = /** @type {P.Goodbye | P.Error} */ (entry.ending);
	const words = (entry.hasChosenToGo && BY_CHOICE[code]) || message;
	return html`<${Door}>
		<p role="status">${words}</p>
		${code !== "no_such_room" && button("Back to this table", () => location.reload())}
		<${HomeLink} />
	<//>`;
}
