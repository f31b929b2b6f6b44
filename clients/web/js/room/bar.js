// The bar along the top of a room.

import { useUnreadChat } from "../chat/unread.js";
import { useRoom } from "../connection/session.js";
import { isSolo } from "../home/solo-choice.js";
import { withDots } from "../language/lists.js";
import { figure } from "../language/points.js";
import { say } from "../language/say.js";
import { leavePractice } from "../practice/going.js";
import { practiceTitle } from "../practice/title.js";
import { iconButton } from "../shared/controls.js";
import { html, shrinkToFit, useElement, useFitting } from "../shared/ui.js";
import { useSound } from "./switches.js";

/** @param {{scene: import("./stage.js").Scene, page: string, open: (page: string) => void}} props */
export function Bar({ scene, page, open }) {
	const { room } = useRoom();
	const hasUnread = useUnreadChat(page === "chat");
	const chatLabel = hasUnread ? say("page-chat-unread") : say("page-chat");
	const scores = room.games > 0 && iconButton("chart", say("page-scores"), () => open("scores"));
	return html`<header class="bar">
		<div>
			${iconButton("menu", say("page-menu"), () => open("menu"))}
			${scene === "table" && html`<${SoundSwitch} />`}
		</div>
		<${Title} isLobby=${scene === "gathering"} />
		<div>
			${room.practice ? iconButton("close", say("page-leave-practice"), leavePractice) : scores}
			${useHasChat() && iconButton("chat", chatLabel, () => open("chat"), hasUnread ? "unread" : "")}
		</div>
	</header>`;
}

/** Alone with bots there is nobody to talk to. A lobby is waiting for somebody. */
export function useHasChat() {
	const { session, room, game, member } = useRoom();
	return !game || !member || !isSolo(room) || session.chat.length > 0;
}

function SoundSwitch() {
	const [isOn, set] = useSound();
	const flip = () => set(!isOn);
	return iconButton(isOn ? "sound" : "silence", isOn ? say("page-sound-off") : say("page-sound-on"), flip);
}

/** The lobby shows the table's name itself. @param {{isLobby: boolean}} props */
function Title({ isLobby }) {
	const { session, state, room, game } = useRoom();
	const title = useElement();
	useFitting(title, shrinkToFit);
	// The result that is being caught up on is not of the hand in play.
	const isAboutHand = game && !session.notebook.unread && !room.practice;
	const name = room.practice ? practiceTitle(room.practice) : (room.name ?? say("page-title"));
	const [main, detail] = isAboutHand ? progressOf(room.rules, game.hand) : [name];
	const details = html`<small>${withDots([detail, audienceOf(state)])}</small>`;
	return html`<div ref=${title} class="title">${!isLobby && html`<h1><bdi>${main}</bdi></h1>`} ${details}</div>`;
}

/** @param {P.Rules} rules @param {number} hand */
export function progressOf({ target, hands }, hand) {
	if (!hands) return [say("page-hand-number", { hand }), say("page-to-target", { target: figure(target) })];
	return [hand > hands ? say("page-tie-break", { hand }) : say("page-hand-of-hands", { hand, hands })];
}

/** @param {P.State} state */
function audienceOf({ room, game, you, player }) {
	if (!you && (game || player === null)) return say("page-you-are-watching");
	return room.watchers > 0 && say("page-watchers", { count: room.watchers });
}
