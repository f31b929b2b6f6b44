// The first screen: a game against bots, a new table, or someone else's.

import { PlayingAs } from "../account/playing-as.js";
import { useSession } from "../connection/session.js";
import { load, randomHex, save } from "../connection/storage.js";
import { say, sayRefusal } from "../language/say.js";
import { NewTableChoices, USUAL_CHOICES } from "../lobby/table-choices.js";
import { OpenSavedGame } from "../past/open-saved-game.js";
import { createWithLastRules } from "../rules/own-rules.js";
import { useBackButton } from "../shared/back-button.js";
import { Dialog } from "../shared/dialog.js";
import { EntryScreen, NameField, Problem, useAttempt, useName } from "../shared/entry-screen.js";
import { onDemand } from "../shared/on-demand.js";
import { button, html, onSubmit, useState } from "../shared/ui.js";
import { isNewcomer, stepBeforeReload } from "../tutorial/place.js";
import { CodeForm } from "./code-form.js";
import { hasPlayedSolo, keepSoloChoice, soloChoice, soloInWords, USUAL_SOLO_CHOICE } from "./solo-choice.js";
import { SavedGames } from "./your-tables.js";

const Figures = onDemand("Figures");
const RecoveryLinkEnded = onDemand("RecoveryLinkEnded");
const Restored = onDemand("Restored");
const SoloDialog = onDemand("SoloDialog");
const Tutorial = onDemand("Tutorial");
const YouDialog = onDemand("YouDialog");

const SEATS_WITH_FRIENDS = 4;

/** The game that follows the guided hand, whatever was last chosen. */
const EASY_GAME = { ...USUAL_SOLO_CHOICE, bots: "easy" };

export function Home() {
	const { people } = useSession();
	const [form, setForm] = useState(location.hash === "#new" ? "start" : "");
	const [taughtFrom, teachFrom] = useState(stepBeforeReload);
	if (form) {
		const start = html`<${StartForm} isWithBots=${form !== "start"} solo=${form === "easy" ? EASY_GAME : {}} />`;
		return html`<${FormScreen} close=${() => setForm("")}>${form === "join" ? html`<${CodeForm} />` : start}<//>`;
	}
	if (taughtFrom !== undefined) {
		const close = () => teachFrom(undefined);
		function askName() {
			close();
			setForm("easy");
		}
		return html`<${TeachMe} from=${taughtFrom} close=${close} askName=${askName} />`;
	}
	const isNew = isNewcomer(people);
	const teachMe = button(say("page-teach-me"), () => teachFrom(0));
	return html`<${EntryScreen}>
		<${Who} />
		<${PlayBots} askName=${() => setForm("bots")} />
		${isNew && html`${teachMe}<p class="aside caption">${say("page-teach-me-offer")}</p>`}
		${button(say("page-start-table"), () => setForm("start"))}
		<p class="aside caption">${say("page-what-a-table-offers")}</p>
		${button(say("page-join-with-code"), () => setForm("join"))}
		<${SavedGames} />
		<${OpenSavedGame} />
		${!isNew && teachMe}
	<//>`;
}

/** @param {{from: number, close: () => void, askName: () => void}} props */
function TeachMe({ from, close, askName }) {
	const { problem, start } = usePlayBots(askName, EASY_GAME);
	useBackButton(close);
	return html`<${Tutorial} from=${from} close=${close} play=${start} opponents=${EASY_GAME.seats - 1} problem=${problem} />`;
}

function Who() {
	const { people } = useSession();
	const person = people.current;
	const [page, open] = useState("");
	const close = () => open("");
	const figures = html`<${Dialog} title=${say("page-figures")} close=${close}><${Figures} person=${person?.id} /><//>`;
	return html`<${PlayingAs} choose=${(/** @type {string} */ id) => people.choose(id)}>
			${person && button(say("page-you"), () => open("you"), "small")}
			${person?.has_figures && button(say("page-figures"), () => open("figures"), "small")}
		<//>
		${!!person?.restored_to && html`<${Restored} person=${person} />`}
		${person?.is_recovery_link_ended && html`<${RecoveryLinkEnded} makeAnother=${() => open("recovery")} />`}
		${page === "recovery" && html`<${YouDialog} firstPage="recovery" close=${close} />`}
		${page === "you" && html`<${YouDialog} close=${close} />`}
		${page === "figures" && figures}`;
}

/** @param {{close: () => void, children: unknown}} props */
function FormScreen({ close, children }) {
	useBackButton(close);
	return html`<${EntryScreen}>${children}${button(say("page-back"), close)}<//>`;
}

/** Resolves to the refusal, if there is one.
 * @param {import("../connection/session.js").Session} session @param {string} name @param {boolean} isWithBots */
async function createTable(session, name, isWithBots, choices = {}) {
	await session.people.ready;
	await session.people.introduce(name);
	// The key lets the connection send this again, and still open one table.
	const request = { type: /** @type {const} */ ("create"), name, key: randomHex() };
	if (!isWithBots) return createWithLastRules(session, { ...request, seats: SEATS_WITH_FRIENDS, ...choices });
	session.isSkippingLobby = true;
	const refusal = await session.entry.enter({ ...soloChoice(), ...choices, ...request });
	if (!refusal) {
		if (!hasPlayedSolo()) keepSoloChoice(choices);
		await session.send({ type: "start" });
	}
	session.isSkippingLobby = false;
	session.changed();
	return refusal;
}

/** @param {() => void} askName @param {object} choices In place of those last made. */
function usePlayBots(askName, choices = {}) {
	const session = useSession();
	const { people } = session;
	const { problem, attempt } = useAttempt();

	/** @returns {Promise<string | undefined>} */
	async function play() {
		await people.ready;
		// A device's people are told apart by their names.
		if (people.isSomeoneNew) return void askName();
		const { name } = people;
		const refusal = await createTable(session, name || say("page-default-name"), true, choices);
		if (refusal?.code === "bad_name" && load("name", "")) {
			// Earlier versions saved a name before the server had accepted it.
			save("name", null);
			return play();
		}
		return sayRefusal(refusal);
	}

	return { problem, start: () => attempt(play) };
}

/** @param {{askName: () => void}} props */
function PlayBots({ askName }) {
	const { catalogue } = useSession();
	const { problem, start } = usePlayBots(askName);
	const [isChoosing, setChoosing] = useState(false);
	// A newcomer has nothing to decide.
	const choice = catalogue && hasPlayedSolo() && soloInWords(soloChoice(), catalogue);
	return html`${button(say("page-play-bots"), start, "primary")}
		${choice && html`<p class="solo-choice">${choice} ${button(say("page-change"), () => setChoosing(true), "small")}</p>`}
		<${Problem} words=${problem} />
		${isChoosing && html`<${SoloDialog} start=${start} close=${() => setChoosing(false)} />`}`;
}

/** @param {{isWithBots: boolean, solo: object}} props `solo` has choices for a game against bots. */
function StartForm({ isWithBots, solo }) {
	const session = useSession();
	const [name, setName] = useName();
	const [choices, setChoices] = useState(USUAL_CHOICES);
	const { problem, attempt } = useAttempt();

	async function start() {
		const refusal = await createTable(session, name, isWithBots, isWithBots ? solo : choices);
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
