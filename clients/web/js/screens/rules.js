// Reading the rules. Every option and its words come from the server.

import { useRoom } from "../connection/session.js";
import { say, sayServerText, sayWithBold } from "../shared/say.js";
import { html } from "../shared/ui.js";
import { CardValues } from "./card-values.js";
import { usePreview } from "./preview.js";
import { optionNamed, valueIn } from "./rule-fields.js";
import { SettingsInWords } from "./settings.js";

/** The sentence for an option that is one of a list.
 * @param {import("../connection/own-rules.js").Options} options @param {P.OptionSpec} option */
export function ruleInWords(options, option) {
	const chosen = option.values.find(({ value }) => value === valueIn(options, option));
	return chosen && sayServerText(chosen);
}

/** What ends the game, and each house rule. @param {{rules: P.RoomView | P.Preview}} props */
export function RulesInWords({ rules }) {
	const lines = rules.rules_in_words.map(
		(words, index) => html`<li>${sayServerText({ ...rules.rule_phrases[index], words })}</li>`,
	);
	return html`<ul class="words">${lines}</ul>`;
}

export function CardValuesHere() {
	const { session, room } = useRoom();
	const { preview } = usePreview(room.options, room.seats.length);
	if (preview) return html`<${CardValues} rows=${preview.card_values} />`;
	return !session.online && html`<p role="status">${say("page-values-when-online")}</p>`;
}

/** This table's rule for one option, as a further sentence in a paragraph. @param {{name: keyof P.Rules}} props */
function Rule({ name }) {
	const { session, room } = useRoom();
	return session.catalogue && ` ${ruleInWords(room.options, optionNamed(session.catalogue, name))}`;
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
				<${Rule} name="ace_runs" />
				<${Rule} name="meld_before_lay_off" />
			</li>
			<li>${sayWithBold("page-how-to-discard")}</li>
		</ol>
		<p><${Rule} name="stock_out" /></p>
		<h3>${say("group-values")}</h3>
		<${CardValuesHere} />
		<h3>${say("page-at-this-table")}</h3>
		<${RulesInWords} rules=${useRoom().room} />
		<${SettingsInWords} />
		<p>${say("page-how-to-read-figures")}</p>
		<h3>${say("page-controls")}</h3>
		<p>${say("page-how-to-tap")}</p>
		<p>${say("page-how-to-use-keys")}</p>`;
}
