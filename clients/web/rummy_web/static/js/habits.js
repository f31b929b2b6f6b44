// Allowing for how people really use a page: double taps, the Back button, and the keyboard.
import { useEffect, useState } from "./ui.js";

let last = { at: 0, x: 0, y: 0, label: "" };
let usesKeyboard = false;

addEventListener("keydown", () => {
	usesKeyboard = true;
});
addEventListener("pointerdown", () => {
	usesKeyboard = false;
});

// The second tap of a double tap must not press whatever the first one brought under the finger.
addEventListener(
	"click",
	(event) => {
		const { timeStamp: at, clientX: x, clientY: y, detail } = event;
		const target = /** @type {Element} */ (event.target);
		if (!detail || target.closest("label")) return;
		const label = target.closest(".fan") ? "a card" : (target.closest("button")?.textContent ?? "");
		if (at - last.at < 400 && Math.hypot(x - last.x, y - last.y) < 12 && label !== last.label) {
			event.stopPropagation();
			event.preventDefault();
		} else last = { at, x, y, label };
	},
	true,
);

/** When what had the focus has gone, the keyboard goes on from the hand. */
export function keepFocus() {
	if (!usesKeyboard || document.activeElement !== document.body) return;
	/** @type {HTMLElement | null} */ (document.querySelector('.hand [tabindex="0"]'))?.focus();
}

/** The dialog that is open. Back closes it. @returns {[string, (page: string) => void]} */
export function usePage() {
	const [page, setPage] = useState("");
	useEffect(() => {
		const close = () => setPage("");
		addEventListener("popstate", close);
		return () => removeEventListener("popstate", close);
	}, []);
	const open = (/** @type {string} */ next) => {
		if (next && history.state !== "dialog") history.pushState("dialog", "");
		setPage(next);
	};
	return [page, open];
}
