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
		fit(board);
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
	const view = /** @type {Element} */ (board.querySelector(".melds .view"));
	const scrolled = view.scrollTop;
	const largest = /** @type {HTMLElement} */ (board.querySelector(".stock .card")).offsetWidth;
	const fitsInView = () => view.scrollHeight <= view.clientHeight && view.scrollWidth <= view.clientWidth;
	/** @param {string} layout @param {number[]} widths @param {() => boolean} fits */
	function tryOut(layout, widths, fits) {
		board.dataset.melds = layout;
		// The pile may have another width now.
		arrange(/** @type {HTMLElement} */ (board.querySelector(".pile")));
		return widths.some((width) => {
			board.style.setProperty("--melded", `${width}px`);
			return fits();
		});
	}
	if (tryOut("owned", widthsFrom(largest), () => isAllOnBoard(board))) return;
	if (tryOut("pooled", widthsFrom(largest), fitsInView)) return;
	tryOut("cropped", CROPPED_WIDTHS, fitsInView);
	view.scrollTop = scrolled;
}

/** @param {number} largest */
function widthsFrom(largest) {
	const widths = [];
	for (let width = largest; width > SMALLEST_WHOLE; width = Math.floor(width * STEP)) widths.push(width);
	return [...widths, SMALLEST_WHOLE];
}

/** @param {HTMLElement} board */
function isAllOnBoard(board) {
	const edge = board.getBoundingClientRect();
	return [...board.querySelectorAll(".seat, .laid")].every((part) => {
		const { left, right, bottom } = part.getBoundingClientRect();
		return left >= edge.left - SLACK && right <= edge.right + SLACK && bottom <= edge.bottom + SLACK;
	});
}
