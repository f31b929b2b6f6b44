// Reading the rules. Every option and its words come from the server.

import { useRoom } from "../connection/session.js";
import { html } from "../shared/ui.js";
import { SettingsInWords } from "./settings.js";

/** @param {P.Rules} rules @param {P.OptionSpec} option */
export const valueIn = (rules, option) => rules[/** @type {keyof P.Rules} */ (option.name)];

/** The sentence for an option that is one of a list. @param {P.Rules} rules @param {P.OptionSpec} option */
export function ruleInWords(rules, option) {
	return option.values.find(({ value }) => value === valueIn(rules, option))?.words;
}

/** The target, and each house rule. */
export function RulesInWords() {
	const { room } = useRoom();
	const lines = room.rules_in_words.map((sentence) => html`<li>${sentence}</li>`);
	return html`<ul class="words">${lines}</ul>`;
}

/** This table's rule for one option, as a further sentence in a paragraph. @param {{name: keyof P.Rules}} props */
function Rule({ name }) {
	const { session, room } = useRoom();
	const option = session.catalogue?.options.find((option) => option.name === name);
	return option ? ` ${ruleInWords(room.rules, option)}` : null;
}

export function HowToPlay() {
	return html`<p>Cards that you put on the table score for you. Cards left in your hand when someone runs out count against you.</p>
		<ol class="words">
			<li>
				<b>Draw</b> from the stock, or take from the pile. You can take a buried card with all that lie on it, but must play it this turn.
				<${Rule} name="top_take" />
			</li>
			<li>
				<b>Meld</b> three or more cards: a set (7 7 7) or a run in one suit (4 5 6). An ace is high or low. <b>Lay off</b> by adding to anyone’s meld.
				<${Rule} name="meld_before_lay_off" />
			</li>
			<li><b>Discard</b> one card to end your turn.</li>
		</ol>
		<p><${Rule} name="scoring" /><${Rule} name="stock_out" /></p>
		<h3>At this table</h3>
		<${RulesInWords} />
		<${SettingsInWords} />
		<p>Under each name: the cards held, the points on the table in this hand, and the total.</p>
		<h3>Controls</h3>
		<p>Tap cards to select them, then press a button or tap a meld that lights up. Or drag them: to the table, a meld, the pile, or along your hand.</p>
		<p>By keyboard: Tab between areas, ← → along cards, Space to select, Shift with ← → to move a card.</p>`;
}
