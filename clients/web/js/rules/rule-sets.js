// The whole sets of rules that can be chosen in one tap: the presets, and those that this person has kept.

import { say, sayServerText } from "../language/say.js";
import { useRef } from "../shared/ui.js";
import { keptRules } from "./own-rules.js";

/** @typedef {import("./own-rules.js").Options} Options */
/** @typedef {import("./own-rules.js").KeptRules & {line: string, preset?: string}} RuleSet */

/** The names of the options that differ. @param {Options} some @param {Options} others */
export const differences = (some, others) =>
	Object.keys({ ...some, ...others }).filter((name) => some[name] !== others[name]);

/** @param {Options} some @param {Options} others */
export const areSame = (some, others) => !differences(some, others).length;

/** The options that say how long a game is, and the rest. @param {Options} options @returns {[Options, Options]} */
export function splitLength({ hands, target, ...rest }) {
	return [{ ...(hands && { hands }), ...(target && { target }) }, rest];
}

/** @param {P.Catalogue} catalogue @returns {RuleSet[]} */
export function ruleSets({ presets, preset_texts: texts }) {
	return [
		...texts.map(({ name, title, line }) => ({
			name: sayServerText(title),
			line: sayServerText(line),
			options: presets[name],
			preset: name,
		})),
		...keptRules().map((kept) => ({ ...kept, line: say("page-your-own-rules") })),
	];
}

/** For a form with a choice of length of its own: no preset changes it, and one that is only a length is left out.
 * @param {RuleSet[]} sets @param {Options} length @returns {RuleSet[]} */
export function ofLength(sets, length) {
	return sets.flatMap((set) => {
		const [ownLength, rest] = splitLength(set.options);
		if (!areSame(ownLength, {})) return set.preset ? [] : set;
		const line = areSame(rest, {}) ? say("page-no-house-rules") : set.line;
		return { ...set, line, options: { ...length, ...rest } };
	});
}

/** The set that changes are marked against: the last that was in use, or at first the nearest.
 * @param {RuleSet[]} sets @param {Options} options */
export function useStartingSet(sets, options) {
	const distance = (/** @type {RuleSet} */ set) => differences(set.options, options).length;
	const [nearest] = [...sets].sort((one, other) => distance(one) - distance(other));
	const start = useRef(nearest);
	if (!distance(nearest)) start.current = nearest;
	return start.current;
}
