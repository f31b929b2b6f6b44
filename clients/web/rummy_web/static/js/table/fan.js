// Overlapping cards, in as many rows as keep each one tappable. Arrow keys move along them.
import { face } from "../shared/card.js";
import { html, useElement, useLayoutEffect, useState } from "../shared/ui.js";
import { spoken } from "../shared/words.js";

const NARROWEST_STRIP = 30;

/**
 * @typedef {{card: string, marks: string[], chosen: boolean}} Slot `marks` are classes, and are spoken too.
 * @param {{name: string, slots: Slot[], onPick: (at: number) => void, onShift?: (at: number, to: number) => void,
 *   onGrab?: (event: PointerEvent, at: number) => void}} props
 */
export function Fan({ name, slots, onPick, onShift, onGrab }) {
	const fan = useElement();
	const [room, setRoom] = useState(10);
	const [cursor, setCursor] = useState(0);
	useLayoutEffect(() => {
		const measure = () => {
			const card = parseFloat(getComputedStyle(fan.current).paddingBottom) * 2;
			setRoom(
				Math.max(
					1,
					Math.floor((fan.current.clientWidth - card) / Math.max(NARROWEST_STRIP, 0.47 * card)) + 1,
				),
			);
		};
		const observer = new ResizeObserver(measure);
		measure();
		observer.observe(fan.current);
		return () => observer.disconnect();
	}, []);

	/** @param {KeyboardEvent} event @param {number} at */
	const onKeyDown = (event, at) => {
		const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: slots.length - 1 }[event.key];
		if (to === undefined || !slots[to]) return;
		event.preventDefault();
		if (event.shiftKey) onShift?.(at, to);
		fan.current.children[to].focus();
	};
	const columns = Math.ceil(slots.length / Math.ceil(slots.length / room)) || 1;
	const strips = columns > 1 ? `repeat(${columns - 1}, minmax(0, calc(var(--card) + 4px)))` : "";
	return html`<div ref=${fan} class="fan ${name}" data-drop=${slots.length ? undefined : name}
		style="grid-template-columns: ${strips} var(--card)">
		${slots.map(
			({ card, marks, chosen }, at) =>
				html`<button type="button" class=${marks.join(" ")} data-card=${card} data-drop="${name} ${at}"
					aria-label=${[spoken(card), ...marks].join(", ")} aria-pressed=${chosen}
					tabindex=${at === Math.min(cursor, slots.length - 1) ? 0 : -1} onFocus=${() => setCursor(at)}
					onClick=${() => onPick(at)} onKeyDown=${(/** @type {any} */ event) => onKeyDown(event, at)}
					onPointerDown=${(/** @type {any} */ event) => onGrab?.(event, at)}>${face(card)}</button>`,
		)}
	</div>`;
}
