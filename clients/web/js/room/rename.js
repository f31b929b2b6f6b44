// Changing a name from inside a room: your own, or the table's.

import { useRoom } from "../connection/session.js";
import { say, sayRefusal } from "../language/say.js";
import { Field, Problem, useAttempt } from "../shared/entry-screen.js";
import { html, onSubmit, useState } from "../shared/ui.js";

/** @param {{open: (page: string) => void}} props */
export function Rename({ open }) {
	const { member } = useRoom();
	return html`<${NameForm}
		label=${say("page-name-at-table")}
		current=${member?.name ?? ""}
		requestFor=${(/** @type {string} */ name) => ({ type: "rename", name })}
		saved=${() => open("")}
		required
	/>`;
}

/** @param {{label: string, current: string, required?: boolean, savesOnLeaving?: boolean,
 *   requestFor: (name: string) => P.Request, saved?: () => void}} props */
export function NameForm({ label, current, required = false, savesOnLeaving, requestFor, saved }) {
	const { session } = useRoom();
	const [typed, setTyped] = useState(/** @type {string | null} */ (null));
	const { problem, attempt } = useAttempt();
	const name = typed ?? current;

	async function send() {
		if (!session.checkOnline()) return;
		const [outcome] = await session.connection.ask(requestFor(name));
		if (outcome.type === "error") return sayRefusal(outcome);
		setTyped(null);
		session.tell(say("page-name-saved"));
		saved?.();
	}
	return html`<form class="naming" onSubmit=${onSubmit(() => attempt(send))}>
		<div class="inline">
			<${Field} label=${label} value=${name} set=${setTyped} required=${required} takesFocus=${false}
				aria-invalid=${!!problem} onChange=${() => savesOnLeaving && attempt(send)} />
			<button class=${savesOnLeaving ? "" : "primary"}>${say("page-save-name")}</button>
		</div>
		<${Problem} words=${problem} />
	</form>`;
}
