// How large the melds are drawn. They lie before their owners for as long as they can be read there.
// Then they share one space, then they are cropped to their indices, and at last they scroll.

import { useFitting, useRef } from "../shared/ui.js";
import { arrange } from "./fan.js";

const SMALLEST_WHOLE = 38;
const CROPPED_WIDTHS = [44, 40, 36, 32];
const STEP = 0.9;
const SLACK = 1;

/** @typedef {{layout: "owned" | "pooled" | "cropped", width: number}} Way */

/** @param {{current: HTMLElement}} ref The board. @param {string} contents Changes when the melds' lengths do. */
export function useFittedMelds(ref, contents) {
	const last = useRef({ situation: "", rank: 0 });
	useFitting(ref, (board) => {
		// Trying a size is too slow to repeat at every tap.
		if (situationOf(board, contents) === last.current.situation) return;
		const rank = keepingScroll(board, () => fit(board, last.current.rank));
		last.current = { situation: situationOf(board, contents), rank };
	});
}

/** @param {HTMLElement} board @param {string} contents */
function situationOf(board, contents) {
	const others = [...board.querySelectorAll(".seat, .top, .middle")].map((part) => part.clientHeight);
	return `${contents} ${board.clientWidth} ${board.clientHeight} ${others}`;
}

/** Takes the best way that fits, and returns its rank. The search starts at the last one, which is seldom far off.
 * @param {HTMLElement} board @param {number} lastRank */
function fit(board, lastRank) {
	const ways = waysFrom(partOf(board, ".stock .card").offsetWidth);
	const worst = ways.length - 1;
	let rank = Math.min(lastRank, worst);
	if (fits(board, ways[rank])) {
		while (rank > 0 && fits(board, ways[rank - 1])) rank--;
	} else {
		do rank = Math.min(rank + 1, worst);
		while (rank < worst && !fits(board, ways[rank]));
	}
	show(board, ways[rank]);
	return rank;
}

/** @param {HTMLElement} board @param {Way} way */
function show(board, { layout, width }) {
	partOf(board, ".melds").style.setProperty("--melded", `${width}px`);
	if (board.dataset.melds === layout) return;
	board.dataset.melds = layout;
	// The pile may have another width now.
	arrange(partOf(board, ".pile"));
}

/** @param {HTMLElement} board @param {Way} way */
function fits(board, way) {
	show(board, way);
	const box = way.layout === "owned" ? board : partOf(board, ".melds .view");
	return box.scrollHeight <= box.clientHeight + SLACK && box.scrollWidth <= box.clientWidth + SLACK;
}

/** @param {HTMLElement} board @param {string} selector */
const partOf = (board, selector) => /** @type {HTMLElement} */ (board.querySelector(selector));

/** @template T @param {HTMLElement} board @param {() => T} act */
function keepingScroll(board, act) {
	const scrolled = [...board.querySelectorAll(".view")].map((view) => ({
		view,
		x: view.scrollLeft,
		y: view.scrollTop,
	}));
	const result = act();
	for (const { view, x, y } of scrolled) {
		view.scrollTo(x, y);
		// So that its arrows follow what is hidden now.
		view.dispatchEvent(new Event("scroll"));
	}
	return result;
}

/** The best first. @param {number} largest @returns {Way[]} */
function waysFrom(largest) {
	const whole = [];
	for (let width = largest; width > SMALLEST_WHOLE; width = Math.floor(width * STEP)) whole.push(width);
	whole.push(SMALLEST_WHOLE);
	/** @param {Way["layout"]} layout @param {number[]} widths */
	const ways = (layout, widths) => widths.map((width) => ({ layout, width }));
	return [...ways("owned", whole), ...ways("pooled", whole), ...ways("cropped", CROPPED_WIDTHS)];
}
