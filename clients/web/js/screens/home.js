// The first screen: a game against bots, a new table, or someone else's.

import { load, randomHex, save } from "../connection/storage.js";
import { OpenSavedGame } from "../past/saved-record.js";
import { useBackButton } from "../shared/back-button.js";
import { say, sayRefusal } from "../shared/say.js";
import { button, html, onSubmit, useState } from "../shared/ui.js";
import { CodeForm } from "./code-form.js";
import { Door, NameField, Problem, useAttempt, useSession } from "./door.js";
import { SavedGames } from "./saved-games.js";
import { NewTableChoices, USUAL_CHOICES } from "./table-choices.js";

const SEATS_WITH_BOTS = 3;
const SEATS_WITH_FRIENDS = 4;

export function Home() {
	const [form, setForm] = useState(location.hash === "#new" ? "start" : "");
	if (form) {
		return html`<${FormScreen} close=${() => setForm("")}>
			<${form === "start" ? StartForm : CodeForm} />
		<//>`;
	}
	return html`<${Door}>
		<${PlayBots} />
		${button(say("page-start-table"), () => setForm("start"))}
		${button(say("page-join-with-code"), () => setForm("join"))}
		<${SavedGames} />
		<${OpenSavedGame} />
	<//>`;
}

/** @param {{close: () => void, children: unknown}} props */
function FormScreen({ close, children }) {
	useBackButton(close);
	return html`<${Door}>${children}${button(say("page-back"), close)}<//>`;
}

/** The key lets the connection send this again, and still open one table.
 * @param {import("../connection/session.js").Session} session @param {string} name @param {number} seats */
function createTable(session, name, seats, choices = {}) {
	return session.entry.enter({ type: "create", name, seats, ...choices, key: randomHex() });
}

function PlayBots() {
	const session = useSession();
	const { problem, attempt } = useAttempt();

	/** @returns {Promise<string | undefined>} */
	async function play() {
		const name = load("name", "");
		const refusal = await createTable(session, name || say("page-default-name"), SEATS_WITH_BOTS);
		if (refusal?.code === "bad_name" && name) {
			// Earlier versions saved a name before the server had accepted it.
			save("name", null);
			return play();
		}
		if (!refusal) await session.send({ type: "start" });
		return sayRefusal(refusal);
	}

	return html`${button(say("page-play-bots"), () => attempt(play), "primary")}<${Problem} words=${problem} />`;
}

function StartForm() {
	const session = useSession();
	const [name, setName] = useState(load("name", ""));
	const [choices, setChoices] = useState(USUAL_CHOICES);
	const { problem, attempt } = useAttempt();

	async function start() {
		const refusal = await createTable(session, name, SEATS_WITH_FRIENDS, choices);
		if (!refusal) save("name", name);
		return sayRefusal(refusal);
	}

	return html`<form onSubmit=${onSubmit(() => attempt(start))}>
		<${NameField} value=${name} set=${setName} />
		<${NewTableChoices} choices=${choices} set=${setChoices} />
		<${Problem} words=${problem} />
		<button class="primary">${say("page-start-table")}</button>
	</form>`;
}
