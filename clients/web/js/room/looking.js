// Telling the server whether a slow table's player can see it, since one who can't is sent a notice.

import { useRoom } from "../connection/session.js";
import { useLayoutEffect, useRef } from "../shared/ui.js";

export function useIsSlowPlayer() {
	const { session, room } = useRoom();
	return !!room.slow && !!session.welcome?.token;
}

/** For as long as the room is shown. */
export function useLooking() {
	const { connection, welcome } = useRoom().session;
	const isSlowPlayer = useIsSlowPlayer();
	// The server takes each new connection to be looking.
	const lookedAwayFrom = useRef(/** @type {P.Welcome | null} */ (null));

	useWhenShownOrHidden(() => {
		const isAway = isSlowPlayer && document.hidden;
		if (isAway === (lookedAwayFrom.current === welcome)) return;
		lookedAwayFrom.current = isAway ? welcome : null;
		connection.ask({ type: "look", on: !isAway });
	}, [welcome, isSlowPlayer]);
}

/** And at once. @param {() => void} act @param {unknown[]} dependencies */
export function useWhenShownOrHidden(act, dependencies) {
	useLayoutEffect(() => {
		act();
		document.addEventListener("visibilitychange", act);
		return () => document.removeEventListener("visibilitychange", act);
	}, dependencies);
}
