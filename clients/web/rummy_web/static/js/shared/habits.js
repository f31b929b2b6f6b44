// Allowing for how people really use a page: double taps, and the keyboard.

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
