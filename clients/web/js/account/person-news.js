// What has befallen whoever is playing, away from any table.

import { Banner } from "../banners/banner.js";
import { useSession } from "../connection/session.js";
import { say } from "../language/say.js";
import { button } from "../shared/controls.js";
import { html } from "../shared/ui.js";

/** @param {{person: P.PersonView}} props */
export function Restored({ person }) {
	const { people } = useSession();
	const words = html`<span role="alert">${say("announcement-restored", { back_at: person.restored_to })}</span>`;
	const dismiss = () => people.ask({ type: "set_me", person: person.id, seen: true });
	return html`<${Banner} words=${words}>${button(say("page-ok"), dismiss, "small")}<//>`;
}

/** @param {{makeAnother: () => void}} props */
export function RecoveryLinkEnded({ makeAnother }) {
	return html`<${Banner} words=${html`<span role="alert">${say("notice-recovery-link-ended")}</span>`}>
		${button(say("page-make-recovery-link"), makeAnother, "small")}
	<//>`;
}
