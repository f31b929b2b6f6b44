// How to play at this table.

import { useRoom } from "../connection/session.js";
import { say, sayWithBold } from "../shared/say.js";
import { html } from "../shared/ui.js";
import { optionNamed } from "./rule-fields.js";
import { CardValuesHere, RulesInWords, ruleInWords } from "./rules.js";
import { SettingsInWords } from "./settings.js";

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
