// The parts that every screen outside a room is made of.

import { useSession } from "../connection/session.js";
import { language } from "../language/language.js";
import { LanguageField } from "../language/language-field.js";
import { say } from "../language/say.js";
import { Sign } from "./scene.js";
import {
	classes,
	html,
	onSubmit,
	onValue,
	useElement,
	useLayoutEffect,
	useMemo,
	useRef,
	useRootClass,
	useState,
} from "./ui.js";

/**
 * @typedef {object} ScreenProps
 * @property {unknown} scene The table, which is above the rest on a phone, and otherwise beside it.
 * @property {string} [kind]
 * @property {unknown} [corner] At the header's end.
 * @property {unknown} [actions] They stay in view, at the foot.
 * @property {() => unknown} [submit] With this, the children and the actions are a form.
 * @property {unknown} [children]
 */

/** @param {ScreenProps} props */
export function EntryScreen({ scene, kind, corner, actions, submit, children }) {
	useRootClass("outside-rooms");
	// The last screen may have been scrolled to its foot.
	useLayoutEffect(() => void scrollTo(0, 0), []);
	const title = say("page-title").split(/(\d+)/);
	const brand = html`${title[0]}<b>${title[1]}</b>${title[2]}`;
	return html`<main class=${classes("entry-screen", kind)}>
		<header>
			${kind === "home" ? html`<p class="brand">${brand}</p>` : html`<a class="brand" href=".">${brand}</a>`}
			<${LanguageField} />
			${corner}
		</header>
		<div class="scene">${scene}</div>
		<${submit ? "form" : "div"} class="entry-choices" onSubmit=${submit && onSubmit(submit)}>
			${children}
			${actions && html`<footer>${actions}</footer>`}
		<//>
	</main>`;
}

export function Finding() {
	const scene = html`<${Sign}><p role="status">${say("page-finding-table")}</p><//>`;
	return html`<${EntryScreen} scene=${scene} />`;
}

/** @param {{isMain?: boolean}} props */
export function HomeLink({ isMain }) {
	return html`<a class=${classes("button", isMain && "primary")} href=".">${say("page-home")}</a>`;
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
		// After a dialog round it has opened, which takes the focus for itself.
		if (takesFocus && !value) queueMicrotask(() => input.current?.focus());
	}, []);
	return html`<label class="field">
		<span>${label}</span>
		<input ref=${input} required maxlength="600" spellcheck=${false} ...${attributes}
			value=${value} onInput=${onValue(set)} />
	</label>`;
}
