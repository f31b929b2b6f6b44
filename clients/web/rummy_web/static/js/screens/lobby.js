// Before the deal: inviting friends, the seats and the rules.

import { useRoom } from "../connection/session.js";
import { button, html, select } from "../shared/ui.js";
import { nameOf } from "../shared/words.js";
import { RulesForm } from "./rules.js";
import { Seats, Settings } from "./seats.js";
import { Share } from "./share.js";

export function Lobby() {
	const { can } = useRoom();
	const settings = html`<details><summary>Bots, timers and lock</summary><${Settings} /></details>`;
	return html`<div class="lobby scroll">
			<section class="panel"><h2>Invite friends</h2><${Share} /></section>
			<section class="panel">
				<header><h2>Players</h2><${SeatCount} /></header>
				<${Seats} />
			</section>
			<section class="panel"><h2>Rules</h2><${RulesForm} />${can("set_up") && settings}</section>
		</div>
		<footer><${Deal} /></footer>`;
}

function SeatCount() {
	const { session, room, can } = useRoom();
	if (!can("set_up")) return null;
	/** @type {[number, string][]} */
	const counts = (session.catalogue?.seats ?? []).map((count) => [count, `${count}`]);
	return select("Seats", room.seats.length, counts, (seats) => session.send({ type: "set_up", seats }));
}

function Deal() {
	const { session, room, can } = useRoom();
	if (!can("start")) return html`<p role="status">Waiting for ${nameOf(room, room.host)} to deal…</p>`;
	const label = room.seats.includes(null) ? "Deal, with bots in the free seats" : "Deal";
	return button(label, () => session.send({ type: "start" }), "primary");
}
