// Buttons that have pictures.

import { icon } from "./icons.js";
import { classes, html } from "./ui.js";

/** @typedef {import("./icons.js").IconName} IconName */

/** The picture alone: the label is spoken, and shown to a pointer that rests on it.
 * @param {IconName} name @param {string} label @param {() => unknown} act */
export function iconButton(name, label, act, kind = "") {
	return html`<button type="button" class=${classes("icon-button", kind)} aria-label=${label} title=${label}
		onClick=${act}>${icon(name)}</button>`;
}

/** A row of a list, which leads somewhere.
 * @param {unknown} picture An icon or a face. @param {unknown} label @param {() => unknown} act
 * @param {unknown} [detail] It goes at the row's end. */
export function listRow(picture, label, act, detail) {
	return html`<button type="button" class="list-row" onClick=${act}>
		${picture}<span>${label}</span>${detail && html`<small>${detail}</small>`}${icon("next")}
	</button>`;
}

/** @param {IconName} name @param {string} label @param {() => unknown} act */
export function picturedButton(name, label, act, kind = "quiet small") {
	return html`<button type="button" class=${kind} onClick=${act}>${icon(name)}${label}</button>`;
}
