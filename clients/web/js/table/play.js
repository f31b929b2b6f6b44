// The cards in play: the melds, the stock and pile, and the player's own place.

import { useRoom } from "../connection/session.js";
import { HandFan } from "../hand/hand-fan.js";
import { nextSorting } from "../hand/sorting.js";
import { say } from "../language/say.js";
import { keepFocus, useEscape } from "../shared/taps-and-keys.js";
import { button, classes, html, useEffect } from "../shared/ui.js";
import { Actions } from "../turn/actions.js";
import { Prompt } from "../turn/prompt.js";
import { useTurn } from "../turn/turn.js";
import { Melds } from "./melds.js";
import { StockAndPile } from "./pile.js";

const SORT_LABELS = { suit: "page-sort-by-suit", rank: "page-sort-by-rank", melds: "page-sort-by-melds" };

/** @param {{Guide?: unknown}} props The guided hand has a component that goes above the stock. */
export function Play({ Guide }) {
	const turn = useTurn();
	useEscape(turn.clearSelection);
	useEffect(keepFocus);
	return html`
		<${Melds} turn=${turn} />
		${Guide && html`<${Guide} turn=${turn} />`}
		<div class="near">
			<${StockAndPile} turn=${turn} />
			<${OwnPlace} turn=${turn} />
		</div>`;
}

/** @param {{turn: import("../turn/turn.js").Turn}} props */
function OwnPlace({ turn }) {
	const { you, isMyTurn } = useRoom();
	const { hand } = turn;
	const sort = button(say(SORT_LABELS[nextSorting()]), () => hand.sort(), "small");
	const cards = html`<${HandFan} turn=${turn} /><${Actions} turn=${turn} />`;
	return html`<section class=${classes("mine", isMyTurn && "turn")} aria-label=${say("page-your-hand")}>
		<${CallPause} />
		<div class="prompt"><${Prompt} turn=${turn} />${you && sort}</div>
		${you && cards}
	</section>`;
}

/** A bar that runs out with the time for calling "Rummy!". */
function CallPause() {
	const { session, room, game } = useRoom();
	if (!session.moves.isPausedForCalls) return null;
	return html`<div key=${game.step} class="call-pause" style="animation-duration: ${room.call_seconds}s"></div>`;
}
