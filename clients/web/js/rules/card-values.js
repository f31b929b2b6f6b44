// What cards are worth, as a table with pictures. In a form, its figures can be changed in place.

import { useRoom, useSession } from "../connection/session.js";
import { leftToRight } from "../language/lists.js";
import { say, sayServerText } from "../language/say.js";
import { row } from "../shared/card.js";
import { html } from "../shared/ui.js";
import { usePreview } from "./preview.js";
import { labelOf, NumberField, optionNamed, PutBack, valueIn } from "./rule-fields.js";

/** @typedef {import("./rule-fields.js").Form} Form */

export function CardValuesHere() {
	const { room } = useRoom();
	return html`<${CardValuesUnder} options=${room.options} seats=${room.seats.length} />`;
}

/** @param {{options: import("./own-rules.js").Options, seats: number}} props */
export function CardValuesUnder({ options, seats }) {
	const session = useSession();
	const { preview } = usePreview(options, seats);
	if (preview) return html`<${CardValues} rows=${preview.card_values} />`;
	return html`<p role="status">${session.online ? say("page-part-loading") : say("page-values-when-online")}</p>`;
}

/** @param {{rows: P.CardValueRow[], form?: Form}} props */
export function CardValues({ rows, form }) {
	const lines = rows.map(({ label, cards, tabled, held, is_redundant: isRedundant }) => {
		const isOneField = form && tabled.option && tabled.option === held?.option;
		return (
			(form || !isRedundant) &&
			html`<tr key=${label.key}>
				<th scope="row">${row(cards)}${sayServerText(label)}</th>
				<td colspan=${isOneField ? 2 : 1}><${Worth} worth=${tabled} form=${form} /></td>
				${!isOneField && html`<td>${held && html`<${Worth} worth=${held} form=${form} />`}</td>`}
			</tr>`
		);
	});
	return html`<table class="card-values">
		<tr><td /><th>${say("page-values-tabled")}</th><th>${say("page-values-held")}</th></tr>
		${lines}
	</table>`;
}

/** @param {{worth: P.Worth, form?: Form}} props */
function Worth({ worth: { least, most, option: name }, form }) {
	const points = least === most ? `${least}` : leftToRight(`${least}–${most}`);
	if (!form || !name) return points;
	const option = optionNamed(form.catalogue, name);
	const other = option.values.find(({ value }) => value !== valueIn(form.options, option));
	const control =
		option.least === null
			? html`<button type="button" aria-label="${labelOf(option)}: ${points}"
				onClick=${() => form.change({ [name]: other?.value ?? null })}>${points}</button>`
			: html`<${NumberField} form=${form} option=${option} shown=${points} />`;
	return html`<div>${control}<${PutBack} form=${form} option=${option} /></div>`;
}
