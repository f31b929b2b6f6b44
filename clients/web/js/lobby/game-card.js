// The game that will be played, as a card in the lobby.

import { useRoom } from "../connection/session.js";
import { withDots } from "../language/lists.js";
import { figure } from "../language/points.js";
import { say, sayServerText } from "../language/say.js";
import { GameLength } from "../rules/game-length.js";
import { noteLastRules } from "../rules/own-rules.js";
import { cardBack, cardFace } from "../shared/card.js";
import { button } from "../shared/controls.js";
import { icon } from "../shared/icons.js";
import { html } from "../shared/ui.js";

/** As in "Classic" and "To 500". @param {P.RoomView} room @param {P.Catalogue | null} catalogue */
export function notesOnGame({ preset, rules: { hands, target } }, catalogue) {
	const title = catalogue?.preset_texts.find(({ name }) => name === preset)?.title;
	return [
		preset ? title && sayServerText(title) : say("page-house-rules"),
		hands ? say("page-solo-hands", { hands }) : say("page-solo-target", { target: figure(target) }),
	];
}

/** With no `set`, the rules can only be read. */
export function useChoice() {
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

/** @param {{open: (page: string) => void}} props */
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
