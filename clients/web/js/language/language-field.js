// Choosing a language, and following that choice.

import { SessionContext } from "../connection/session.js";
import { html, onValue, useContext, useEffect } from "../shared/ui.js";
import { language } from "./language.js";
import {
	BROWSERS_LANGUAGE,
	chooseLanguage,
	LANGUAGES,
	languageChoice,
	showLanguage,
} from "./language-choice.js";
import { say } from "./say.js";

/** It has a globe, and each language its own name, for someone who can't read the page as it is. */
export function LanguageField() {
	const { session, chosenLanguage } = useContext(SessionContext);
	const browsers = LANGUAGES.find(({ tag }) => tag === BROWSERS_LANGUAGE);
	const options = LANGUAGES.map(({ tag, name }) => html`<option value=${tag} lang=${tag}>${name}</option>`);

	/** @param {string} tag */
	function choose(tag) {
		chooseLanguage(tag || null, session);
		session.changed();
	}

	return html`<label class="language">
		<svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
			<path d="M1 8h14A7 7 0 0 0 1 8a7 7 0 0 0 14 0M8 1q-6 7 0 14q6-7 0-14" />
		</svg>
		<select aria-label=${say("page-language")} value=${chosenLanguage ?? ""} onChange=${onValue(choose)}>
			<option value="">${say("page-language-of-browser", { language: browsers?.name })}</option>
			${options}
		</select>
	</label>`;
}

/** Returns the choice. A language that could not be fetched is tried again when the connection is back.
 * @param {import("../connection/session.js").Session} session */
export function useChosenLanguage(session) {
	const choice = languageChoice(session);
	async function follow() {
		const [before, failure] = [language, say("page-language-not-loaded")];
		if (!(await showLanguage(choice))) return session.tell(failure);
		if (session.toasts.text === failure) session.toasts.clear();
		if (language !== before) session.changed();
	}
	useEffect(() => void follow(), [choice, session.online]);
	return choice;
}
