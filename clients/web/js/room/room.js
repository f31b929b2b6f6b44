// Inside a room: the bar, and under it the lobby, the table or a result.

import { Banners } from "../banners/banners.js";
import { Handovers } from "../banners/seat-notices.js";
import { YourTurn } from "../banners/waits.js";
import { Overheard } from "../chat/overheard.js";
import { useRoom } from "../connection/session.js";
import { spoken } from "../language/card-names.js";
import { narrate } from "../language/narration.js";
import { say } from "../language/say.js";
import { Dialog, DialogStatus, usePage } from "../shared/dialog.js";
import { ToastArea } from "../shared/toasts.js";
import { classes, html } from "../shared/ui.js";
import { crowdingOf } from "../table/crowding.js";
import { Question } from "../turn/question.js";
import { useAlerts } from "./alerts.js";
import { Bar } from "./bar.js";
import { useLooking } from "./looking.js";
import { DIALOGS } from "./menu.js";
import { Stage, useScene } from "./stage.js";

export function Room() {
	const { session, state, room, isMyTurn } = useRoom();
	const [page, open] = usePage();
	const { question } = session.moves;
	const scene = useScene();
	useAlerts(isMyTurn, room.slow);
	useLooking();

	// It goes wherever the player is looking: in a dialog, if one is open.
	const isCovered = !!(page || question);
	const toast = html`<${ToastArea} session=${session}>
		<${Overheard} areSeatsShown=${scene === "table" && !isCovered} />
	<//>`;
	return html`<${DialogStatus.Provider} value=${html`<${YourTurn} />`}><div class=${classes("room", scene === "table" && crowdingOf(state), scene === "over" && "with-result")}>
		<${Bar} scene=${scene} page=${page} open=${open} />
		<main class=${scene}>
			<${Banners} />
			<${Stage} scene=${scene} open=${open} toast=${!isCovered && toast} />
		</main>
		<${SpokenNews} />
		${page && html`<${Page} key=${page} page=${page} open=${open} toast=${!question && toast} />`}
		${question && html`<${Question} question=${question} toast=${toast} />`}
	</div><//>`;
}

/** A bot's draw from the stock goes without saying, since speech would fall behind its next move. */
function SpokenNews() {
	const { session, state } = useRoom();
	const news = session.news.filter((event) => event.type !== "drew" || !state.room.seats[event.seat]?.bot);
	const sentences = news.map((event) => narrate(state, event, spoken));
	return html`<p class="unseen" role="log">${sentences.join(" ")}</p>`;
}

/** A dialog hides the table from eyes and screen readers, so news is repeated in it.
 * @param {{page: string, open: (page: string) => void, toast: unknown}} props */
function Page({ page, open, toast }) {
	const { title, kind, Heading, Content } = DIALOGS[page];
	return html`<${Dialog} title=${say(title)} kind=${kind} heading=${Heading && html`<${Heading} />`} close=${() => open("")}>
		<div class="handovers" aria-live="polite"><${Handovers} /></div>
		<${Content} open=${open} />
		${toast}
	<//>`;
}
