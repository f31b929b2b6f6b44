// What is drawn on the table when no hand is in play.

import { say } from "../language/say.js";
import { avatar } from "./avatar.js";
import { cardBack, cardFace } from "./card.js";
import { icon } from "./icons.js";
import { classes, html } from "./ui.js";

/** A fan of up to three cards or faces. @param {unknown} [things] */
export function splash(things = ["JS", "QH", "KC"].map(cardFace)) {
	return html`<div class="splash">${things}</div>`;
}

export const friends = () => [avatar("rabbit", 4), avatar("fox", 0), avatar("koala", 3)];

/** For a `splash`. @param {string} face */
export const faceBetweenCards = (face) => [cardBack(), avatar(face), cardBack()];

/** A scene with only something to say. @param {{picture?: unknown, heading?: string, children?: unknown}} props */
export function Sign({ picture, heading, children }) {
	return html`<div class="felt sign">${splash(picture)}${heading && html`<h1>${heading}</h1>`}${children}</div>`;
}

/** In place of a face, for someone who is yet to come. */
export const vacancy = () => html`<span class="avatar free">${icon("plus")}</span>`;

export const freeSeat = () => html`${vacancy()}<span class="name-tag">${say("page-free-seat")}</span>`;

/** The `style` of a place on the rail. They go clockwise from the nearest, as the turn does.
 * @param {number} place @param {number} count */
export function onTheRail(place, count) {
	const angle = (2 * Math.PI * place) / count;
	return `--x: ${(-Math.sin(angle)).toFixed(3)}; --y: ${Math.cos(angle).toFixed(3)}`;
}

/** The table from above, between games. @param {unknown[]} occupants @param {unknown} middle */
export function roundTable(occupants, middle) {
	const count = occupants.length;
	// Two sit at corners, where their names have room.
	const first = count === 2 ? 0.25 : 0.5;
	const places = occupants.map(
		(occupant, seat) => html`<li style=${onTheRail(seat + first, count)}>${occupant}</li>`,
	);
	return html`<div class=${classes("round-table", count > 4 && "crowded")} data-seats=${count}>
		<div class="felt">${middle}</div>
		<ol aria-label=${say("page-players")}>${places}</ol>
	</div>`;
}
