// Notices of your turn at a slow table: the offer and the switch.

import { Banner } from "../banners/banner.js";
import { clearPush } from "../connection/service-worker.js";
import { useRoom } from "../connection/session.js";
import { language } from "../language/language.js";
import { say } from "../language/say.js";
import { useIsSlowPlayer, useWhenShownOrHidden } from "../room/looking.js";
import { button, toggle } from "../shared/controls.js";
import { html, useEffect } from "../shared/ui.js";
import { Push } from "./push.js";

/** @type {Push | undefined} */
let pushOfThisPage;

function usePush() {
	const { session } = useRoom();
	pushOfThisPage ??= new Push(session);
	return pushOfThisPage;
}

/** Keeps the subscription alive, and clears a notice that has been followed. @param {Push} push */
function useUpkeep(push) {
	const { session, room } = useRoom();
	const { welcome } = session;
	const isSlowPlayer = useIsSlowPlayer();
	const person = push.person?.id;

	useWhenShownOrHidden(() => {
		if (person && !document.hidden) clearPush(room.code, person);
	}, [room.code, person]);

	useEffect(() => {
		if (isSlowPlayer) push.refresh();
	}, [welcome, isSlowPlayer, language.tag]);

	// They may be back from allowing notices in the device's settings.
	useWhenShownOrHidden(() => {
		if (isSlowPlayer && push.obstacle && !document.hidden) push.refresh();
	}, [isSlowPlayer]);
}

/** Above the table, until it is answered, whenever there is no turn to play and no result to read. */
export function TurnAlertsOffer() {
	const { session, game, isMyTurn } = useRoom();
	const push = usePush();
	useUpkeep(push);
	const isBusy = isMyTurn || session.notebook.unread || game?.tallies;
	if (!useIsSlowPlayer() || !push.isToBeOffered || isBusy) return null;
	if (push.isTurningOn) return html`<${Banner} kind="suggestion" words=${say("page-push-turning-on")} />`;
	const trouble = push.obstacle || push.failure;
	if (trouble) {
		return html`<${Banner} kind="suggestion" words=${trouble}>
			${button(say("page-ok"), () => push.decline(), "small")}
		<//>`;
	}
	return html`<${Banner} kind="suggestion" words=${say("page-push-offer")}>
		<span class="buttons">
			${button(say("page-push-accept"), () => push.turnOn(), "small")}
			${button(say("page-push-decline"), () => push.decline(), "small")}
		</span>
	<//>`;
}

/** In the menu and the lobby. */
export function TurnAlertsSwitch() {
	const push = usePush();
	if (!useIsSlowPlayer() || !push.isKnown) return null;
	const status = push.isTurningOn ? say("page-push-turning-on") : push.obstacle || push.failure;
	return html`<fieldset class="turn-alerts" disabled=${!!push.obstacle} aria-busy=${push.isBusy}>
		${toggle(say("page-push-switch"), push.isOn, (isOn) => (isOn ? push.turnOn() : push.turnOff()))}
		<p class="aside" role="status">${status}</p>
	</fieldset>`;
}
