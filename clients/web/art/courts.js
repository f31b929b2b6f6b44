// The court figures, without their cards' frames and indices, and with less detail than print needs.

import { build } from "esbuild";
import svgpath from "svgpath";

/** A figure's layers are drawn in this box, and then again upside down. */
const LAYER_BOX = "0 0 1300 2000";
const HAIRLINE = 3;
/** Paths are rounded to a grid of so many of the box's units, which is finer than a screen shows. */
const GRID = 3;
const FILLS = { "#FC4": "#f5bd34", red: "#c5202f", "#44F": "#33478f" };
const INK = "#1b2233";

/** The middle of each head, across that box. */
const HEADS = {
	JC: 620,
	QC: 570,
	KC: 680,
	JD: 630,
	QD: 530,
	KD: 720,
	JH: 610,
	QH: 640,
	KH: 650,
	JS: 720,
	QS: 660,
	KS: 680,
};
/** What a card shows. Every head is at the same place in it, for cards.css to crop to. */
const SHOWN = { leftOfHead: 600, width: 900, height: 1500 };

async function importCards() {
	const { outputFiles } = await build({
		entryPoints: ["@letele/playing-cards"],
		alias: { react: "./art/react.js" },
		bundle: true,
		format: "esm",
		write: false,
	});
	return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

function pathOf({ d, fill, stroke, strokeWidth }) {
	const paint = stroke
		? `fill='none' stroke='${INK}' stroke-width='${strokeWidth / GRID}'`
		: `fill='${FILLS[fill] ?? INK}'`;
	return `<path ${paint} d='${svgpath(d)
		.scale(1 / GRID)
		.rel()
		.round(0)}'/>`;
}

function drawingOf(card) {
	const [definitions] = card.children;
	const layers = definitions.children.filter(({ props }) => props.viewBox === LAYER_BOX).reverse();
	const paths = layers.flatMap((layer) => layer.children).filter(({ tag }) => tag === "path");
	const drawn = paths.filter(({ props }) => props.strokeWidth !== HAIRLINE).map(({ props }) => pathOf(props));
	return `<g id='half' transform='scale(${GRID})'>${drawn.join("")}</g><use href='#half' transform='rotate(180 650 1000)'/>`;
}

/** Resolves to each court card's name, as in "KH", and its figure. */
export async function courts() {
	const cards = await importCards();
	return Object.entries(HEADS).map(([name, head]) => {
		const [rank, suit] = name;
		const viewBox = `${head - SHOWN.leftOfHead} 0 ${SHOWN.width} ${SHOWN.height}`;
		return { name, viewBox, body: drawingOf(cards[suit + rank.toLowerCase()]({})) };
	});
}
