// A link that leads nowhere, for good or for now.

import { button, html } from "../shared/ui.js";
import { CodeForm } from "./code-form.js";
import { Door, HomeLink } from "./door.js";

/** @param {{code: string, refusal: P.Error, retry: () => void}} props */
export function NoTable({ code, refusal, retry }) {
	if (refusal.code !== "no_such_room") {
		return html`<${Door}>
			<p role="alert">${refusal.message}</p>
			${button("Try again", retry, "primary")}
			<${HomeLink} />
		<//>`;
	}
	return html`<${Door}>
		<p role="alert">This link has expired, or its code is wrong.</p>
		<${CodeForm} wrongCode=${code} />
		<a class="button" href="./#new">Start a new table</a>
		<${HomeLink} />
	<//>`;
}
