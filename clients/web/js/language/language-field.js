// Choosing a language, and following that choice.

import { SessionContext } from "../connection/session.js";
import { icon } from "../shared/icons.js";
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

	const shown = LANGUAGES.find(({ tag }) => tag === language.tag);
	return html`<label class="language list-row">
		${icon("globe")}<span>${say("page-language")}</span><small>${shown?.name}</small>${icon("next")}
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
