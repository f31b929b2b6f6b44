// The controls that the form of house rules and its table of card values share.

import { say, sayServerText } from "../language/say.js";
import { westernised } from "../language/typed.js";
import { icon } from "../shared/icons.js";
import { html, onValue, useElement, useLayoutEffect, useState } from "../shared/ui.js";

/** @typedef {import("./own-rules.js").Options} Options */
/** @typedef {{catalogue: P.Catalogue, options: Options, before: Options, preview?: P.Preview,
 *   change: (some: Options) => Promise<string | undefined>}} Form `before` are the options that the changes started from. */
/** @typedef {{form: Form, option: P.OptionSpec}} FieldProps */

/** @param {P.OptionSpec} option */
export const labelOf = (option) => sayServerText(option.label ?? option);

/** @param {Options} options @param {P.OptionSpec} option */
export const valueIn = (options, option) => options[option.name] ?? option.default;

/** @param {P.Catalogue} catalogue @param {string} name */
export const optionNamed = (catalogue, name) =>
	/** @type {P.OptionSpec} */ (catalogue.options.find((option) => option.name === name));

/** It shows only for an option that has been changed, and so marks it. @param {FieldProps} props */
export function PutBack({ form, option }) {
	const label = say("page-put-back", { label: labelOf(option) });
	const before = valueIn(form.before, option);
	return html`<button type="button" class="icon-button put-back" aria-label=${label} title=${label}
		disabled=${valueIn(form.options, option) === before} onClick=${() => form.change({ [option.name]: before })}>${icon("undo")}</button>`;
}

/** Emptying it gives the default. @param {FieldProps & {shown: unknown}} props */
export function NumberField({ form, option, shown }) {
	const { least, most } = /** @type {{least: number, most: number}} */ (option);
	const input = useElement();
	const [typed, setTyped] = useState(/** @type {string | null} */ (null));
	const [problem, setProblem] = useState("");

	/** @param {string} words */
	function report(words) {
		input.current?.setCustomValidity(words);
		setProblem(words);
	}

	function startOver() {
		setTyped(null);
		report("");
	}
	useLayoutEffect(startOver, [shown]);

	/** @param {string} text */
	async function send(text) {
		const number = wholeNumberIn(text);
		const isBlank = !text.trim();
		if (!isBlank && !(number >= least && number <= most))
			return report(say("page-number-range", { least, most }));
		report("");
		const refusal = await form.change({ [option.name]: isBlank ? option.default : number });
		if (refusal) report(refusal);
		else if (isBlank) startOver();
	}

	return html`<span class="number">
		<input ref=${input} inputmode="numeric" autocomplete="off" aria-label=${labelOf(option)} aria-invalid=${!!problem}
			placeholder=${say("page-rule-auto")} value=${typed ?? shown ?? ""} onInput=${onValue(setTyped)} onChange=${onValue(send)} />
		${problem && html`<small class="problem" role="alert">${problem}</small>`}
	</span>`;
}

/** The rules write "5,000", so people type that too. @param {string} typed */
function wholeNumberIn(typed) {
	const digits = westernised(typed)
		.trim()
		.replace(/[,. \u066c](?=\d{3}\b)/g, "");
	return /^\d+$/.test(digits) ? Number(digits) : Number.NaN;
}
