// Every option, in the catalogue's groups. Those that can't matter are left out.

import { say, sayServerText } from "../language/say.js";
import { select, toggle } from "../shared/controls.js";
import { html } from "../shared/ui.js";
import { CardValues } from "./card-values.js";
import { labelOf, NumberField, optionNamed, PutBack, valueIn } from "./rule-fields.js";
import { differences, useStartingSet } from "./rule-sets.js";

/** @typedef {import("./rule-fields.js").FieldProps} FieldProps */

/** @param {Omit<FieldProps["form"], "before"> & {sets: import("./rule-sets.js").RuleSet[]}} props */
export function HouseRules({ sets, ...props }) {
	const { catalogue, options, preview } = props;
	const { name: preset, options: before } = useStartingSet(sets, options);
	const form = { ...props, before };
	const changed = differences(before, options);
	const rows = preview?.card_values ?? [];
	const inTable = rows.flatMap(({ tabled, held }) => [tabled.option, held?.option]);
	// One that has been changed stays, so that it can be put back.
	const isShown = (/** @type {string} */ name) =>
		!inTable.includes(name) && (name in options || name in before || !preview?.idle_options.includes(name));
	const groups = catalogue.groups.map(({ title, options: names }, place) => {
		const count = names.filter((name) => changed.includes(name)).length;
		const fields = names
			.filter(isShown)
			.map((name) => html`<${Rule} key=${name} form=${form} option=${optionNamed(catalogue, name)} />`);
		return html`<details class="fold" open=${place === 0}>
			<summary>${sayServerText(title)} ${count > 0 && html`<mark>${say("page-rules-changed", { count })}</mark>`}</summary>
			${names.some((name) => inTable.includes(name)) && html`<${CardValues} rows=${rows} form=${form} />`}
			${fields}
		</details>`;
	});
	const count = changed.length;
	return html`<details class="fold house-rules">
		<summary>${say("page-house-rules")} ${count > 0 && html`<mark>${say("page-rules-changed-from", { count, preset })}</mark>`}</summary>
		${groups}
	</details>`;
}

/** @param {FieldProps} props */
function Rule(props) {
	const isIdle = props.form.preview?.idle_options.includes(props.option.name);
	return html`<div class="rule">
		<div><${Control} ...${props} />${isIdle && html`<p class="aside">${say("page-rule-is-idle")}</p>`}</div>
		<${PutBack} ...${props} />
	</div>`;
}

/** @param {FieldProps} props */
function Control({ form, option }) {
	const label = labelOf(option);
	const current = valueIn(form.options, option);
	const set = (/** @type {typeof current} */ value) => form.change({ [option.name]: value });
	if (typeof current === "string") {
		// Each choice is a sentence, which a drop-down list would cut short.
		const choices = option.values.map(
			(choice) => html`<label class="one-of">
				<input type="radio" name=${option.name} checked=${choice.value === current} onChange=${() => set(choice.value)} />
				<small>${sayServerText(choice)}</small>
			</label>`,
		);
		return html`<div role="radiogroup" aria-label=${label}><span>${label}</span>${choices}</div>`;
	}
	const note = html`<small>${ruleInWords(form.options, option) ?? sayServerText(option)}</small>`;
	if (typeof current === "boolean") return [toggle(label, current, set), note];
	if (option.least !== null) {
		const field = html`<${NumberField} form=${form} option=${option} shown=${current} />`;
		return html`<label class="field"><span>${label}</span>${field}</label>${note}`;
	}
	/** @type {[typeof current, string][]} */
	const numbers = option.values
		.map(({ value }) => /** @type {typeof current} */ (value))
		.sort((one, other) => Number(one) - Number(other))
		.map((value) => [value, `${value ?? say("page-rule-auto")}`]);
	return [select(label, current, numbers, set), note];
}

/** The sentence for an option that is one of a list.
 * @param {import("./own-rules.js").Options} options @param {P.OptionSpec} option */
function ruleInWords(options, option) {
	const chosen = option.values.find(({ value }) => value === valueIn(options, option));
	return chosen && sayServerText(chosen);
}
