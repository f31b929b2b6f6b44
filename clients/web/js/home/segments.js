// A choice among a few, all in view.

import { html, useId } from "../shared/ui.js";

/** @template T @param {{label: string, value: T, choices: [T, string][], set: (value: T) => unknown,
 *   hidesLabel?: boolean}} props */
export function Segments({ label, value, choices, set, hidesLabel }) {
	const name = useId();
	const segments = choices.map(
		([choice, words]) => html`<label>
			<input type="radio" name=${name} checked=${choice === value} onChange=${() => set(choice)} />${words}
		</label>`,
	);
	return html`<div class="field">
		${!hidesLabel && html`<span aria-hidden="true">${label}</span>`}
		<div class="segmented" role="radiogroup" aria-label=${label}>${segments}</div>
	</div>`;
}
