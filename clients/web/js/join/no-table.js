// A link that leads nowhere, for good or for now.

import { useCodeForm } from "../home/code-form.js";
import { say, sayServerText } from "../language/say.js";
import { cardBack, cardFace } from "../shared/card.js";
import { button } from "../shared/controls.js";
import { EntryScreen, HomeLink } from "../shared/entry-screen.js";
import { icon } from "../shared/icons.js";
import { Sign } from "../shared/scene.js";
import { html } from "../shared/ui.js";

/** @param {{code: string, refusal: P.Error, retry: () => void}} props */
export function NoTable({ code, refusal, retry }) {
	const { field, submit } = useCodeForm(code);
	const isGone = refusal.code === "no_such_room";
	const scene = html`<${Sign} picture=${[cardBack(), cardBack(), cardFace("XX")]}>
		<p class="display" role="alert">${isGone ? say("page-link-expired") : sayServerText(refusal)}</p>
	<//>`;
	if (!isGone) {
		const actions = html`<${HomeLink} />${button(say("page-try-again"), retry, "primary")}`;
		return html`<${EntryScreen} scene=${scene} actions=${actions} />`;
	}
	const actions = html`<${HomeLink} /><button class="primary">${say("page-join")}</button>`;
	return html`<${EntryScreen} scene=${scene} actions=${actions} submit=${submit}>
		${field}
		<a class="button list-row" href="./#new">${icon("plus")}<span>${say("page-start-new-table")}</span>${icon("next")}</a>
	<//>`;
}
