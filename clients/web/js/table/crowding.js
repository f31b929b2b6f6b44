// How crowded a table is, as classes that css/table/sizes.css shares out the room by.

import { classes } from "../shared/ui.js";

const HAND_SIZES = [10, 17, 19, 34];
const MOST_SEATS_AT_EASE = 4;

/** Selectors with `:has` could tell too, but every tap would then restyle every card. @param {P.State} state */
export function crowdingOf({ room, you }) {
	const held = you?.cards.length ?? 0;
	const sizes = HAND_SIZES.filter((size) => held >= size).map((size) => `holds-${size}`);
	return classes(
		"at-table",
		you && "seated",
		room.seats.length > MOST_SEATS_AT_EASE && "many-seats",
		...sizes,
	);
}
