// Whole sets of rules as cards: the presets, and those that this person has named and kept.

import { useSession } from "../connection/session.js";
import { say, sayServerText } from "../language/say.js";
import { Dialog } from "../shared/dialog.js";
import { Field } from "../shared/entry-screen.js";
import { isSameName } from "../shared/names.js";
import { button, html, useRef, useState } from "../shared/ui.js";
import { deleteRules, keepRules, keptRules } from "./own-rules.js";
import { leaveField, useTypedOptions } from "./rule-fields.js";

/** @typedef {import("./own-rules.js").Options} Options */
/** @typedef {import("./own-rules.js").KeptRules & {line: string, isOwn?: boolean}} Card */

const LONGEST_NAME = 24;
const VISIBLE = /[^\s\p{DI}]/u;

/** @param {P.Catalogue} catalogue @returns {Card[]} */
function allCards({ presets, preset_texts: texts }) {
	return [
		...texts.map(({ name, title, line }) => ({
			name: sayServerText(title),
			line: sayServerText(line),
			options: presets[name],
		})),
		...keptRules().map((kept) => ({ ...kept, line: say("page-your-own-rules"), isOwn: true })),
	];
}

/** The names of the options that differ. @param {Options} some @param {Options} others */
export const differences = (some, others) =>
	Object.keys({ ...some, ...others }).filter((name) => some[name] !== others[name]);

/** @param {Options} some @param {Options} others */
const areSame = (some, others) => !differences(some, others).length;

/** The card that changes are marked against: the last that was in use, or at first the nearest.
 * @param {P.Catalogue} catalogue @param {Options} options */
export function useStartingCard(catalogue, options) {
	const distance = (/** @type {Card} */ card) => differences(card.options, options).length;
	const [nearest] = allCards(catalogue).sort((one, other) => distance(one) - distance(other));
	const card = useRef(nearest);
	if (!distance(nearest)) card.current = nearest;
	return card.current;
}

/** @param {P.Catalogue} catalogue @param {Options} options */
const hasCard = (catalogue, options) => allCards(catalogue).some((card) => areSame(card.options, options));

/** A card starts afresh, so it asks before it undoes rules that no other card would bring back.
 * @param {{catalogue: P.Catalogue, options: Options, latest: () => Options,
 *   choose: (options: Options) => void, children: unknown}} props `children` are the rules in words. */
export function Presets({ catalogue, options, latest, choose, children }) {
	const session = useSession();
	const [inQuestion, setInQuestion] = useState(/** @type {Card | null} */ (null));
	const close = () => setInQuestion(null);

	/** @param {Options} chosen */
	function use(chosen) {
		close();
		choose(chosen);
	}

	/** @param {Card} card */
	function tap(card) {
		leaveField();
		const losesNothing =
			hasCard(catalogue, latest()) || areSame({ ...card.options, ...latest() }, card.options);
		if (losesNothing) use(card.options);
		else setInQuestion(card);
	}

	/** @param {string} name */
	function remove(name) {
		if (session.checkOnline() && confirm(say("page-confirm-delete-rules", { name }))) deleteRules(name);
		session.changed();
	}

	/** @param {Card} card */
	function question({ name: preset, options: itsOwn }) {
		const both = { ...itsOwn, ...options };
		return html`<${Dialog} title=${say("page-keep-your-rules")} close=${close}>
			<p>${say("page-preset-would-undo", { preset })}</p>
			${children}
			${!areSame(both, options) && button(say("page-add-preset", { preset }), () => use(both))}
			${button(say("page-start-afresh", { preset }), () => use(itsOwn))}
		<//>`;
	}

	const cards = allCards(catalogue).map((card) => {
		const { name } = card;
		const cross = html`<button type="button" class="delete" aria-label=${say("page-delete-rules", { name })}
			onClick=${() => remove(name)}>×</button>`;
		const isInUse = areSame(card.options, options);
		return html`<div class=${isInUse ? "primary" : ""}>
			<button type="button" aria-pressed=${isInUse} aria-description=${card.line} onClick=${() => tap(card)}>
				<bdi>${name}</bdi>
			</button>
			<small>${card.line}</small>
			${card.isOwn && cross}
		</div>`;
	});
	return html`<div class="rule-cards">${cards}</div>${inQuestion && question(inQuestion)}`;
}

/** It is no `form`, since the chooser may be inside one. @param {{catalogue: P.Catalogue, options: Options}} props */
export function KeepRules({ catalogue, options }) {
	const session = useSession();
	const [typed, setTyped] = useState("");
	const typedOptions = useTypedOptions(options);
	if (hasCard(catalogue, options)) return null;

	async function keep() {
		const name = typed.trim();
		if (!VISIBLE.test(name)) return session.tell(say("page-rules-need-name"));
		if (allCards(catalogue).some((card) => !card.isOwn && isSameName(card.name, name)))
			return session.tell(say("page-rules-name-is-a-preset", { name }));
		if (!session.checkOnline()) return;
		const chosen = await typedOptions();
		if (chosen && (await keepRules(session, { name, options: chosen }))) setTyped("");
	}

	/** @param {KeyboardEvent} event */
	function onKeyDown(event) {
		if (event.key !== "Enter") return;
		event.preventDefault();
		keep();
	}

	return html`<div class="naming"><div class="inline">
		<${Field} label=${say("page-name-for-rules")} value=${typed} set=${setTyped} maxlength=${LONGEST_NAME}
			required=${false} takesFocus=${false} onKeyDown=${onKeyDown} />
		${button(say("page-keep-rules"), keep)}
	</div></div>`;
}
