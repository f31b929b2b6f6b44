// Buttons, switches and lists to choose from.

import { icon } from "./icons.js";
import { classes, html, onValue } from "./ui.js";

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

/** @param {unknown} label Words, or `[icon(…), words]`. @param {() => unknown} act */
export const button = (label, act, kind = "") =>
	html`<button type="button" class=${kind} onClick=${act}>${label}</button>`;

/** @param {unknown} label @param {boolean} on @param {(on: boolean) => unknown} set */
export function toggle(label, on, set) {
	const box = html`<input type="checkbox" checked=${on} onChange=${() => set(!on)} />`;
	return html`<label class="toggle"><span>${label}</span>${box}</label>`;
}

/** @template T @param {string} label @param {T} value @param {[T, string][]} choices @param {(value: T) => unknown} set
 * @param {string} [note] It goes underneath, and is no part of the name. */
export function select(label, value, choices, set, note) {
	// An option's value can only be a string, so each goes by its place in the list.
	const options = choices.map(([, words], place) => html`<option value=${place}>${words}</option>`);
	const chosenPlace = choices.findIndex(([choice]) => choice === value);
	const choose = onValue((place) => {
		const [choice] = choices[Number(place)];
		set(choice);
	});
	return html`<label class="field">
		<span>${label}</span>
		<select aria-label=${note ? label : null} value=${chosenPlace} onChange=${choose}>${options}</select>
		${note && html`<small>${note}</small>`}
	</label>`;
}
