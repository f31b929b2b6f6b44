// What is drawn on the table, outside a room.

import { say } from "../language/say.js";
import { avatar } from "./avatar.js";
import { cardBack, cardFace } from "./card.js";
import { icon } from "./icons.js";
import { html } from "./ui.js";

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
export const vacancy = () => html`<span class="avatar vacant">${icon("plus")}</span>`;

/** @typedef {{seat: number, face?: string, label?: string}} Sitter */

/** Faces in a row, or round the rail where the scene has one, from the nearest place.
 * @param {{seats: (Sitter | null)[]}} props Null is a free seat. */
export function Company({ seats }) {
	// Four and eight leave the sides clear, where a name has least room.
	const first = seats.length % 4 ? 0 : 0.5;
	const places = seats.map((sitter, index) => {
		const angle = Math.PI + (2 * Math.PI * (first + index)) / seats.length;
		const name = sitter ? sitter.label && html`<bdi>${sitter.label}</bdi>` : say("page-free-seat");
		return html`<li style="--x: ${Math.sin(angle).toFixed(3)}; --y: ${-Math.cos(angle).toFixed(3)}">
			${sitter ? avatar(sitter.face, sitter.seat) : vacancy()}
			${name && html`<span class=${sitter ? "tag" : "unseen"}>${name}</span>`}
		</li>`;
	});
	return html`<ul class="company">${places}</ul>`;
}
