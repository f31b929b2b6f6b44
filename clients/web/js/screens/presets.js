// Ready-made sets of rules. Each starts afresh, so the host is asked before one undoes their choices.

import { useRoom } from "../connection/session.js";
import { Dialog } from "../shared/dialog.js";
import { say, sayServerText } from "../shared/say.js";
import { button, html, useRef, useState } from "../shared/ui.js";
import { finishTyping } from "./house-rules.js";
import { ruleInWords, rulesInWords, valueIn } from "./rules.js";

/** @type {Record<string, string>} */
const LABELS = {
	classic: "page-preset-classic",
	quick: "page-preset-quick",
	five_ten: "page-preset-five-ten",
	persian: "page-preset-persian",
	marathon: "page-preset-marathon",
	partnership: "page-preset-partnership",
};

/** One that only a newer server knows goes by its identifier. @param {string} preset */
const labelOf = (preset) => (preset in LABELS ? say(LABELS[preset]) : preset);

export function Presets() {
	const { session, room } = useRoom();
	const catalogue = /** @type {P.Catalogue} */ (session.catalogue);
	const [inQuestion, setInQuestion] = useState("");
	const lastUsed = useRef("");

	/** @param {string} preset @param {Record<string, unknown>} kept */
	function use(preset, kept = {}) {
		setInQuestion("");
		lastUsed.current = preset;
		session.send({ type: "set_up", rules: { preset, ...kept } });
	}

	/** @param {string} preset */
	async function choose(preset) {
		await finishTyping(session);
		const latest = session.state?.room ?? room;
		// Going from one preset to the next loses nothing of the host's own.
		const isBrowsing = latest.preset === lastUsed.current;
		if (isBrowsing || !undoneBy(preset, latest.rules, catalogue).length) use(preset);
		else setInQuestion(preset);
	}

	/** @param {string} preset */
	function presetButton(preset) {
		const isInUse = preset === room.preset;
		return html`<button type="button" aria-pressed=${isInUse} onClick=${() => choose(preset)}>
			${labelOf(preset)}
		</button>`;
	}

	const buttons = Object.keys(catalogue.presets).map(presetButton);
	const close = () => setInQuestion("");
	return html`<div class="presets">${buttons}</div>
		${inQuestion && html`<${KeepYourRules} preset=${inQuestion} use=${use} close=${close} />`}`;
}

/** The options that have been changed, and that this preset would change again.
 * @param {string} preset @param {P.Rules} rules @param {P.Catalogue} catalogue */
function undoneBy(preset, rules, catalogue) {
	return catalogue.options.filter((option) => {
		const value = valueIn(rules, option);
		return value !== option.default && value !== catalogue.presets[preset][option.name];
	});
}

/** @param {{preset: string, use: (preset: string, kept?: Record<string, unknown>) => void, close: () => void}} props */
function KeepYourRules({ preset, use, close }) {
	const { session, room } = useRoom();
	const catalogue = /** @type {P.Catalogue} */ (session.catalogue);
	const undone = undoneBy(preset, room.rules, catalogue);
	const kept = Object.fromEntries(undone.map((option) => [option.name, valueIn(room.rules, option)]));
	const hasMoreToAdd = Object.keys(catalogue.presets[preset]).some((name) => !(name in kept));
	const title = labelOf(preset);
	const lines = undone.map((option) => html`<li>${wordsFor(option, room)}</li>`);
	return html`<${Dialog} title=${say("page-keep-your-rules")} close=${close}>
		<p>${say("page-preset-would-undo", { preset: title })}</p>
		<ul class="words">${lines}</ul>
		${hasMoreToAdd && button(say("page-add-preset", { preset: title }), () => use(preset, kept))}
		${button(say("page-start-afresh", { preset: title }), () => use(preset))}
	<//>`;
}

/** The catalogue has no sentence for a number. @param {P.OptionSpec} option @param {P.RoomView} room */
function wordsFor(option, room) {
	if (option.name === "target") return rulesInWords(room)[0];
	return ruleInWords(room.rules, option) ?? sayServerText(option);
}
