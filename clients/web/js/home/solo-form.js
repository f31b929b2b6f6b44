// Choosing what "Play against bots" starts.

import { useSession } from "../connection/session.js";
import { LevelSteps } from "../ladder/steps.js";
import { say, sayServerText } from "../language/say.js";
import { PACES } from "../lobby/bot-controls.js";
import { GameLength } from "../rules/game-length.js";
import { areSame, splitLength } from "../rules/rule-sets.js";
import { RulesChooser } from "../rules/rules-chooser.js";
import { finishTyping, useLeavingField } from "../rules/typing.js";
import { button } from "../shared/controls.js";
import { ToastArea } from "../shared/toasts.js";
import { html } from "../shared/ui.js";
import { Segments } from "./segments.js";
import { keepSoloChoice, lengthInWords, soloChoice } from "./solo-choice.js";

/** @typedef {import("./solo-choice.js").SoloChoice} SoloChoice */
/** @typedef {import("../rules/own-rules.js").Options} Options */

/** The presets that say nothing but how long a game is. */
const LENGTHS = ["sprint", "quick", "classic", "marathon"];

/** Each change is kept as it is made. @param {{deal: () => void}} props */
export function SoloForm({ deal }) {
	const session = useSession();
	const catalogue = /** @type {P.Catalogue} */ (session.catalogue);
	useLeavingField();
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
	const paces = PACES.map((pace) => [pace, say("page-pace", { pace })]);
	const dealIfValid = async () => (await finishTyping(session)) && deal();
	return html`<${LevelSteps} value=${choice.bots} set=${(/** @type {SoloChoice["bots"]} */ bots) => keep({ bots })} />
		<${Segments} label=${say("page-seats")} value=${choice.seats} choices=${sizes}
			set=${(/** @type {number} */ seats) => keepIfSuited({ seats })} />
		<${Segments} label=${say("page-length")} value=${usualLength ?? length} choices=${lengths}
			set=${(/** @type {Options} */ chosen) => keep({ rules: { ...otherRules, ...chosen } })} />
		<${Segments} label=${say("page-bot-pace")} value=${choice.bot_pace} choices=${paces}
			set=${(/** @type {SoloChoice["bot_pace"]} */ pace) => keep({ bot_pace: pace })} />
		<h3>${say("page-rules")}</h3>
		<${RulesChooser} ...${rules} length=${usualLength ?? {}} />
		<footer class="dealing">
			<${ToastArea} session=${session} />
			<${GameLength} ...${rules} />
			${button(say("page-deal"), dealIfValid, "primary")}
		</footer>`;
}
