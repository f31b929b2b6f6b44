// The host's form for each rule. Every option and its words come from the server.

import { useRoom } from "../connection/session.js";
import { say, sayServerText } from "../shared/say.js";
import { html, onValue, useElement, useLayoutEffect, useState } from "../shared/ui.js";
import { ruleInWords, valueIn } from "./rules.js";

/** Resolves once the server has answered whatever is typed in a field. A tap on a button does not
 * take the focus from a field on every phone. @param {import("../connection/session.js").Session} session */
export async function finishTyping(session) {
	const focused = document.activeElement;
	if (focused instanceof HTMLInputElement) focused.blur();
	await session.connection.ask({ type: "ping" });
}

/** Brings into view a field whose number was refused. Returns whether there is one. */
export function showRefusedField() {
	const field = document.querySelector(".house-rules input:invalid");
	if (!(field instanceof HTMLInputElement)) return false;
	field.closest("details")?.setAttribute("open", "");
	field.focus();
	field.scrollIntoView({ block: "center" });
	return true;
}

export function HouseRules() {
	const { session } = useRoom();
	const fields = session.catalogue?.options.map(
		(option) =>
			html`<${option.values.length ? ChoiceRule : NumberRule} key=${option.name} option=${option} />`,
	);
	return html`<div class="house-rules">${fields}</div>`;
}

/** Each choice is a sentence, which a drop-down list would cut short. @param {{option: P.OptionSpec}} props */
function ChoiceRule({ option }) {
	const { room } = useRoom();
	return html`<details class="rule" name="rule">
		<summary><small>${sayServerText(option)}</small><span>${ruleInWords(room.rules, option)}</span></summary>
		<div role="radiogroup" aria-label=${sayServerText(option)}>
			${option.values.map((choice) => html`<${Choice} option=${option} choice=${choice} />`)}
		</div>
	</details>`;
}

/** @param {{option: P.OptionSpec, choice: P.ValueSpec}} props */
function Choice({ option, choice }) {
	const { session, room } = useRoom();
	const isChosen = choice.value === valueIn(room.rules, option);
	const choose = () => session.send({ type: "set_up", rules: { [option.name]: choice.value } });
	return html`<label class="toggle">
		<input type="radio" name=${option.name} checked=${isChosen} onChange=${choose} />${sayServerText(choice)}
	</label>`;
}

/** @param {{option: P.OptionSpec}} props */
function NumberRule({ option }) {
	const { session, room } = useRoom();
	const current = valueIn(room.rules, option);
	const { least, most } = /** @type {{least: number, most: number}} */ (option);
	const range = say("page-number-range", { least, most });
	const input = useElement();
	const [text, setText] = useState(`${current}`);
	const [problem, setProblem] = useState("");

	/** @param {string} words */
	function report(words) {
		input.current?.setCustomValidity(words);
		setProblem(words);
	}

	useLayoutEffect(() => {
		setText(`${current}`);
		report("");
	}, [current]);

	/** @param {string} typed */
	async function send(typed) {
		const number = wholeNumberIn(typed);
		if (number === null || number < least || number > most) return report(range);
		report("");
		const [answer] = await session.connection.ask({ type: "set_up", rules: { [option.name]: number } });
		if (answer.type === "error") report(sayServerText(answer));
	}

	// The range is always shown: a line that appeared on leaving the field would move what is being tapped.
	const noteId = `${option.name}-note`;
	return html`<div class="rule">
		<label class="field">
			<span>${sayServerText(option)}</span>
			<input ref=${input} inputmode="numeric" autocomplete="off" aria-invalid=${!!problem}
				aria-describedby=${noteId} value=${text} onInput=${onValue(setText)} onChange=${onValue(send)} />
		</label>
		<p id=${noteId} class=${problem ? "note problem" : "note"} role=${problem ? "alert" : null}>${problem || range}</p>
	</div>`;
}

/** The rules write "5,000", so people type that too. @param {string} typed */
function wholeNumberIn(typed) {
	const digits = typed.trim().replace(/[,. ](?=\d{3}\b)/g, "");
	return /^\d+$/.test(digits) ? Number(digits) : null;
}
