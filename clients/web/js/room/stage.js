// What fills the room: the lobby, the table or a result.

import { Composer, Log } from "../chat/chat.js";
import { speechOf } from "../chat/overheard.js";
import { useRoom } from "../connection/session.js";
import { say } from "../language/say.js";
import { Lobby } from "../lobby/lobby.js";
import { Result } from "../results/result.js";
import { onDemand } from "../shared/on-demand.js";
import { html, useMedia } from "../shared/ui.js";
import { useLastPlay } from "../table/last-play.js";
import { Play, WIDE } from "../table/play.js";
import { useHasChat } from "./bar.js";

const PracticeResult = onDemand("PracticeResult");
const UnreadResult = onDemand("UnreadResult");

/** @typedef {"gathering" | "table" | "over"} Scene */

/** @returns {Scene} */
export function useScene() {
	const { session, game } = useRoom();
	const isShowingLastPlay = useLastPlay(session.news);
	if (session.notebook.unread) return "over";
	if (!game) return "gathering";
	return game.tallies && !isShowingLastPlay ? "over" : "table";
}

/** @param {{scene: Scene, open: (page: string) => void, toast: unknown}} props */
export function Stage({ scene, open, toast }) {
	const { session, room, game } = useRoom();
	const { unread } = session.notebook;
	// The keys drop all that was about one hand or game, even if we were away when it ended.
	const hand = `${room.games} ${game?.hand}`;
	if (scene === "table") {
		return html`<${Play} key=${hand} toast=${toast} speech=${speechOf(session.conversation)} /><${Corner} />`;
	}
	if (unread) return html`<${UnreadResult} key="${unread.game} ${unread.hand}" place=${unread} />${toast}`;
	if (game) return html`<${room.practice ? PracticeResult : Result} key=${hand} open=${open} />${toast}`;
	if (session.isSkippingLobby) return toast;
	return html`<${Lobby} open=${open} />${toast}`;
}

/** A wide screen has room beside the hand for the log, and for saying something. */
function Corner() {
	const { member } = useRoom();
	const mayChat = useHasChat() && member;
	if (!useMedia(WIDE)) return null;
	return html`<section class="corner-log" aria-label=${say("page-log-and-chat")}>
		<${Log} />${mayChat && html`<${Composer} />`}
	</section>`;
}
