// Choosing rules, in a room or outside one. Every option and its words come from the server.

import { useSession } from "../connection/session.js";
import { Problem } from "../shared/entry-screen.js";
import { html, useRef } from "../shared/ui.js";
import { HouseRules } from "./house-rules.js";
import { KeepRules, Presets } from "./presets.js";
import { usePreview } from "./preview.js";
import { ofLength, ruleSets } from "./rule-sets.js";
import { RulesInWords } from "./rules.js";

/** @typedef {import("./own-rules.js").Options} Options */

/** @typedef {object} ChooserProps
 * @property {Options} options Those that differ from `classic`, as in `room.options` and `create`.
 * @property {number} seats If the options don't suit so many, the chooser says why.
 * @property {(options: Options) => Promise<string | undefined> | undefined} set Is given all of them. It may resolve to why they were refused.
 * @property {Options} [length] Where it is chosen elsewhere in the form. */

/** @param {ChooserProps} props */
export function RulesChooser({ options, seats, set, length }) {
	const { catalogue } = useSession();
	const { preview, problem } = usePreview(options, seats);
	// A second change may be made before the first has come back from the server.
	const onItsWay = useRef(/** @type {Options | null} */ (null));
	const latest = () => onItsWay.current ?? options;

	/** @param {Options} chosen */
	async function choose(chosen) {
		const changed = catalogue?.options.filter(
			({ name, default: usual }) => name in chosen && chosen[name] !== usual,
		);
		const next = Object.fromEntries(changed?.map(({ name }) => [name, chosen[name]]) ?? []);
		onItsWay.current = next;
		const refusal = await set(next);
		if (onItsWay.current === next) onItsWay.current = null;
		return refusal;
	}

	if (!catalogue) return null;
	const change = (/** @type {Options} */ some) => choose({ ...latest(), ...some });
	const sets = length ? ofLength(ruleSets(catalogue), length) : ruleSets(catalogue);
	const words = preview && html`<${RulesInWords} rules=${preview} />`;
	// Whatever grows with the choices is below them, so that nothing moves under a finger.
	return html`<${Presets} sets=${sets} latest=${latest} options=${options} choose=${choose}>${words}<//>
		<${HouseRules} sets=${sets} catalogue=${catalogue} options=${options} preview=${preview} change=${change} />
		${problem ? html`<${Problem} words=${problem} />` : words}
		<${KeepRules} sets=${sets} options=${options} />`;
}
