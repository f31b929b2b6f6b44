// Choosing the game that will be played, or reading what the host has chosen.

import { useRoom } from "../connection/session.js";
import { say } from "../language/say.js";
import { CardValuesHere } from "../rules/card-values.js";
import { GameLength } from "../rules/game-length.js";
import { RulesInWords } from "../rules/rules.js";
import { RulesChooser } from "../rules/rules-chooser.js";
import { finishTyping, useLeavingField } from "../rules/typing.js";
import { button, listRow } from "../shared/controls.js";
import { icon } from "../shared/icons.js";
import { html } from "../shared/ui.js";
import { useChoice } from "./game-card.js";
import { SettingsInWords } from "./settings.js";

/** @param {{open: (page: string) => void}} props */
export function GamePage({ open }) {
	const { session, room } = useRoom();
	const choice = useChoice();
	useLeavingField();
	if (!choice.set) {
		return html`<${RulesInWords} rules=${room} />
			<h3>${say("group-values")}</h3><${CardValuesHere} />
			<h3>${say("page-bots-and-timers")}</h3><${SettingsInWords} />`;
	}

	/** A number that was refused stays in view. @param {string} page */
	async function leaveFor(page) {
		if (!session.online || (await finishTyping(session))) open(page);
	}
	return html`<${RulesChooser} ...${choice} />
		${listRow(icon("sliders"), say("page-name-and-settings"), () => leaveFor("host"))}
		<footer class="game-chosen">
			<${GameLength} ...${choice} />${button(say("page-done"), () => leaveFor(""), "primary")}
		</footer>`;
}
