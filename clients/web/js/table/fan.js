// Overlapping cards, in as many rows as keep each one tappable. Arrow keys move along them.

import { spoken } from "../language/card-names.js";
import { say } from "../language/say.js";
import { cardFace } from "../shared/card.js";
import { classes, html, useElement, useFitting, useRef, useState } from "../shared/ui.js";

const NARROWEST_STRIP = 30;
/** The share of a card's width that its rank and suit take. */
const INDEX_WIDTH = 0.47;
/** The share that shows of a card that can be taken, where there is room. */
const OPENED = 0.86;

/** @typedef {{kind: "meld" | "near", number: number, isLast: boolean}} PlaceInGroup */
/** @typedef {{card: string, mark?: string, group?: PlaceInGroup, isChosen?: boolean}} Slot `mark` is a class. */

/** What is spoken for a marked card, and the tag that is shown on it.
 * @type {Record<string, {label: string, tag?: string}>} */
const MARKS = {
	takeable: { label: "page-card-takeable" },
	"must-play": { label: "page-card-must-play", tag: "page-tag-must-play" },
	new: { label: "page-card-new", tag: "page-tag-new" },
};

const GROUP_LABELS = { meld: "page-card-in-meld", near: "page-card-in-near-meld" };

/** @param {string} card @param {string} [mark] @param {PlaceInGroup} [group] */
function labelOf(card, mark, group) {
	const label = mark ? say(MARKS[mark].label, { card }, spoken) : spoken(card);
	return group ? say(GROUP_LABELS[group.kind], { label, number: group.number }) : label;
}

/** @param {string} [mark] */
function tagOf(mark) {
	const key = mark && MARKS[mark].tag;
	return key && say(key);
}

/**
 * @param {object} props
 * @param {string} props.name
 * @param {Slot[]} props.slots
 * @param {(at: number) => void} [props.onPick] Without it, the cards are only to look at.
 * @param {(at: number, to: number) => void} [props.onShift]
 * @param {(event: PointerEvent, at: number) => void} [props.onGrab] A card that can be grabbed takes drops too.
 */
export function Fan({ name, slots, onPick, onShift, onGrab }) {
	const fan = useElement();
	const [cursor, setCursor] = useState(0);
	const tabStop = Math.min(cursor, slots.length - 1);
	const arrangedFor = useRef("");
	useFitting(fan, () => {
		const { clientWidth, clientHeight } = fan.current;
		const mostRows = getComputedStyle(fan.current).getPropertyValue("--most-rows");
		const situation = `${clientWidth} ${clientHeight} ${mostRows} ${slots.map(({ mark }) => mark)}`;
		if (situation !== arrangedFor.current) arrange(fan.current);
		arrangedFor.current = situation;
	});

	/** @param {KeyboardEvent} event @param {number} at */
	function moveAlong(event, at) {
		const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: slots.length - 1 }[event.key];
		if (to === undefined || !slots[to]) return;
		event.preventDefault();
		if (event.shiftKey) onShift?.(at, to);
		fan.current.children[to].focus();
	}

	const cards = slots.map(
		({ card, mark, group, isChosen }, at) => html`<button
			type="button"
			class=${mark}
			data-card=${card}
			data-drop=${onGrab && `${name} ${at}`}
			data-group=${group && classes(group.kind, group.isLast && "last")}
			aria-label=${labelOf(card, mark, group)}
			data-tag=${tagOf(mark)}
			aria-pressed=${onPick && isChosen}
			disabled=${!onPick}
			tabindex=${at === tabStop ? 0 : -1}
			onFocus=${() => setCursor(at)}
			onClick=${() => onPick?.(at)}
			onKeyDown=${(/** @type {KeyboardEvent} */ event) => moveAlong(event, at)}
			onPointerDown=${(/** @type {PointerEvent} */ event) => onGrab?.(event, at)}
		>${cardFace(card)}</button>`,
	);
	// Safari lets a drag stop a scroll only if the finger came down on something that listens for it.
	const listenForDrags = onGrab && (() => {});
	return html`<div ref=${fan} class="fan ${name}" onTouchMove=${listenForDrags}>${cards}</div>`;
}

/**
 * Rows of even length, or one row that scrolls if there would be more than `--most-rows`. Each card shows up
 * to the share `--widest` of its width, and in a single row, those that can be taken open out further.
 * @param {HTMLElement} fan
 */
export function arrange(fan) {
	const slots = /** @type {HTMLElement[]} */ ([...fan.children]);
	const card = fan.querySelector(".card");
	if (!card) return;
	const setting = (/** @type {string} */ name) => Number(getComputedStyle(fan).getPropertyValue(name));
	const cardWidth = parseFloat(getComputedStyle(card).width);
	const strip = Math.max(NARROWEST_STRIP, INDEX_WIDTH * cardWidth);
	const mostInRow = Math.max(1, Math.floor((fan.clientWidth - cardWidth) / strip) + 1);
	const rowsNeeded = Math.ceil(slots.length / mostInRow);
	const isOneRow = rowsNeeded === 1 || rowsNeeded > (setting("--most-rows") || Infinity);
	const columns = isOneRow ? slots.length : Math.ceil(slots.length / rowsNeeded);

	const widest = setting("--widest");
	const strips = slots.slice(0, columns - 1).map((slot) => {
		const share = isOneRow && slot.matches(".takeable") ? Math.max(widest, OPENED) : widest;
		return `minmax(${strip}px, ${share * cardWidth}px)`;
	});
	fan.style.gridTemplateColumns = [...strips, "var(--card)"].join(" ");
	fan.toggleAttribute("data-one-row", isOneRow);

	const shown = slots.map((slot) => slot.offsetWidth);
	for (const [at, slot] of slots.entries()) {
		slot.toggleAttribute("data-covered", at < slots.length - 1 && shown[at] < cardWidth - 1);
		// From -1 to 1, for the curve of a hand.
		slot.style.setProperty("--from-middle", `${(2 * at + 1) / slots.length - 1}`);
	}
}
