// What has befallen whoever is playing, away from any table.

import { say } from "../shared/say.js";
import { button, html } from "../shared/ui.js";
import { useSession } from "./door.js";
import { Notice } from "./notice.js";

/** @param {{person: P.PersonView}} props */
export function Restored({ person }) {
	const { people } = useSession();
	const words = html`<span role="alert">${say("announcement-restored", { back_at: person.restored_to })}</span>`;
	const dismiss = () => people.ask({ type: "set_me", person: person.id, seen: true });
	return html`<${Notice} words=${words}>${button(say("page-ok"), dismiss, "small")}<//>`;
}

/** @param {{makeAnother: () => void}} props */
export function RecoveryLinkEnded({ makeAnother }) {
	return html`<${Notice} words=${html`<span role="alert">${say("notice-recovery-link-ended")}</span>`}>
		${button(say("page-make-recovery-link"), makeAnother, "small")}
	<//>`;
}
