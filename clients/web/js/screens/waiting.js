// A request for a seat that has not been answered yet.

import { button, html } from "../shared/ui.js";
import { Door, HomeLink, useSession } from "./door.js";

/** @param {{cancelled: () => void}} props */
export function Waiting({ cancelled }) {
	const { entry } = useSession();
	const { message, answerer } = /** @type {P.Waiting} */ (entry.waiting);
	const { application } = entry;

	function cancel() {
		entry.leave();
		cancelled();
	}

	return html`<${Door}>
		<h2>${answerer === "nobody" ? "Nobody can answer yet" : "Waiting for an answer…"}</h2>
		<p role="status">${message}</p>
		${application && html`<p class="aside">You asked as <bdi>${application.request.name}</bdi>.</p>`}
		${application?.isForPersonsSeat && html`<${WithoutTheHost} answerer=${answerer} />`}
		${button("Cancel the request", cancel)}
		<${HomeLink} />
	<//>`;
}

/** What becomes of a request for a person's seat. @param {{answerer: P.Waiting["answerer"]}} props */
function WithoutTheHost({ answerer }) {
	if (answerer === "host") return null;
	const words =
		answerer === "nobody"
			? "If the seat is yours, the browser that you played in can open it without asking anyone."
			: "With the host away, the seat can only be lent: you would play as a new player, and not as host.";
	return html`<p class="aside">${words}</p>`;
}
