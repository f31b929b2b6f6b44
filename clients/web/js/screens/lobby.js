// Before the deal: inviting friends, the seats and the rules.

import { useRoom } from "../connection/session.js";
import { nameOf } from "../shared/names.js";
import { say } from "../shared/say.js";
import { button, html, select } from "../shared/ui.js";
import { finishTyping, HouseRules, showRefusedField } from "./house-rules.js";
import { Presets } from "./presets.js";
import { RulesInWords } from "./rules.js";
import { Seats } from "./seats.js";
import { Settings, SettingsInWords } from "./settings.js";
import { Share } from "./share.js";
import { TurnAlertsSwitch } from "./turn-alerts.js";

export function Lobby() {
	const { session, can } = useRoom();
	const canChoose = can("set_up") && session.catalogue;
	return html`<div class="lobby scroll">
			<section class="panel"><h2>${say("page-invite-friends")}</h2><${Share} /></section>
			<section class="panel">
				<header><h2>${say("page-players")}</h2>${canChoose && html`<${SeatCount} />`}</header>
				<${Seats} />
				<${TurnAlertsSwitch} />
			</section>
			<section class="panel"><h2>${say("page-rules")}</h2><${canChoose ? RulesToChoose : RulesToRead} /></section>
		</div>
		<footer><${Deal} /></footer>`;
}

function RulesToChoose() {
	return html`<${Presets} />
		<${RulesInWords} />
		<details><summary>${say("page-house-rules")}</summary><${HouseRules} /></details>
		<details><summary>${say("page-bots-timers-lock")}</summary><${Settings} /></details>`;
}

function RulesToRead() {
	return html`<${RulesInWords} /><h3>${say("page-bots-and-timers")}</h3><${SettingsInWords} />`;
}

function SeatCount() {
	const { session, room } = useRoom();
	/** @type {[number, string][]} */
	const counts = (session.catalogue?.seats ?? []).map((count) => [count, `${count}`]);
	return select(say("page-seats"), room.seats.length, counts, (seats) =>
		session.send({ type: "set_up", seats }),
	);
}

function Deal() {
	const { session, room, can } = useRoom();
	if (!can("start")) {
		const name = nameOf(room, room.host);
		return html`<p role="status">${say("page-waiting-for-deal", { name })}</p>`;
	}

	/** Never under other rules than those that the host can see. */
	async function deal() {
		await finishTyping(session);
		const isDealt = !!session.state?.game;
		if (!isDealt && !showRefusedField()) session.sendIfOnline({ type: "start" });
	}

	return button(room.seats.includes(null) ? say("page-deal-with-bots") : say("page-deal"), deal, "primary");
}
