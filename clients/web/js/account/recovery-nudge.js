// Suggesting a recovery link to someone who has tables to lose, until they have answered once.

import { Banner } from "../banners/banner.js";
import { useRoom, useSession } from "../connection/session.js";
import { load, save } from "../connection/storage.js";
import { say } from "../language/say.js";
import { button } from "../shared/controls.js";
import { onDemand } from "../shared/on-demand.js";
import { html, useState } from "../shared/ui.js";

const YouDialog = onDemand("YouDialog");

/** For a family who always come by their link, and never see the first screen. Only between games. */
export function RecoveryNudgeAtTable() {
	const { session, room, game } = useRoom();
	const isInLobbyAgain = !game && room.games > 0 && !session.notebook.unread;
	return isInLobbyAgain && !!session.people.seatOwner && html`<${RecoveryNudge} />`;
}

export function RecoveryNudge() {
	const session = useSession();
	const person = session.people.current;
	const [isOpen, setOpen] = useState(false);
	if (isOpen) return html`<${YouDialog} firstPage="recovery" close=${() => setOpen(false)} />`;
	const isAtRisk = person && !person.has_recovery_link && person.devices.length === 1;
	// One that has ended has a notice of its own.
	if (!isAtRisk || person.is_recovery_link_ended || load("recovery link offered", false)) return null;

	/** @param {boolean} isWanted */
	function answer(isWanted) {
		save("recovery link offered", true);
		setOpen(isWanted);
		session.changed();
	}

	return html`<${Banner} kind="suggestion" words=${say("page-recovery-nudge")}>
		<span class="buttons">
			${button(say("page-make-recovery-link"), () => answer(true), "small")}
			${button(say("page-no-thanks"), () => answer(false), "small")}
		</span>
	<//>`;
}
