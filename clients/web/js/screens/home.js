// The first screen: a game against bots, a new table, or someone else's.

import { createWithLastRules } from "../connection/own-rules.js";
import { SOMEONE_NEW } from "../connection/people.js";
import { load, randomHex, save } from "../connection/storage.js";
import { OpenSavedGame } from "../past/saved-record.js";
import { useBackButton } from "../shared/back-button.js";
import { say, sayRefusal } from "../shared/say.js";
import { button, html, onSubmit, useState } from "../shared/ui.js";
import { CodeForm } from "./code-form.js";
import { Door, NameField, Problem, useAttempt, useName, useSession } from "./door.js";
import { PlayingAs } from "./playing-as.js";
import { SavedGames } from "./saved-games.js";
import { NewTableChoices, USUAL_CHOICES } from "./table-choices.js";
import { YouDialog } from "./you.js";

const SEATS_WITH_BOTS = 3;
const SEATS_WITH_FRIENDS = 4;

export function Home() {
	const [form, setForm] = useState(location.hash === "#new" ? "start" : "");
	if (form) {
		return html`<${FormScreen} close=${() => setForm("")}>
			${form === "join" ? html`<${CodeForm} />` : html`<${StartForm} isWithBots=${form === "bots"} />`}
		<//>`;
	}
	return html`<${Door}>
		<${Who} />
		<${PlayBots} askName=${() => setForm("bots")} />
		${button(say("page-start-table"), () => setForm("start"))}
		${button(say("page-join-with-code"), () => setForm("join"))}
		<${SavedGames} />
		<${OpenSavedGame} />
	<//>`;
}

function Who() {
	const { people } = useSession();
	const [isOpen, setOpen] = useState(false);
	return html`<${PlayingAs} choose=${(/** @type {string} */ id) => people.choose(id)}>
			${people.current && button(say("page-you"), () => setOpen(true), "small")}
		<//>
		${isOpen && html`<${YouDialog} close=${() => setOpen(false)} />`}`;
}

/** @param {{close: () => void, children: unknown}} props */
function FormScreen({ close, children }) {
	useBackButton(close);
	return html`<${Door}>${children}${button(say("page-back"), close)}<//>`;
}

/** Resolves to the refusal, if there is one.
 * @param {import("../connection/session.js").Session} session @param {string} name @param {boolean} isWithBots */
async function createTable(session, name, isWithBots, choices = {}) {
	await session.people.ready;
	await session.people.nameIfUnnamed(name);
	const seats = isWithBots ? SEATS_WITH_BOTS : SEATS_WITH_FRIENDS;
	// The key lets the connection send this again, and still open one table.
	/** @type {P.Create} */
	const request = { type: "create", name, seats, ...choices, key: randomHex() };
	const refusal = await (isWithBots ? session.entry.enter(request) : createWithLastRules(session, request));
	if (!refusal && isWithBots) await session.send({ type: "start" });
	return refusal;
}

/** @param {{askName: () => void}} props */
function PlayBots({ askName }) {
	const session = useSession();
	const { people } = session;
	const { problem, attempt } = useAttempt();

	/** @returns {Promise<string | undefined>} */
	async function play() {
		await people.ready;
		// A device's people are told apart by their names.
		if (people.chosen === SOMEONE_NEW) return void askName();
		const { name } = people;
		const refusal = await createTable(session, name || say("page-default-name"), true);
		if (refusal?.code === "bad_name" && load("name", "")) {
			// Earlier versions saved a name before the server had accepted it.
			save("name", null);
			return play();
		}
		return sayRefusal(refusal);
	}

	return html`${button(say("page-play-bots"), () => attempt(play), "primary")}<${Problem} words=${problem} />`;
}

/** @param {{isWithBots: boolean}} props */
function StartForm({ isWithBots }) {
	const session = useSession();
	const [name, setName] = useName();
	const [choices, setChoices] = useState(USUAL_CHOICES);
	const { problem, attempt } = useAttempt();

	async function start() {
		const refusal = await createTable(session, name, isWithBots, choices);
		if (!refusal) session.people.noteName(name);
		return sayRefusal(refusal);
	}

	return html`<form onSubmit=${onSubmit(() => attempt(start))}>
		<${NameField} value=${name} set=${setName} />
		${!isWithBots && html`<${NewTableChoices} choices=${choices} set=${setChoices} />`}
		<${Problem} words=${problem} />
		<button class="primary">${isWithBots ? say("page-play-bots") : say("page-start-table")}</button>
	</form>`;
}
