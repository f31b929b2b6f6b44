// What the host can do to the table, and to a game that is under way.

import { useRoom } from "../connection/session.js";
import { say } from "../language/say.js";
import { BotControls } from "../lobby/bot-controls.js";
import { Settings } from "../lobby/settings.js";
import { NameAndPace } from "../lobby/table-choices.js";
import { sayReady } from "../results/result.js";
import { useLeavingField } from "../rules/typing.js";
import { button } from "../shared/controls.js";
import { html, useEffect } from "../shared/ui.js";
import { useHasHostControls } from "./menu.js";

/** @param {{open: (page: string) => void}} props */
export function HostControls({ open }) {
	const { game } = useRoom();
	const isHost = useHasHostControls();
	const close = () => open("");
	useEffect(() => {
		if (!isHost) close();
	}, [isHost]);
	useLeavingField();
	if (!isHost) return null;
	const isUnderWay = !!game && !game.winners;
	const orders = html`<${Orders} close=${close} />`;
	return html`${isUnderWay && orders}<div class="settings"><${NameAndPace} /><${Settings} /></div>`;
}

export function Bots() {
	return html`<div class="settings"><${BotControls} /></div>`;
}

/** @param {{close: () => void}} props */
function Orders({ close }) {
	const { session, room, game, me } = useRoom();

	/** @param {P.Request} request */
	async function order(request) {
		if (await session.sendIfOnline(request)) close();
	}
	async function dealNow() {
		// Otherwise the host's own device would have no part in the shuffle.
		const isToBeReady = me && !me.ready && !me.covered;
		if (isToBeReady && !(await sayReady(session))) return;
		order({ type: "deal" });
	}
	function endAndScore() {
		const question =
			game.hand === 1 && !game.tallies
				? say("page-confirm-score-first-hand")
				: say("page-confirm-score-game");
		if (confirm(question)) order({ type: "end_game", how: "scored" });
	}
	function abandon() {
		if (confirm(say("page-confirm-abandon"))) order({ type: "end_game", how: "abandoned" });
	}

	const pause = button(say("page-pause"), () => order({ type: "pause" }));
	const goOn = button(say("page-go-on"), () => order({ type: "go_on" }));
	const mayDeal = game.phase === "hand_over" && !room.paused && !room.slow;
	const hasClockToStop = !room.slow || room.turn_days !== null;
	return html`<div class="orders">
		${room.paused ? goOn : hasClockToStop && pause}
		${mayDeal && button(say("page-deal-next-hand"), dealNow)}
		${button(say("page-end-and-score"), endAndScore)}
		${button(say("page-abandon"), abandon, "danger")}
	</div>`;
}
