// In a rematch's lobby: the game before it, for those who had not finished looking.

import { useRoom } from "../connection/session.js";
import { say } from "../language/say.js";
import { useSheet } from "../past/sheet.js";
import { Outcome } from "../results/winner.js";
import { iconButton } from "../shared/controls.js";
import { html } from "../shared/ui.js";

/** @param {{open: (page: string) => void}} props */
export function LastGame({ open }) {
	const { room } = useRoom();
	const { sheet } = useSheet(room.games);
	const lastHand = sheet?.hands.at(-1);
	const winners = lastHand?.score.winners;
	const outcome =
		winners &&
		html`<${Outcome} winners=${winners} countsFor=${sheet?.counts_for}>
			<small>${say("page-game-number", { game: room.games })}</small>
		<//>`;
	return html`<section class="last-game" aria-label=${say("page-last-game")}>
		${outcome || html`<p>${say("page-game-is-over", { game: room.games })}</p>`}
		${iconButton("chart", say("page-result"), () => open("scores"))}
		${lastHand && lastHand.seat !== null && iconButton("hint", say("page-review"), () => open("review"))}
		${iconButton("list", say("page-past-games"), () => open("past"))}
	</section>`;
}
