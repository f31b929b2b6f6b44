// Choosing the rules and reading them. Every option and its words come from the server.
import { useRoom } from "../connection/session.js";
import { html, onValue, select } from "../shared/ui.js";
import { titled } from "../shared/words.js";

export function RulesForm() {
	const { session, room, can } = useRoom();
	const inWords = html`<ul class="words">${room.rules_in_words.map((sentence) => html`<li>${sentence}</li>`)}</ul>`;
	if (!can("set_up") || !session.catalogue) return inWords;
	const set = (/** @type {Record<string, unknown>} */ rules) => session.send({ type: "set_up", rules });
	const field = (/** @type {P.OptionSpec} */ { name, help, values, least, most }) => {
		const value = room.rules[/** @type {keyof P.Rules} */ (name)];
		if (values.length) {
			return select(
				help,
				value,
				values.map((spec) => [spec.value, spec.words]),
				(chosen) => set({ [name]: chosen }),
			);
		}
		return html`<label class="field"><span>${help}</span>
			<input type="number" min=${least} max=${most} key=${value} defaultValue=${value} onChange=${onValue((text) => set({ [name]: +text }))} /></label>`;
	};
	return html`<div class="presets">${Object.keys(session.catalogue.presets).map(
		(preset) =>
			html`<button type="button" aria-pressed=${preset === room.preset} onClick=${() => set({ preset })}>${titled(preset)}</button>`,
	)}</div>
		${inWords}<details><summary>House rules</summary>${session.catalogue.options.map(field)}</details>`;
}

export function HowToPlay() {
	const { session, room } = useRoom();
	/** This room's rule for each of these options. @param {(keyof P.Rules)[]} names */
	const here = (...names) =>
		session.catalogue?.options
			.filter((option) => names.some((name) => name === option.name))
			.map(
				({ name, values }) =>
					`${values.find((spec) => spec.value === room.rules[/** @type {keyof P.Rules} */ (name)])?.words} `,
			);
	return html`<p>Cards that you put on the table score for you. Cards left in your hand when someone runs out count against you.</p>
		<ol class="words">
			<li><b>Draw</b> from the stock, or take from the pile. You can take a buried card with all that lie on it, but must play it this turn. ${here("top_take")}</li>
			<li><b>Meld</b> three or more cards: a set (7 7 7) or a run in one suit (4 5 6). An ace is high or low. <b>Lay off</b> by adding to anyone’s meld. ${here("meld_before_lay_off")}</li>
			<li><b>Discard</b> one card to end your turn.</li>
		</ol>
		<p>${here("scoring", "stock_out")}</p>
		<h3>At this table</h3><ul class="words">${room.rules_in_words.map((sentence) => html`<li>${sentence}</li>`)}</ul>
		<p>Under each name: the cards held, the points on the table in this hand, and the total.</p>
		<h3>Controls</h3>
		<p>Tap cards to select them, then press a button or tap a meld that lights up. Or drag them: to the table, a meld, the pile, or along your hand.</p>
		<p>By keyboard: Tab between areas, ← → along cards, Space to select, Shift with ← → to move a card.</p>`;
}
