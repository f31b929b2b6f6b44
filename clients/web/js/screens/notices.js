// What needs someone's attention, above the table or the lobby.

import { useRoom } from "../connection/session.js";
import { Scroller } from "../shared/scroller.js";
import { html } from "../shared/ui.js";
import { Notice, RequestButton } from "./notice.js";
import { Claims, Handovers, NextSeat, PromisedSeats } from "./seat-notices.js";
import { Countdowns, OverdueWaits, Pause } from "./wait-notices.js";

export function Notices() {
	return html`<${Scroller}>
		<div class="notices" aria-live="polite">
			<${NextSeat} />
			<${Handovers} />
			<${Pause} />
			<${Covered} />
			<${StallWarning} />
			<${Countdowns} />
			<${OverdueWaits} />
			<${Claims} />
			<${PromisedSeats} />
		</div>
	<//>`;
}

function Covered() {
	const { me } = useRoom();
	if (!me?.covered) return null;
	return html`<${Notice} words="A bot is playing for you.">
		<${RequestButton} label="I’m back" request=${{ type: "back" }} />
	<//>`;
}

function StallWarning() {
	const { game } = useRoom();
	const turns = game?.stall_turns_left;
	if (!turns) return null;
	const words =
		turns === 1
			? "The hand ends in 1 turn unless someone draws from the stock or plays a card."
			: `The hand ends in ${turns} turns unless someone draws from the stock or plays a card.`;
	return html`<${Notice} words=${words} />`;
}
