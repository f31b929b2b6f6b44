// What the check of a deal found: a tick, unless it failed.

import { useSession } from "../connection/session.js";
import { say } from "../language/say.js";
import { icon } from "../shared/icons.js";
import { html } from "../shared/ui.js";

/** @param {{recap: import("./deal-notes.js").Recap}} props */
export function Verdict({ recap }) {
	const session = useSession();
	const finding = session.notebook.check(recap);
	if (!finding) return null;
	if (finding === "failed")
		return html`<p class="verdict failed" role="alert">${say("page-deal-check-failed")}</p>`;
	const words = say(finding === "checked" ? "page-deal-checked" : "page-deal-unchecked");
	return html`<button type="button" class="verdict icon-button ${finding}" title=${words} onClick=${() => session.tell(words)}>
		${icon("tick")}<span class="unseen">${words}</span>
	</button>`;
}
