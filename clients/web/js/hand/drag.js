// Dragging a card to anything that has a data-drop.
//
// A swipe looks just like a drag, and a discard can't be taken back. No timing tells a slow scroll
// from a drag, so a finger drags only where it could not be scrolling. Even there, it has to hold a
// card before it can carry it out of the hand.
import { ghostOf } from "../table/motion.js";

const SLOP = 14;
const HOLD_MS = 300;

/**
 * @typedef {object} Outcomes
 * @property {(place: string, index: number) => void} onDrop
 * @property {() => void} onSwipe A finger left the hand without holding the card.
 */

/** @param {PointerEvent} start @param {Outcomes} outcomes */
export function drag(start, outcomes) {
	const mayBeScroll =
		start.pointerType !== "mouse" && canScroll(/** @type {Element} */ (start.currentTarget));
	if (start.button === 0 && start.isPrimary && !mayBeScroll) new Drag(start, outcomes).listen();
}

/** Whether a finger on this card could move the hand, or a page that has been zoomed into. @param {Element} card */
function canScroll(card) {
	const view = /** @type {Element} */ (card.closest(".view"));
	const isZoomedIn = (visualViewport?.scale ?? 1) > 1.01;
	return isZoomedIn || view.scrollHeight > view.clientHeight + 1;
}

class Drag {
	/** @type {"undecided" | "carrying" | "sliding" | "swiping"} */ #gesture = "undecided";
	/** @type {HTMLElement | undefined} */ #ghost;
	/** @type {HTMLElement | undefined} */ #target;
	#listening = new AbortController();
	#liftTimer = 0;

	/** @param {PointerEvent} start @param {Outcomes} outcomes */
	constructor(start, outcomes) {
		this.start = start;
		this.outcomes = outcomes;
		this.source = /** @type {HTMLElement} */ (start.currentTarget);
		this.fan = /** @type {HTMLElement} */ (this.source.parentElement);
		this.needsHold = start.pointerType !== "mouse";
	}

	listen() {
		const options = { signal: this.#listening.signal, passive: false };
		const isOurs = (/** @type {PointerEvent} */ { pointerId }) => pointerId === this.start.pointerId;
		addEventListener("pointermove", (event) => isOurs(event) && this.#move(event), options);
		addEventListener("pointerup", (event) => isOurs(event) && this.#release(event), options);
		addEventListener("pointercancel", (event) => isOurs(event) && this.#yieldToBrowser(), options);
		addEventListener("touchmove", (event) => this.#preventScrolling(event), options);
		addEventListener("keydown", ({ key }) => key === "Escape" && this.#end(), options);
		if (!this.needsHold) return;
		addEventListener("contextmenu", (event) => event.preventDefault(), options);
		this.#liftTimer = setTimeout(() => this.#lift(), HOLD_MS);
	}

	/** By the events' own times, so that a busy page can't take a swipe for a hold. @param {Event} event */
	#wasHeldUntil({ timeStamp }) {
		return timeStamp - this.start.timeStamp >= HOLD_MS;
	}

	/** @param {TouchEvent} event */
	#preventScrolling(event) {
		const isOurs = this.#gesture === "undecided" ? this.#wasHeldUntil(event) : this.#gesture !== "swiping";
		if (isOurs && event.cancelable) event.preventDefault();
	}

	/** @param {PointerEvent} event */
	#move(event) {
		const x = event.clientX - this.start.clientX;
		const y = event.clientY - this.start.clientY;
		if (this.#gesture === "undecided") {
			if (Math.hypot(x, y) < SLOP) return;
			clearTimeout(this.#liftTimer);
			if (!this.needsHold || this.#wasHeldUntil(event)) this.#gesture = "carrying";
			else this.#gesture = Math.abs(x) > Math.abs(y) ? "sliding" : "swiping";
		}
		if (this.#gesture === "swiping") return this.#putDown();
		const rise = this.#gesture === "carrying" || this.#isOverHand(event) ? y : 0;
		this.#lift().style.transform = `translate(${x}px, ${rise}px)`;
		this.#hover(this.#targetAt(event));
	}

	/** @param {PointerEvent} event */
	#isOverHand({ clientX, clientY }) {
		return this.fan.contains(document.elementFromPoint(clientX, clientY));
	}

	/** @param {PointerEvent} event @returns {HTMLElement | undefined} */
	#targetAt(event) {
		const target = document.elementFromPoint(event.clientX, event.clientY)?.closest("[data-drop]");
		if (this.#isOverHand(event)) return /** @type {HTMLElement} */ (target ?? nearestCard(this.fan, event));
		return this.#gesture === "carrying" && target instanceof HTMLElement ? target : undefined;
	}

	/** @param {HTMLElement | undefined} target */
	#hover(target) {
		this.#target?.removeAttribute("data-over");
		this.#target = target;
		target?.setAttribute("data-over", "");
	}

	#lift() {
		if (!this.#ghost) {
			this.#ghost = ghostOf(/** @type {Element} */ (this.source.firstElementChild));
			this.#ghost.classList.add("lifted");
			this.source.setAttribute("data-lifted", "");
		}
		return this.#ghost;
	}

	#putDown() {
		this.#ghost?.remove();
		this.#ghost = undefined;
		this.source.removeAttribute("data-lifted");
	}

	/** @param {PointerEvent} event */
	#release(event) {
		const target = this.#target;
		const isAboveHand = event.clientY < this.fan.getBoundingClientRect().top;
		this.#end();
		if (target && target !== this.source) {
			const [place, index] = String(target.dataset.drop).split(" ");
			this.outcomes.onDrop(place, Number(index));
		} else if (isAboveHand && this.#gesture !== "carrying") {
			this.outcomes.onSwipe();
		}
	}

	/** The browser has taken the gesture for a scroll. */
	#yieldToBrowser() {
		this.#end();
		if (this.#gesture !== "carrying") this.outcomes.onSwipe();
	}

	#end() {
		clearTimeout(this.#liftTimer);
		this.#listening.abort();
		this.#hover(undefined);
		this.#putDown();
	}
}

/** For a drop beside the cards, or between them. @param {HTMLElement} fan @param {PointerEvent} event */
function nearestCard(fan, { clientX, clientY }) {
	/** @param {Element} slot */
	function distance(slot) {
		const { x, y, width, height } = slot.getBoundingClientRect();
		return Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
	}
	return [...fan.children].sort((a, b) => distance(a) - distance(b))[0];
}
