// Choosing what "Play against bots" starts.

import { useSession } from "../connection/session.js";
import { say, sayServerText } from "../language/say.js";
import { levelChoices, paceChoice } from "../lobby/bot-controls.js";
import { GameLength } from "../rules/game-length.js";
import { finishTyping, leaveField } from "../rules/rule-fields.js";
import { areSame, splitLength } from "../rules/rule-sets.js";
import { RulesChooser } from "../rules/rules-chooser.js";
import { Dialog } from "../shared/dialog.js";
import { ToastArea } from "../shared/toasts.js";
import { button, html, select } from "../shared/ui.js";
import { keepSoloChoice, lengthInWords, soloChoice } from "./solo-choice.js";

/** @typedef {import("./solo-choice.js").SoloChoice} SoloChoice */
/** @typedef {import("../rules/own-rules.js").Options} Options */

/** The presets that say nothing but how long a game is. */
const LENGTHS = ["sprint", "quick", "classic", "marathon"];

/** Each change is kept as it is made. @param {{start: () => void, close: () => void}} props */
export function SoloDialog({ start, close }) {
	const session = useSession();
	const catalogue = /** @type {P.Catalogue} */ (session.catalogue);
	const choice = soloChoice();
	const [length, otherRules] = splitLength(/** @type {Options} */ (choice.rules));
	const usualLengths = LENGTHS.map((name) => catalogue.presets[name]);
	const usualLength = usualLengths.find((usual) => areSame(usual, length));

	/** @param {Partial<SoloChoice>} fields */
	function keep(fields) {
		keepSoloChoice(fields);
		session.changed();
	}

	/** As in a lobby, rules that don't suit the seats are refused at once. Resolves to why.
	 * @param {Partial<SoloChoice>} fields */
	async function keepIfSuited(fields) {
		if (!session.checkOnline()) return say("page-not-connected");
		const { rules, seats } = { ...soloChoice(), ...fields };
		const [reply] = await session.connection.ask({ type: "preview", rules, seats });
		if (reply.type !== "error") return void keep(fields);
		session.tell(sayServerText(reply));
		return sayServerText(reply);
	}

	function leave() {
		leaveField();
		close();
	}

	async function deal() {
		if (!(await finishTyping(session))) return;
		close();
		start();
	}

	/** @type {[Options, string][]} */
	const lengths = (usualLength ? usualLengths : [...usualLengths, length]).map((one) => [
		one,
		lengthInWords(one, catalogue),
	]);
	/** @type {[number, string][]} */
	const sizes = catalogue.seats.map((seats) => [seats, `${seats}`]);
	const rules = {
		options: choice.rules,
		seats: choice.seats,
		set: (/** @type {Options} */ rules) => keepIfSuited({ rules }),
	};
	return html`<${Dialog} title=${say("page-play-bots")} close=${leave}>
		<div class="solo-basics">
			${select(say("page-seats"), choice.seats, sizes, (seats) => keepIfSuited({ seats }))}
			${select(say("page-bots-level"), choice.bots, levelChoices(catalogue), (bots) => keep({ bots }))}
			${select(say("page-length"), usualLength ?? length, lengths, (chosen) => keep({ rules: { ...otherRules, ...chosen } }))}
			${paceChoice(choice.bot_pace, (pace) => keep({ bot_pace: pace }))}
		</div>
		<details><summary>${say("page-rules")}</summary><${RulesChooser} ...${rules} length=${usualLength ?? {}} /></details>
		<${GameLength} ...${rules} />
		${button(say("page-deal"), deal, "primary")}
		<${ToastArea} session=${session} />
	<//>`;
}
