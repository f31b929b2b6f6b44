// Notices of your turn at a slow table: the offer, the switch, and telling the server when you look.

import { clearNotice } from "../connection/service-worker.js";
import { useRoom } from "../connection/session.js";
import { language } from "../shared/language.js";
import { say } from "../shared/say.js";
import { button, html, toggle, useEffect, useLayoutEffect, useRef } from "../shared/ui.js";
import { Notice } from "./notice.js";

function useIsSlowPlayer() {
	const { session, room } = useRoom();
	return !!room.slow && !!session.welcome?.token;
}

/** For as long as the room is shown. */
export function useTurnAlerts() {
	const { session, room } = useRoom();
	const { push, welcome } = session;
	const isSlowPlayer = useIsSlowPlayer();
	const person = push.person?.id;
	// The server takes each new connection to be looking.
	const lookedAwayFrom = useRef(/** @type {P.Welcome | null} */ (null));

	useWhenShownOrHidden(() => {
		const isAway = isSlowPlayer && document.hidden;
		if (isAway === (lookedAwayFrom.current === welcome)) return;
		lookedAwayFrom.current = isAway ? welcome : null;
		session.connection.ask({ type: "look", on: !isAway });
	}, [welcome, isSlowPlayer]);

	useWhenShownOrHidden(() => {
		if (person && !document.hidden) clearNotice(room.code, person);
	}, [room.code, person]);

	useEffect(() => {
		if (isSlowPlayer) push.refresh();
	}, [welcome, isSlowPlayer, language.tag]);

	// They may be back from allowing notices in the device's settings.
	useWhenShownOrHidden(() => {
		if (isSlowPlayer && push.obstacle && !document.hidden) push.refresh();
	}, [isSlowPlayer]);
}

/** And at once. @param {() => void} act @param {unknown[]} dependencies */
function useWhenShownOrHidden(act, dependencies) {
	useLayoutEffect(() => {
		act();
		document.addEventListener("visibilitychange", act);
		return () => document.removeEventListener("visibilitychange", act);
	}, dependencies);
}

/** Above the table, until it is answered, whenever there is no turn to play and no result to read. */
export function TurnAlertsOffer() {
	const { session, game, isMyTurn } = useRoom();
	const { push, notebook } = session;
	const isBusy = isMyTurn || notebook.unread || game?.tallies;
	if (!useIsSlowPlayer() || !push.isToBeOffered || isBusy) return null;
	if (push.isTurningOn) return html`<${Notice} kind="suggestion" words=${say("page-push-turning-on")} />`;
	const trouble = push.obstacle || push.failure;
	if (trouble) {
		return html`<${Notice} kind="suggestion" words=${trouble}>
			${button(say("page-ok"), () => push.decline(), "small")}
		<//>`;
	}
	return html`<${Notice} kind="suggestion" words=${say("page-push-offer")}>
		<span class="buttons">
			${button(say("page-push-accept"), () => push.turnOn(), "small")}
			${button(say("page-push-decline"), () => push.decline(), "small")}
		</span>
	<//>`;
}

/** In the menu and the lobby. */
export function TurnAlertsSwitch() {
	const { push } = useRoom().session;
	if (!useIsSlowPlayer() || !push.isKnown) return null;
	const status = push.isTurningOn ? say("page-push-turning-on") : push.obstacle || push.failure;
	return html`<fieldset class="turn-alerts" disabled=${!!push.obstacle} aria-busy=${push.isBusy}>
		${toggle(say("page-push-switch"), push.isOn, (isOn) => (isOn ? push.turnOn() : push.turnOff()))}
		<p class="aside" role="status">${status}</p>
	</fieldset>`;
}
