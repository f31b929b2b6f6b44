// Opening a table, for friends or for a game against bots.

import { useSession } from "../connection/session.js";
import { load, randomHex, save } from "../connection/storage.js";
import { say, sayRefusal } from "../language/say.js";
import { createWithLastRules } from "../rules/own-rules.js";
import { useAttempt } from "../shared/entry-screen.js";
import { hasPlayedSolo, keepSoloChoice, soloChoice } from "./solo-choice.js";

const SEATS_WITH_FRIENDS = 4;

/** Resolves to the refusal, if there is one.
 * @param {import("../connection/session.js").Session} session @param {string} name @param {boolean} isWithBots */
export async function createTable(session, name, isWithBots, choices = {}) {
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
export function usePlayBots(askName, choices = {}) {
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

	const start = () => attempt(play);

	/** With the rest as it was last chosen. @param {string} level */
	function startAt(level) {
		keepSoloChoice({ bots: /** @type {import("./solo-choice.js").SoloChoice["bots"]} */ (level) });
		return start();
	}

	return { problem, start, startAt };
}
