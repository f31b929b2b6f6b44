// How large the melds are drawn. They lie before their owners for as long as they can be read there.
// Then they share one space, then they are cropped to their indices, and at last they scroll.

import { useFitting, useRef } from "../shared/ui.js";
import { arrange } from "./fan.js";

const SMALLEST_WHOLE = 38;
const CROPPED_WIDTHS = [44, 40, 36, 32];
const STEP = 0.9;
const SLACK = 1;

/** @param {{current: HTMLElement}} ref The board. @param {string} contents Changes when the melds' lengths do. */
export function useFittedMelds(ref, contents) {
	const fittedTo = useRef("");
	useFitting(ref, (board) => {
		// Trying each size is too slow to repeat at every tap.
		if (situationOf(board, contents) === fittedTo.current) return;
		keepingScroll(board, () => fit(board));
		fittedTo.current = situationOf(board, contents);
	});
}

/** @param {HTMLElement} board @param {string} contents */
function situationOf(board, contents) {
	const others = [...board.querySelectorAll(".seat, .top, .middle")].map((part) => part.clientHeight);
	return `${contents} ${board.clientWidth} ${board.clientHeight} ${others}`;
}

/** @param {HTMLElement} board */
function fit(board) {
	const part = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (board.querySelector(selector));
	/** @param {string} layout @param {number[]} widths @param {Element} box */
	function tryOut(layout, widths, box) {
		board.dataset.melds = layout;
		// The pile may have another width now.
		arrange(part(".pile"));
		return widths.some((width) => {
			board.style.setProperty("--melded", `${width}px`);
			return holdsAll(box);
		});
	}
	const whole = widthsFrom(part(".stock .card").offsetWidth);
	const pool = part(".melds .view");
	if (tryOut("owned", whole, board) || tryOut("pooled", whole, pool)) return;
	tryOut("cropped", CROPPED_WIDTHS, pool);
}

/** @param {HTMLElement} board @param {() => void} act */
function keepingScroll(board, act) {
	const scrolled = [...board.querySelectorAll(".view")].map((view) => ({
		view,
		x: view.scrollLeft,
		y: view.scrollTop,
	}));
	act();
	for (const { view, x, y } of scrolled) view.scrollTo(x, y);
}

/** @param {number} largest */
function widthsFrom(largest) {
	const widths = [];
	for (let width = largest; width > SMALLEST_WHOLE; width = Math.floor(width * STEP)) widths.push(width);
	return [...widths, SMALLEST_WHOLE];
}

/** @param {Element} box */
const holdsAll = (box) =>
	box.scrollHeight <= box.clientHeight + SLACK && box.scrollWidth <= box.clientWidth + SLACK;
