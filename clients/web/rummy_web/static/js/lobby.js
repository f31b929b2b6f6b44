// Before the deal: inviting friends, the seats and the rules.
import { RulesForm } from "./rules.js";
import { Seats, Settings } from "./seats.js";
import { useRoom } from "./session.js";
import { Share } from "./share.js";
import { button, html, select } from "./ui.js";
import { nameOf } from "./words.js";

export function Lobby() {
	const { session, room, isHost } = useRoom();
	/** @type {[number, string][]} */
	const counts = (session.catalogue?.seats ?? []).map((count) => [count, `${count}`]);
	return html`<div class="lobby scroll">
			<section class="panel"><h2>Invite friends</h2><${Share} /></section>
			<section class="panel">
				<header><h2>Players</h2>${isHost && select("Seats", room.seats.length, counts, (seats) => session.send({ type: "set_up", seats }))}</header>
				<${Seats} />
			</section>
			<section class="panel"><h2>Rules</h2><${RulesForm} />
				${isHost && html`<details><summary>Bots, timers and lock</summary><${Settings} /></details>`}
			</section>
		</div>
		<footer>${
			isHost
				? button(
						room.seats.includes(null) ? "Deal, with bots in the free seats" : "Deal",
						() => session.send({ type: "start" }),
						"primary",
					)
				: html`<p role="status">Waiting for ${nameOf(room, room.host)} to deal…</p>`
		}</footer>`;
}
