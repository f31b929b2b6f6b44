// The games that have ended at this table, newest first.

import { useAsking } from "../connection/asking.js";
import { useRoom } from "../connection/session.js";
import { dateAndTime } from "../language/dates.js";
import { say } from "../language/say.js";
import { Outcome } from "../results/winner.js";
import { button } from "../shared/controls.js";
import { icon } from "../shared/icons.js";
import { Layer } from "../shared/layer.js";
import { html, useState } from "../shared/ui.js";
import { StoredGame } from "./past-game.js";
import { NoScoresYet } from "./sheet.js";

const GAMES_AT_A_TIME = 20;

/** The content of a dialog. */
export function PastGames() {
	const { room, game } = useRoom();
	const ended = game && !game.winners ? room.games - 1 : room.games;
	const [opened, open] = useState(/** @type {P.PastGame | null} */ (null));
	if (ended === 0) return html`<p>${say("page-no-past-games")}</p>`;
	const layer =
		opened &&
		html`<${Layer} title=${say("page-game-number", { game: opened.game })} close=${() => open(null)}>
			<${StoredGame} number=${opened.game} />
		<//>`;
	return html`<div class="past-games"><${GamesBefore} key=${ended} before=${ended + 1} open=${open} /></div>
		${layer}`;
}

/** Some games, and after them the older ones, once those are asked for.
 * @param {{before: number, open: (past: P.PastGame) => void}} props */
function GamesBefore({ before, open }) {
	const asking = useAsking({ type: "games", before, limit: GAMES_AT_A_TIME });
	const [wantsOlder, setWantsOlder] = useState(false);
	/** @type {P.PastGame[] | undefined} */
	const games = asking.replies?.flatMap((part) => part.games);
	if (!games) return html`<${NoScoresYet} asking=${asking} />`;
	const oldest = games.at(-1)?.game ?? 1;
	const older = wantsOlder
		? html`<${GamesBefore} before=${oldest} open=${open} />`
		: button(say("page-older-games"), () => setWantsOlder(true));
	return [games.map((past) => html`<${Entry} past=${past} open=${open} />`), oldest > 1 && older];
}

/** @param {{past: P.PastGame, open: (past: P.PastGame) => void}} props */
function Entry({ past, open }) {
	const { game, ended_at, hand_count, players, winners, counts_for } = past;
	return html`<button type="button" class="list-row" onClick=${() => open(past)}>
		<${Outcome} winners=${winners} countsFor=${counts_for}>
			<small>${say("page-past-game", { game, hands: hand_count, names: players })}</small>
			<small>${ended_at !== null && dateAndTime(ended_at)}</small>
		<//>
		${icon("next")}
	</button>`;
}
