// Above a rematch's lobby: the game before it, for those who had not finished looking.

import { useRoom } from "../connection/session.js";
import { say } from "../language/say.js";
import { SaveRecord } from "../results/record.js";
import { useSheet } from "../results/sheet.js";
import { ChangesOfHands, whoWon } from "../results/tallies.js";
import { button, html } from "../shared/ui.js";

/** @param {{open: (page: string) => void}} props */
export function LastGame({ open }) {
	const { room, member } = useRoom();
	const { lines, countsFor } = useSheet(room.games);
	const lastHand = lines.at(-1);
	const winners = lastHand?.score.winners;
	const outcome = winners ? whoWon(winners, countsFor) : say("page-game-is-over", { game: room.games });
	const playedIt = !!member && !!lastHand?.players.includes(member.label);
	return html`<section class="last-game" aria-label=${say("page-last-game")}>
		<p>${outcome}</p>
		<${ChangesOfHands} countsFor=${countsFor} />
		<div class="buttons">
			${button(say("page-result"), () => open("scores"), "small")}
			${playedIt && button(say("page-review"), () => open("review"), "small")}
			<${SaveRecord} number=${room.games} kind="small" />
			${button(say("page-past-games"), () => open("past"), "small")}
		</div>
	</section>`;
}
