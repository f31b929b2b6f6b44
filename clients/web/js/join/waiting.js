// A request for a seat that has not been answered yet.

import { useSession } from "../connection/session.js";
import { say, sayServerText } from "../language/say.js";
import { EntryScreen, HomeLink } from "../shared/entry-screen.js";
import { button, html, useEffect, useState } from "../shared/ui.js";

/** @param {{code: string, cancelled: () => void}} props */
export function Waiting({ code, cancelled }) {
	const { entry } = useSession();
	const waiting = /** @type {P.Waiting} */ (entry.waiting);
	const { answerer } = waiting;
	const { application } = entry;
	const [isSlow, setSlow] = useState(false);
	const [isListed, setListed] = useState(false);
	useEffect(() => {
		entry.relyOnList(code).then(setListed);
		entry.peek(code).then((table) => setSlow(table.type === "peek" && !!table.slow));
	}, []);

	function cancel() {
		entry.leave();
		cancelled();
	}

	return html`<${EntryScreen}>
		<h2>${answerer === "nobody" ? say("page-nobody-can-answer") : say("page-waiting-for-answer")}</h2>
		<p role="status">${sayServerText(waiting)}</p>
		${(isListed || isSlow) && html`<p>${say(isListed ? "page-request-is-listed" : "page-close-and-come-back")}</p>`}
		${application && html`<p class="aside">${say("page-asked-as", { name: application.request.name })}</p>`}
		${application?.isForPersonsSeat && !isListed && !isSlow && html`<${WithoutTheHost} answerer=${answerer} />`}
		${button(say("page-cancel-request"), cancel)}
		<${HomeLink} />
	<//>`;
}

/** What becomes of a request for a person's seat at a live table. @param {{answerer: P.Waiting["answerer"]}} props */
function WithoutTheHost({ answerer }) {
	if (answerer === "host") return null;
	const words = answerer === "nobody" ? say("page-old-browser-can-open") : say("page-can-only-be-lent");
	return html`<p class="aside">${words}</p>`;
}
