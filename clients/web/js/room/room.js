// Inside a room: the bar, and under it the lobby, the table or a result.

import { Banners } from "../banners/banners.js";
import { Handovers } from "../banners/seat-notices.js";
import { Chat, Log } from "../chat/chat.js";
import { useUnreadChat } from "../chat/unread.js";
import { useRoom } from "../connection/session.js";
import { spoken } from "../language/card-names.js";
import { withDots } from "../language/lists.js";
import { narrate } from "../language/narration.js";
import { figure } from "../language/points.js";
import { say } from "../language/say.js";
import { Dialog, usePage } from "../shared/dialog.js";
import { button, classes, html, shrinkToFit, useElement, useFitting } from "../shared/ui.js";
import { useMotion } from "../table/motion.js";
import { News } from "../table/news.js";
import { Players } from "../table/players.js";
import { Question } from "../turn/question.js";
import { Reason } from "../turn/reason.js";
import { useAlerts } from "./alerts.js";
import { useLooking } from "./looking.js";
import { DIALOGS } from "./menu.js";
import { Stage } from "./stage.js";

/** @typedef {(page: string) => void} Open */

/** @param {{toast: unknown}} props The toast goes wherever the player is looking: in a dialog, if one is open. */
export function Room({ toast }) {
	const { session, room, game, you, isMyTurn } = useRoom();
	const [page, open] = usePage();
	const { question } = session.moves;
	const isCatchingUp = !!session.notebook.unread;
	const isAtTable = game && !isCatchingUp;
	const hasResult = isCatchingUp || !!game?.tallies;
	const layout = game || hasResult ? classes("table", hasResult && "over") : "gathering";
	useAlerts(isMyTurn, room.slow);
	useLooking();
	useMotion(session.news, you?.seat, room.bot_pace === "fast");

	return html`<div class="room">
		<${Bar} page=${page} open=${open} />
		<main class=${layout}>
			<div class="top">${isAtTable && html`<${Players} /><${Reason} />`}${!page && !question && toast}</div>
			<${Banners} />
			${isAtTable && html`<${News} />`}
			<${Stage} open=${open} />
		</main>
		<${SidePanel} />
		<${SpokenNews} />
		${page && html`<${Page} key=${page} page=${page} open=${open} toast=${!question && toast} />`}
		${question && html`<${Question} question=${question} toast=${toast} />`}
	</div>`;
}

/** @param {{page: string, open: Open}} props */
function Bar({ page, open }) {
	const { session, state, room } = useRoom();
	const hasUnread = useUnreadChat(page === "chat");
	const title = useElement();
	useFitting(title, shrinkToFit);
	return html`<header class="bar">
		${button(say("page-menu"), () => open("menu"), "small")}
		<h1 ref=${title}>${titleOf(state, !!session.notebook.unread)}</h1>
		${room.games > 0 && button(say("page-scores"), () => open("scores"), "small")}
		${button(hasUnread ? say("page-chat-unread") : say("page-chat"), () => open("chat"), "small chat")}
	</header>`;
}

/** @param {P.State} state @param {boolean} isCatchingUp The result on show is then not of the hand in play. */
function titleOf({ room, game, you, player }, isCatchingUp) {
	const name = room.name ?? say("page-title");
	const parts = [game && !isCatchingUp ? sayProgress(room.rules, game.hand) : name];
	if (!you && (game || player === null)) parts.push(say("page-you-are-watching"));
	else if (room.watchers > 0) parts.push(say("page-watchers", { count: room.watchers }));
	return withDots(parts);
}

/** @param {P.Rules} rules @param {number} hand */
function sayProgress({ target, hands }, hand) {
	if (!hands) return say("page-hand-and-target", { hand, target: figure(target) });
	return hand > hands ? say("page-tie-break", { hand }) : say("page-hand-of-hands", { hand, hands });
}

/** Shown only on a wide screen. */
function SidePanel() {
	const { game } = useRoom();
	return html`<aside class="panel" aria-label=${say("page-log-and-chat")}>
		${game && html`<h2>${say("page-this-hand")}</h2><${Log} />`}
		<h2>${say("page-chat")}</h2><${Chat} />
	</aside>`;
}

function SpokenNews() {
	const { session, state } = useRoom();
	const sentences = session.news.map((event) => narrate(state, event, spoken));
	return html`<p class="unseen" role="log">${sentences.join(" ")}</p>`;
}

/** A dialog hides the table from eyes and screen readers, so news is repeated in it.
 * @param {{page: string, open: Open, toast: unknown}} props */
function Page({ page, open, toast }) {
	const { title, Content } = DIALOGS[page];
	return html`<${Dialog} title=${say(title)} close=${() => open("")}>
		<div class="handovers" aria-live="polite"><${Handovers} /></div>
		<${Content} open=${open} />
		${toast}
	<//>`;
}
