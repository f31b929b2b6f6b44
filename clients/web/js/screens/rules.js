// Reading the rules. Every option and its words come from the server.

import { useRoom } from "../connection/session.js";
import { say, sayServerText, sayWithBold } from "../shared/say.js";
import { html } from "../shared/ui.js";
import { SettingsInWords } from "./settings.js";

/** @param {P.Rules} rules @param {P.OptionSpec} option */
export const valueIn = (rules, option) => rules[/** @type {keyof P.Rules} */ (option.name)];

/** The sentence for an option that is one of a list. @param {P.Rules} rules @param {P.OptionSpec} option */
export function ruleInWords(rules, option) {
	const chosen = option.values.find(({ value }) => value === valueIn(rules, option));
	return chosen && sayServerText(chosen);
}

/** The target, and each house rule. @param {P.RoomView} room */
export function rulesInWords(room) {
	return room.rules_in_words.map((words, index) => sayServerText({ ...room.rule_phrases?.[index], words }));
}

export function RulesInWords() {
	const { room } = useRoom();
	const lines = rulesInWords(room).map((sentence) => html`<li>${sentence}</li>`);
	return html`<ul class="words">${lines}</ul>`;
}

/** This table's rule for one option, as a further sentence in a paragraph. @param {{name: keyof P.Rules}} props */
function Rule({ name }) {
	const { session, room } = useRoom();
	const option = session.catalogue?.options.find((option) => option.name === name);
	return option ? ` ${ruleInWords(room.rules, option)}` : null;
}

export function HowToPlay() {
	return html`<p>${say("page-how-to-score")}</p>
		<ol class="words">
			<li>
				${sayWithBold("page-how-to-draw")}
				<${Rule} name="top_take" />
			</li>
			<li>
				${sayWithBold("page-how-to-meld")}
				<${Rule} name="meld_before_lay_off" />
			</li>
			<li>${sayWithBold("page-how-to-discard")}</li>
		</ol>
		<p><${Rule} name="scoring" /><${Rule} name="stock_out" /></p>
		<h3>${say("page-at-this-table")}</h3>
		<${RulesInWords} />
		<${SettingsInWords} />
		<p>${say("page-how-to-read-figures")}</p>
		<h3>${say("page-controls")}</h3>
		<p>${say("page-how-to-tap")}</p>
		<p>${say("page-how-to-use-keys")}</p>`;
}
