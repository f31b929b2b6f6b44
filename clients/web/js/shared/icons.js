// Small line drawings, in the colour of the text beside them.

import { classes, html } from "./ui.js";

/** Each is one line, in a box of 24 by 24. */
const LINES = {
	draw: "M3 5h10v14H3zM19 6v12M16 15l3 3 3-3",
	take: "M6 7H2v12h4M6 5h9v14H6zM20 6v12M17.5 15.5L20 18l2.5-2.5",
	meld: "M3 5h18v14H3zM8 5v14M13 5v14",
	lay_off: "M2 5h13v14H2zM6 5v14M20.5 9v6M17.5 12h6",
	discard: "M3 5h10v14H3zM19 18V6M16 9l3-3 3 3",
	swap: "M4 8h16l-4-4M20 16H4l4 4",
	undo: "M9 4L4 9l5 5M4 9h11a5 5 0 0 1 0 10h-4",
	pass: "M6 21V4h13l-3 4.5 3 4.5H6",
	call: "M3 9v6h4l7 5V4L7 9zM18 12h4M18 7l3-2M18 17l3 2",
	hint: "M10 21h4M9.5 17v-2.5a6 6 0 1 1 5 0V17z",
	sort: "M8 19V5L5 8M16 5v14l3-3",
	menu: "M4 6h16M4 12h16M4 18h16",
	close: "M6 6l12 12M18 6L6 18",
	back: "M15 5l-7 7 7 7",
	next: "M9 5l7 7-7 7",
	rewind: "M11 5l-7 7 7 7M19 5l-7 7 7 7",
	forward: "M13 5l7 7-7 7M5 5l7 7-7 7",
	to_start: "M6 5v14M18 5l-7 7 7 7",
	to_end: "M18 5v14M6 5l7 7-7 7",
	plus: "M12 5v14M5 12h14",
	tick: "M5 13l4 4L19 7",
	again: "M20 4v5h-5M20 9a8 8 0 1 0 0 6",
	home: "M4 11l8-7 8 7v9h-5v-6H9v6H4z",
	chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
	chat: "M6 5h12a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2h-7l-4 4v-4H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2z",
	list: "M4 6h.1M4 12h.1M4 18h.1M9 6h11M9 12h11M9 18h11",
	book: "M12 7C10 5 7 5 3 5v13c4 0 7 0 9 2 2-2 5-2 9-2V5c-4 0-7 0-9 2v13",
	people: "M9 11a3.5 3.5 0 1 1 .1 0M2 20a7 6 0 0 1 14 0M16 4a3.5 3.5 0 0 1 0 7M19 15q3 2 3 5",
	trophy: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 5 4 5M17 6h4q0 5-4 5M12 15v5M8 20h8",
	sliders: "M4 8h16M4 16h16M15 5v6M9 13v6",
	share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
	clock: "M12 3a9 9 0 1 0 .1 0M12 7v5l3 2",
	robot: "M4 8h16v12H4zM12 8V4M9 13v2M15 13v2",
	pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
	letters: "M2 19l3.5-8L9 19M3 17h5M11 19l5.5-14L22 19M13 14.5h7",
	send: "M4 4l17 8-17 8 3-8zM7 12h7",
	save: "M12 3v12M8 11l4 4 4-4M5 15v5h14v-5",
	screen: "M3 5h18v12H3zM8 21h8",
	sound: "M3 9v6h4l5 4V5L7 9zM16 9q2 3 0 6M19 6q4 6 0 12",
	silence: "M3 9v6h4l5 4V5L7 9zM16 9l6 6M22 9l-6 6",
	globe: "M12 3a9 9 0 1 0 .1 0M3 12h18M12 3q-8 9 0 18 8-9 0-18",
	device: "M7 3h10v18H7zM11 18h2",
	folder: "M3 5h6l2 3h10v11H3z",
	key: "M8 19a4 4 0 1 1 .1 0M11 12l9-9M16 7l3 3",
	code: "M10 4L8 20M16 4l-2 16M5 9h15M4 15h15",
};

/** These turn round in a language that is written from the right. */
const POINTING = ["back", "next", "send"];

/** @typedef {keyof typeof LINES} IconName */

/** @param {IconName} name */
export function icon(name) {
	const look = classes("icon", POINTING.includes(name) && "pointing");
	return html`<svg class=${look} viewBox="0 0 24 24" aria-hidden="true"><path d=${LINES[name]} /></svg>`;
}
