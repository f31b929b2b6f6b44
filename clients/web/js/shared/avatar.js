// A player's face on a disc, `--avatar` wide.

import { ALL_FACES } from "./faces.js";
import { html } from "./ui.js";

const COLOURS = 8;

/** At a table the disc has the seat's colour. It is never spoken: a name goes with it.
 * @param {string | null | undefined} face Where none is known, as in a saved game, the seat gives one.
 * @param {number} [seat] */
export function avatar(face, seat) {
	const shown = face && ALL_FACES.includes(face) ? face : ALL_FACES[seat ?? 0];
	const colour = seat ?? ALL_FACES.indexOf(shown) % COLOURS;
	return html`<span class="avatar seat${colour}" data-face=${shown} aria-hidden="true"></span>`;
}
