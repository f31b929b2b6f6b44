// Reading the rules. Every option and its words come from the server.

import { sayServerText } from "../language/say.js";
import { html } from "../shared/ui.js";

/** What ends the game, and each house rule. @param {{rules: P.RoomView | P.Preview}} props */
export function RulesInWords({ rules }) {
	const lines = rules.rules_in_words.map(
		(words, index) => html`<li>${sayServerText({ ...rules.rule_phrases[index], words })}</li>`,
	);
	return html`<ul class="words">${lines}</ul>`;
}
