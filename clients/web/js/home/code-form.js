// Finding a table by its code, or by a pasted link. An app on a home screen has no other way to open one.

import { useSession } from "../connection/session.js";
import { linkTo, readDealLink, readDeviceLink, readLink } from "../join/links.js";
import { say, sayServerText } from "../language/say.js";
import { goToPractice } from "../practice/going.js";
import { leaveFor } from "../shared/back-button.js";
import { Dialog } from "../shared/dialog.js";
import { Field, Problem, useAttempt } from "../shared/entry-screen.js";
import { ToastArea } from "../shared/toasts.js";
import { html, onSubmit, useState } from "../shared/ui.js";

/** @param {{close: () => void}} props */
export function JoinDialog({ close }) {
	const session = useSession();
	const { field, submit } = useCodeForm();
	return html`<${Dialog} title=${say("page-join-with-code")} kind="brief" close=${close}>
		<form class="entry-form" onSubmit=${onSubmit(submit)}>
			${field}
			<footer><${ToastArea} session=${session} /><button class="primary">${say("page-join")}</button></footer>
		</form>
	<//>`;
}

/** @param {string} wrongCode A code that is known to lead nowhere, to be corrected. */
export function useCodeForm(wrongCode = "") {
	const session = useSession();
	const [text, setText] = useState(wrongCode);
	const { problem, attempt } = useAttempt();

	/** Looks before it goes, so that a wrong code stays in its field. */
	async function join() {
		const deviceLink = readDeviceLink(text);
		if (deviceLink) return void session.people.showDeviceLink(deviceLink);
		const deal = readDealLink(text);
		if (deal !== null) return void (session.checkOnline() && goToPractice(deal));
		const { code, token } = readLink(text);
		const found = await session.entry.peek(code);
		if (found.type === "error" && found.code === "no_such_room") return sayServerText(found);
		// The next page must not forget who has said that they are playing. A token says so itself.
		leaveFor(linkTo(code, token, token ? null : session.people.idForLink));
	}

	const field = html`<${Field} label=${say("page-code-or-link")} class="code-field" autocomplete="off"
			autocapitalize="characters" value=${text} set=${setText} />
		<${Problem} words=${problem} />`;
	return { field, submit: () => attempt(join) };
}
