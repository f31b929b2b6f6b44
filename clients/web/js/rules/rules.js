// Reading the rules. Every option and its words come from the server.

import { useRoom, useSession } from "../connection/session.js";
import { say, sayServerText } from "../language/say.js";
import { html } from "../shared/ui.js";
import { CardValues } from "./card-values.js";
import { usePreview } from "./preview.js";
import { valueIn } from "./rule-fields.js";

/** The sentence for an option that is one of a list.
 * @param {import("./own-rules.js").Options} options @param {P.OptionSpec} option */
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
