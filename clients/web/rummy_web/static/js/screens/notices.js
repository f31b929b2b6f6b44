// What needs someone's attention, above the table or the lobby.

import { useRoom } from "../connection/session.js";
import { html } from "../shared/ui.js";
import { counted } from "../shared/words.js";
import { Notice, RequestButton } from "./notice.js";
import { Claims, Handovers, NextSeat, PromisedSeats } from "./seat-notices.js";
import { Countdowns, OverdueWaits, Pause } from "./wait-notices.js";

export function Notices() {
	return html`<div class="notices" aria-live="polite">
		<${NextSeat} />
		<${Handovers} />
		<${Pause} />
		<${Covered} />
		<${StallWarning} />
		<${Countdowns} />
		<${OverdueWaits} />
		<${Claims} />
		<${PromisedSeats} />
	</div>`;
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
	if (!game?.stall_turns_left) return null;
	const turns = counted(game.stall_turns_left, "turn");
	return html`<${Notice} words="The hand ends in ${turns} unless someone draws from the stock or plays a card." />`;
}
