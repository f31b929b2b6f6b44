// Whole sets of rules as cards: the presets, and those that this person has named and kept.

import { useSession } from "../connection/session.js";
import { say } from "../language/say.js";
import { cardBack, cardFace } from "../shared/card.js";
import { button, iconButton } from "../shared/controls.js";
import { Dialog } from "../shared/dialog.js";
import { Field } from "../shared/entry-screen.js";
import { icon } from "../shared/icons.js";
import { isSameName } from "../shared/names.js";
import { splash } from "../shared/scene.js";
import { html, useState } from "../shared/ui.js";
import { deleteRules, keepRules } from "./own-rules.js";
import { areSame, ruleSets } from "./rule-sets.js";
import { leaveField, useTypedOptions } from "./typing.js";

/** @typedef {import("./own-rules.js").Options} Options */
/** @typedef {import("./rule-sets.js").RuleSet} RuleSet */

/** A few cards that hint at each preset. @type {Record<string, string[]>} */
const PICTURES = {
	classic: ["AC", "AH", "AS"],
	quick: ["2D", "5S"],
	five_ten: ["5H", "TC"],
	persian: ["XX", "XX", "XX"],
	marathon: ["8S", "9S", "TS"],
	partnership: ["QH", "KH"],
	book: ["XX", "AD"],
	sprint: ["3H"],
};

const LONGEST_NAME = 24;
const VISIBLE = /[^\s\p{DI}]/u;

/** @param {RuleSet[]} sets @param {Options} options */
const hasCard = (sets, options) => sets.some((set) => areSame(set.options, options));

/** A card starts afresh, so it asks before it undoes rules that no other card would bring back.
 * @param {{sets: RuleSet[], options: Options, latest: () => Options,
 *   choose: (options: Options) => void, children: unknown}} props `children` are the rules in words. */
export function Presets({ sets, options, latest, choose, children }) {
	const session = useSession();
	const [inQuestion, setInQuestion] = useState(/** @type {RuleSet | null} */ (null));
	const close = () => setInQuestion(null);

	/** @param {Options} chosen */
	function use(chosen) {
		close();
		choose(chosen);
	}

	/** @param {RuleSet} card */
	function tap(card) {
		leaveField();
		const losesNothing = hasCard(sets, latest()) || areSame({ ...card.options, ...latest() }, card.options);
		if (losesNothing) use(card.options);
		else setInQuestion(card);
	}

	/** @param {string} name */
	function remove(name) {
		if (session.checkOnline() && confirm(say("page-confirm-delete-rules", { name }))) deleteRules(name);
		session.changed();
	}

	/** @param {RuleSet} card */
	function question({ name: preset, options: itsOwn }) {
		const both = { ...itsOwn, ...options };
		return html`<${Dialog} title=${say("page-keep-your-rules")} kind="brief" close=${close}>
			<p>${say("page-preset-would-undo", { preset })}</p>
			${children}
			<footer>
				${button(say("page-start-afresh", { preset }), () => use(itsOwn))}
				${!areSame(both, options) && button(say("page-add-preset", { preset }), () => use(both), "primary")}
			</footer>
		<//>`;
	}

	const cards = sets.map((card) => {
		const { name } = card;
		const isInUse = areSame(card.options, options);
		return html`<div class="offer">
			${splash(PICTURES[card.preset ?? ""]?.map(cardFace) ?? [cardBack(), cardBack(), cardBack()])}
			<button type="button" aria-pressed=${isInUse} aria-description=${card.line} onClick=${() => tap(card)}>
				<bdi>${name}</bdi>
			</button>
			<small>${card.line}</small>
			${isInUse && icon("tick")}
			${!card.preset && iconButton("close", say("page-delete-rules", { name }), () => remove(name))}
		</div>`;
	});
	return html`<div class="rule-cards">${cards}</div>${inQuestion && question(inQuestion)}`;
}

/** It is no `form`, since the chooser may be inside one. @param {{sets: RuleSet[], options: Options}} props */
export function KeepRules({ sets, options }) {
	const session = useSession();
	const [typed, setTyped] = useState("");
	const typedOptions = useTypedOptions(options);
	if (hasCard(sets, options)) return null;

	async function keep() {
		const name = typed.trim();
		if (!VISIBLE.test(name)) return session.tell(say("page-rules-need-name"));
		const everySet = ruleSets(/** @type {P.Catalogue} */ (session.catalogue));
		const namesake = everySet.find((set) => isSameName(set.name, name));
		if (namesake?.preset) return session.tell(say("page-rules-name-is-a-preset", { name }));
		if (!session.checkOnline()) return;
		const chosen = await typedOptions();
		if (!chosen || (namesake && !confirm(say("page-confirm-replace-rules", { name: namesake.name })))) return;
		if (await keepRules(session, { name, options: chosen })) setTyped("");
	}

	/** @param {KeyboardEvent} event */
	function onKeyDown(event) {
		if (event.key !== "Enter") return;
		event.preventDefault();
		keep();
	}

	return html`<div class="field-and-button">
		<${Field} label=${say("page-name-for-rules")} value=${typed} set=${setTyped} maxlength=${LONGEST_NAME}
			required=${false} takesFocus=${false} onKeyDown=${onKeyDown} />
		${button(say("page-keep-rules"), keep)}
	</div>`;
}
