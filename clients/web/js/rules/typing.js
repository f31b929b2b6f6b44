// Not losing a number that is still being typed when a button is tapped.

import { useSession } from "../connection/session.js";
import { useLayoutEffect, useRef } from "../shared/ui.js";

/** @typedef {import("./own-rules.js").Options} Options */

/** A tap on a button does not take the focus from a field on every phone. */
export function leaveField() {
	const focused = document.activeElement;
	if (focused instanceof HTMLInputElement) focused.blur();
}

/** So that closing a dialog does not lose what is being typed in it. */
export const useLeavingField = () => useLayoutEffect(() => leaveField, []);

/** Waits for the server to answer whatever is typed in a field. False if that was refused, and is now in view.
 * @param {import("../connection/session.js").Session} session */
export async function finishTyping(session) {
	leaveField();
	await session.connection.ask({ type: "ping" });
	const field = document.querySelector('input[aria-invalid="true"]');
	if (!(field instanceof HTMLInputElement)) return true;
	for (const part of document.querySelectorAll("details")) part.open ||= part.contains(field);
	field.focus();
	field.scrollIntoView({ block: "center" });
	return false;
}

/** For a button that uses the options. What it returns resolves to them with the number that was being
 * typed, or to null if that was refused. @param {Options} options */
export function useTypedOptions(options) {
	const session = useSession();
	const latest = useRef(options);
	latest.current = options;
	return async () => ((await finishTyping(session)) ? latest.current : null);
}
