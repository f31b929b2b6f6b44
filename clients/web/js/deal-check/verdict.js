// What the check of a deal found: a tick, unless it failed.

import { useSession } from "../connection/session.js";
import { say } from "../language/say.js";
import { icon } from "../shared/icons.js";
import { html } from "../shared/ui.js";
import { checkDeal } from "./deal-check.js";

/** @param {{recap: import("./deal-notes.js").Recap}} props */
export function Verdict({ recap }) {
	const session = useSession();
	const { rules, proof, final, events } = recap;
	if (!proof) return null;
	const held = final.tallies?.map((tally) => tally.held) ?? [];
	const finding = checkDeal(rules, proof, held, events, session.notebook.noteOn(recap));
	if (finding === "failed")
		return html`<p class="verdict failed" role="alert">${say("page-deal-check-failed")}</p>`;
	const words = say(finding === "checked" ? "page-deal-checked" : "page-deal-unchecked");
	return html`<button type="button" class="verdict icon-button ${finding}" title=${words} onClick=${() => session.tell(words)}>
		${icon("tick")}<span class="unseen">${words}</span>
	</button>`;
}
