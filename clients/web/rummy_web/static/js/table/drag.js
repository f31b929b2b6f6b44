// Dragging a card, by finger or mouse, to anything that has a data-drop.
import { ghostOf } from "./motion.js";

const SLOP = 14;

/** @param {PointerEvent} start @param {(place: string, at: number) => void} onDrop */
export function drag(start, onDrop) {
	if (start.button !== 0) return;
	const source = /** @type {HTMLElement} */ (start.currentTarget);
	const stop = new AbortController();
	/** @type {HTMLElement | undefined} */
	let ghost;
	/** @type {HTMLElement | null | undefined} */
	let target;

	const onMove = (/** @type {PointerEvent} */ { clientX, clientY }) => {
		const [x, y] = [clientX - start.clientX, clientY - start.clientY];
		if (!ghost && Math.hypot(x, y) < SLOP) return;
		ghost ??= ghostOf(/** @type {Element} */ (source.firstElementChild));
		ghost.style.transform = `translate(${x}px, ${y}px)`;
		source.dataset.lifted = "";
		delete target?.dataset.over;
		target = document.elementFromPoint(clientX, clientY)?.closest("[data-drop]");
		if (target) target.dataset.over = "";
	};
	const onEnd = (/** @type {PointerEvent} */ { type }) => {
		stop.abort();
		ghost?.remove();
		delete source.dataset.lifted;
		delete target?.dataset.over;
		const [place, at] = target?.dataset.drop?.split(" ") ?? [];
		if (place && target !== source && type === "pointerup") onDrop(place, +at);
	};
	addEventListener("pointermove", onMove, stop);
	addEventListener("pointerup", onEnd, stop);
	addEventListener("pointercancel", onEnd, stop);
}
