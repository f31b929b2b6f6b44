// The game that will be played: a card in the lobby, and the page where it is chosen or read.

import { useRoom } from "../connection/session.js";
import { withDots } from "../language/lists.js";
import { figure } from "../language/points.js";
import { say, sayServerText } from "../language/say.js";
import { GameLength } from "../rules/game-length.js";
import { noteLastRules } from "../rules/own-rules.js";
import { RulesInWords } from "../rules/rules.js";
import { finishTyping, useLeavingField } from "../rules/typing.js";
import { cardBack, cardFace } from "../shared/card.js";
import { listRow } from "../shared/controls.js";
import { icon } from "../shared/icons.js";
import { onDemand } from "../shared/on-demand.js";
import { button, html } from "../shared/ui.js";
import { SettingsInWords } from "./settings.js";

const CardValuesHere = onDemand("CardValuesHere");
const RulesChooser = onDemand("RulesChooser");

/** @typedef {{open: (page: string) => void}} Props */

/** As in "Classic" and "To 500". @param {P.RoomView} room @param {P.Catalogue | null} catalogue */
export function notesOnGame({ preset, rules: { hands, target } }, catalogue) {
	const title = catalogue?.preset_texts.find(({ name }) => name === preset)?.title;
	return [
		preset ? title && sayServerText(title) : say("page-house-rules"),
		hands ? say("page-solo-hands", { hands }) : say("page-solo-target", { target: figure(target) }),
	];
}

/** With no `set`, the rules can only be read. */
function useChoice() {
	const { session, room, game, can } = useRoom();
	/** @param {import("../rules/own-rules.js").Options} options */
	async function set(options) {
		const rules = { preset: "classic", ...options };
		const [outcome] = await session.connection.ask({ type: "set_up", rules });
		const refusal = outcome.type === "error" ? sayServerText(outcome) : undefined;
		if (refusal) session.tell(refusal);
		else if (session.state) noteLastRules(session.state.room);
		return refusal;
	}
	return { options: room.options, seats: room.seats.length, set: can("set_up") && !game ? set : undefined };
}

/** @param {Props} props */
export function GameCard({ open }) {
	const { session, room } = useRoom();
	const choice = useChoice();
	const label = choice.set ? say("page-change") : say("page-rules");
	return html`<div class="game-card">
		<span class="deck">${cardBack()}${cardFace("AS")}</span>
		<div><b>${withDots(notesOnGame(room, session.catalogue))}</b><${GameLength} ...${choice} /></div>
		${button([label, icon("next")], () => open("game"), "quiet small")}
	</div>`;
}

/** @param {Props} props */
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
