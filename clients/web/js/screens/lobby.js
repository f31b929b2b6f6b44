// Before the deal: inviting friends, the seats and the rules.

import { useRoom } from "../connection/session.js";
import { button, html, select } from "../shared/ui.js";
import { nameOf } from "../shared/words.js";
import { finishTyping, HouseRules, showRefusedField } from "./house-rules.js";
import { Presets } from "./presets.js";
import { RulesInWords } from "./rules.js";
import { Seats } from "./seats.js";
import { Settings, SettingsInWords } from "./settings.js";
import { Share } from "./share.js";

export function Lobby() {
	const { session, can } = useRoom();
	const canChoose = can("set_up") && session.catalogue;
	return html`<div class="lobby scroll">
			<section class="panel"><h2>Invite friends</h2><${Share} /></section>
			<section class="panel">
				<header><h2>Players</h2>${canChoose && html`<${SeatCount} />`}</header>
				<${Seats} />
			</section>
			<section class="panel"><h2>Rules</h2><${canChoose ? RulesToChoose : RulesToRead} /></section>
		</div>
		<footer><${Deal} /></footer>`;
}

function RulesToChoose() {
	return html`<${Presets} />
		<${RulesInWords} />
		<details><summary>House rules</summary><${HouseRules} /></details>
		<details><summary>Bots, timers and lock</summary><${Settings} /></details>`;
}

function RulesToRead() {
	return html`<${RulesInWords} /><h3>Bots and timers</h3><${SettingsInWords} />`;
}

function SeatCount() {
	const { session, room } = useRoom();
	/** @type {[number, string][]} */
	const counts = (session.catalogue?.seats ?? []).map((count) => [count, `${count}`]);
	return select("Seats", room.seats.length, counts, (seats) => session.send({ type: "set_up", seats }));
}

function Deal() {
	const { session, room, can } = useRoom();
	if (!can("start")) return html`<p role="status">Waiting for ${nameOf(room, room.host)} to deal…</p>`;

	/** Never under other rules than those that the host can see. */
	async function deal() {
		await finishTyping(session);
		const isDealt = !!session.state?.game;
		if (!isDealt && !showRefusedField()) session.sendIfOnline({ type: "start" });
	}

	return button(room.seats.includes(null) ? "Deal, with bots in the free seats" : "Deal", deal, "primary");
}
