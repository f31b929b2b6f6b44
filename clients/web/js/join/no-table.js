// A link that leads nowhere, for good or for now.

import { CodeForm } from "../home/code-form.js";
import { say, sayServerText } from "../language/say.js";
import { EntryScreen, HomeLink } from "../shared/entry-screen.js";
import { button, html } from "../shared/ui.js";

/** @param {{code: string, refusal: P.Error, retry: () => void}} props */
export function NoTable({ code, refusal, retry }) {
	if (refusal.code !== "no_such_room") {
		return html`<${EntryScreen}>
			<p role="alert">${sayServerText(refusal)}</p>
			${button(say("page-try-again"), retry, "primary")}
			<${HomeLink} />
		<//>`;
	}
	return html`<${EntryScreen}>
		<p role="alert">${say("page-link-expired")}</p>
		<${CodeForm} wrongCode=${code} />
		<a class="button" href="./#new">${say("page-start-new-table")}</a>
		<${HomeLink} />
	<//>`;
}
