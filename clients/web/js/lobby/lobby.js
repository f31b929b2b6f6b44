// Before the deal: inviting friends, the seats and the rules.

import { useRoom } from "../connection/session.js";
import { say, sayServerText } from "../language/say.js";
import { GameLength } from "../rules/game-length.js";
import { noteLastRules } from "../rules/own-rules.js";
import { finishTyping } from "../rules/rule-fields.js";
import { CardValuesHere, RulesInWords } from "../rules/rules.js";
import { nameOf } from "../shared/names.js";
import { onDemand } from "../shared/on-demand.js";
import { button, html, select } from "../shared/ui.js";
import { Seats } from "./seats.js";
import { Settings, SettingsInWords } from "./settings.js";
import { Share } from "./share.js";
import { HowLongKept, NameAndPace } from "./table-choices.js";

const Leaders = onDemand("Leaders");
const RulesChooser = onDemand("RulesChooser");
const TurnAlertsSwitch = onDemand("TurnAlertsSwitch", { isQuiet: true });

/** @param {{open: (page: string) => void}} props */
export function Lobby({ open }) {
	const { session, room, can } = useRoom();
	const canChoose = can("set_up") && session.catalogue;
	const invitation = html`<section class="panel">
		<h2>${say("page-invite-friends")}</h2><${Share} /><${HowLongKept} />
	</section>`;
	// Once a table has played, its people have the link, and come for the race.
	const hasPlayed = room.games > 0;
	return html`<div class="lobby scroll">
			${hasPlayed ? html`<${Leaders} open=${open} />` : invitation}
			<section class="panel">
				<header><h2>${say("page-players")}</h2>${canChoose && html`<${SeatCount} />`}</header>
				<${Seats} />
				${room.slow && html`<${TurnAlertsSwitch} />`}
			</section>
			${hasPlayed && invitation}
			<section class="panel"><h2>${say("page-rules")}</h2><${canChoose ? RulesToChoose : RulesToRead} /></section>
		</div>
		<footer>
			<${GameLength} options=${room.options} seats=${room.seats.length} set=${canChoose && rulesSetter(session)} />
			<${Deal} />
		</footer>`;
}

/** @param {import("../connection/session.js").Session} session */
function rulesSetter(session) {
	return async (/** @type {import("../rules/own-rules.js").Options} */ options) => {
		const [outcome] = await session.connection.ask({
			type: "set_up",
			rules: { preset: "classic", ...options },
		});
		const refusal = outcome.type === "error" ? sayServerText(outcome) : undefined;
		if (refusal) session.tell(refusal);
		else if (session.state) noteLastRules(session.state.room);
		return refusal;
	};
}

function RulesToChoose() {
	const { session, room } = useRoom();
	return html`<${RulesChooser} options=${room.options} seats=${room.seats.length} set=${rulesSetter(session)} />
		<details>
			<summary>${room.slow ? say("page-bots-hints-lock") : say("page-bots-timers-lock")}</summary><${Settings} />
		</details>
		<details><summary>${say("page-name-and-pace")}</summary><${NameAndPace} /></details>`;
}

function RulesToRead() {
	return html`<${RulesInWords} rules=${useRoom().room} />
		<details><summary>${say("group-values")}</summary><${CardValuesHere} /></details>
		<h3>${say("page-bots-and-timers")}</h3><${SettingsInWords} />`;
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
		if (!session.checkOnline() || !(await finishTyping(session))) return;
		const isDealt = !!session.state?.game;
		if (!isDealt) session.sendIfOnline({ type: "start" });
	}

	return button(room.seats.includes(null) ? say("page-deal-with-bots") : say("page-deal"), deal, "primary");
}
