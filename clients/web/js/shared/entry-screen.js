// The parts that every screen outside a room is made of.

import { useSession } from "../connection/session.js";
import { language } from "../language/language.js";
import { LanguageField } from "../language/language-field.js";
import { say } from "../language/say.js";
import { cardFace } from "./card.js";
import { html, onValue, useElement, useLayoutEffect, useMemo, useRef, useState } from "./ui.js";

const SPLASH = ["7H", "QS", "AD"];

/** @param {{children: unknown}} props */
export function EntryScreen({ children }) {
	return html`<main class="entry-screen">
		<div class="sign">
			<div class="splash">${SPLASH.map(cardFace)}</div>
			<h1>${say("page-title")}</h1>
		</div>
		<div class="panel">${children}</div>
		<${LanguageField} />
	</main>`;
}

export function Finding() {
	return html`<${EntryScreen}><p role="status">${say("page-finding-table")}</p><//>`;
}

export function HomeLink() {
	return html`<a class="button" href=".">${say("page-home")}</a>`;
}

/** What went wrong, which stays until the next try, or a change of language. @param {{words: string}} props */
export function Problem({ words }) {
	const line = useElement();
	useLayoutEffect(() => void line.current?.scrollIntoView({ block: "nearest" }), [words]);
	const wordedIn = useMemo(() => language, [words]);
	return words && wordedIn === language
		? html`<p ref=${line} class="problem" role="alert">${words}</p>`
		: null;
}

/** Makes one try at a time, so that a double tap is one request. A try resolves to its problem, if any. */
export function useAttempt(firstProblem = "") {
	const [problem, setProblem] = useState(firstProblem);
	const isBusy = useRef(false);
	/** @param {() => Promise<string | undefined>} act */
	async function attempt(act) {
		if (isBusy.current) return;
		isBusy.current = true;
		setProblem("");
		setProblem((await act()) ?? "");
		isBusy.current = false;
	}
	return { problem, attempt };
}

/** @typedef {{value: string, set: (value: string) => void, takesFocus?: boolean}} FieldProps */

/** @param {FieldProps} props */
export function NameField(props) {
	const { people } = useSession();
	const isSomeoneNew = people.name && props.value.trim() && !people.named(props.value);
	return html`<${Field} label=${say("page-your-name")} autocomplete="given-name" autocapitalize="words" ...${props} />
		${isSomeoneNew && html`<p class="aside">${say("page-another-name-is-another-person", { name: people.name })}</p>`}`;
}

/** A form's name: that of whoever is playing, until it is typed over. @returns {[string, (name: string) => void]} */
export function useName() {
	const { people } = useSession();
	const [typed, setTyped] = useState(/** @type {string | null} */ (null));
	return [typed ?? people.name, setTyped];
}

/** @param {FieldProps & {label: string}} props Any others are the input's attributes. */
export function Field({ label, value, set, takesFocus = true, ...attributes }) {
	const input = useElement();
	useLayoutEffect(() => {
		if (takesFocus && !value) input.current.focus();
	}, []);
	return html`<label class="field">
		<span>${label}</span>
		<input ref=${input} required maxlength="600" spellcheck=${false} ...${attributes}
			value=${value} onInput=${onValue(set)} />
	</label>`;
}
