// A link that leads nowhere, for good or for now.

import { say, sayServerText } from "../shared/say.js";
import { button, html } from "../shared/ui.js";
import { CodeForm } from "./code-form.js";
import { Door, HomeLink } from "./door.js";

/** @param {{code: string, refusal: P.Error, retry: () => void}} props */
export function NoTable({ code, refusal, retry }) {
	if (refusal.code !== "no_such_room") {
		return html`<${Door}>
			<p role="alert">${sayServerText(refusal)}</p>
			${button(say("page-try-again"), retry, "primary")}
			<${HomeLink} />
		<//>`;
	}
	return html`<${Door}>
		<p role="alert">${say("page-link-expired")}</p>
		<${CodeForm} wrongCode=${code} />
		<a class="button" href="./#new">${say("page-start-new-table")}</a>
		<${HomeLink} />
	<//>`;
}
