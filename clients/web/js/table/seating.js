// Where each seat lies round the table, as places in the board's grid (css/table/board.css).

/**
 * @typedef {"narrow" | "wide" | "shared"} Shape
 *   A narrow table has the others along its far side, a wide one has them at its ends too, and one on
 *   a shared screen has half of everyone on each side.
 * @typedef {"near" | "start" | "far" | "end"} Side
 * @typedef {{side: Side, along: number, seatArea: string, meldsArea: string}} Place
 *   `along` is how far across the screen the seat is, from 0 to 1.
 */

/** The grid's lines. Between the ends lie the columns that the near and far sides share. */
const ROWS = { far: { seat: 1, melds: 2 }, near: { seat: 6, melds: 5 }, ends: { first: 2, count: 4 } };
const ENDS = {
	start: { seat: "1 / 2", melds: "2 / 3", along: 0.2 },
	end: { seat: "-2 / -1", melds: "-3 / -2", along: 0.8 },
};
const FIRST_SHARED_COLUMN = 3;

/** By how many sit at a wide table: how many of them are at each end. */
const AT_EACH_END = [0, 0, 0, 0, 1, 1, 1, 2, 2];

/** @param {number} count @param {Shape} shape @returns {Record<Side, number>} In the order of play. */
function countBySide(count, shape) {
	const near = shape === "shared" ? Math.floor(count / 2) : 1;
	const ends = shape === "wide" ? AT_EACH_END[count] : 0;
	return { near, start: ends, far: count - near - 2 * ends, end: ends };
}

/** Play goes round from `nearest`: up the starting end, along the far side, and down the other end.
 * @param {number} count @param {number} nearest @param {Shape} shape */
export function seating(count, nearest, shape) {
	const sides = countBySide(count, shape);
	const columns = sides.far * sides.near;
	const inOrder = Object.entries(sides).flatMap(([side, seats]) =>
		Array.from({ length: seats }, (_, turn) => {
			const isBackwards = side === "near" || side === "start";
			return placeOn(/** @type {Side} */ (side), isBackwards ? seats - 1 - turn : turn, seats, columns);
		}),
	);
	const places = inOrder.map((_, seat) => inOrder[(seat - nearest + count) % count]);
	return { places, columns, sides };
}

/** @param {Side} side @param {number} index @param {number} seats @param {number} columns @returns {Place} */
function placeOn(side, index, seats, columns) {
	if (side === "start" || side === "end") {
		const rows = share(ROWS.ends.first, ROWS.ends.count, index, seats);
		const { seat, melds, along } = ENDS[side];
		return { side, along, seatArea: area(rows, seat), meldsArea: area(rows, melds) };
	}
	const along = (index + 0.5) / seats;
	const across = share(FIRST_SHARED_COLUMN, columns, index, seats);
	const { seat, melds } = ROWS[side];
	return { side, along, seatArea: area(seat, across), meldsArea: area(melds, across) };
}

/** One of equal parts of some tracks. @param {number} first @param {number} tracks @param {number} index @param {number} parts */
function share(first, tracks, index, parts) {
	const span = tracks / parts;
	return `${first + index * span} / span ${span}`;
}

/** @param {string | number} rows @param {string} columns */
const area = (rows, columns) => `grid-row: ${rows}; grid-column: ${columns}`;
