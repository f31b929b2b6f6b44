// Allowing for how people really use a page: double taps, and the keyboard.
import { useLayoutEffect } from "./ui.js";

/** The second tap of a pair comes within this time and distance of the first. */
const DOUBLE_TAP = { ms: 400, pixels: 12 };
/** On a control that makes a move, marked `data-once`, a slow or shaky pair counts too. */
const DOUBLE_TAP_ON_A_MOVE = { ms: 500, pixels: 30 };

/** @typedef {{at: number, x: number, y: number, control: Element | null, look: string}} Tap */

/** @type {Tap | undefined} */
let lastTap;
let usesKeyboard = false;

addEventListener("click", ignoreSecondTap, true);
addEventListener("keydown", (event) => {
	usesKeyboard = true;
	lastTap = undefined;
	// A key that is held down would press a button again and again.
	const isOnButton = event.target instanceof HTMLButtonElement;
	if (event.repeat && event.key === "Enter" && isOnButton) event.preventDefault();
});
addEventListener("pointerdown", () => {
	usesKeyboard = false;
});

/** @param {MouseEvent} event */
function ignoreSecondTap(event) {
	const target = /** @type {Element} */ (event.target);
	const isByKeyboard = event.detail === 0;
	if (isByKeyboard || target.closest("label")) return;
	const control = target.closest("button, .more");
	const look = target.closest(".fan") ? "a card" : (control?.textContent ?? "");
	const tap = { at: event.timeStamp, x: event.clientX, y: event.clientY, control, look };
	if (lastTap && isUnmeant(tap, lastTap)) {
		event.stopPropagation();
		event.preventDefault();
	} else {
		lastTap = tap;
	}
}

/** A double tap must not make a move twice, nor press what its first tap brought under the finger.
 * @param {Tap} tap @param {Tap} first */
function isUnmeant(tap, first) {
	const isWithin = (/** @type {typeof DOUBLE_TAP} */ { ms, pixels }) =>
		tap.at - first.at < ms && Math.hypot(tap.x - first.x, tap.y - first.y) < pixels;
	const isSameMove = tap.control === first.control && tap.control?.hasAttribute("data-once");
	if (isSameMove) return isWithin(DOUBLE_TAP_ON_A_MOVE);
	return tap.look !== first.look && isWithin(DOUBLE_TAP);
}

/** When what had the focus has gone, the keyboard goes on from the hand, or else from the screen's heading. */
export function keepFocus() {
	if (!usesKeyboard || document.activeElement !== document.body) return;
	const next = document.querySelector('.hand [tabindex="0"], main :is(h1, h2)[tabindex]');
	/** @type {HTMLElement | null} */ (next)?.focus();
}

/** Escape, wherever the focus is, unless it is meant for a dialog or a field. @param {() => void} act */
export function useEscape(act) {
	useLayoutEffect(() => {
		/** @param {KeyboardEvent} event */
		function onKeyDown({ key, target }) {
			const isTaken = target instanceof HTMLInputElement || document.querySelector("dialog[open]");
			if (key === "Escape" && !isTaken) act();
		}
		addEventListener("keydown", onKeyDown);
		return () => removeEventListener("keydown", onKeyDown);
	});
}
