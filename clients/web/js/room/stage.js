// What fills the room: the lobby, the table or a result.

import { useRoom } from "../connection/session.js";
import { Lobby } from "../lobby/lobby.js";
import { Result } from "../results/result.js";
import { onDemand } from "../shared/on-demand.js";
import { html } from "../shared/ui.js";
import { Play } from "../table/play.js";

const LastGame = onDemand("LastGame");
const UnreadResult = onDemand("UnreadResult");

/** @param {{open: (page: string) => void}} props */
export function Stage({ open }) {
	const { session, room, game } = useRoom();
	const { unread } = session.notebook;
	if (unread) return html`<${UnreadResult} key="${unread.game} ${unread.hand}" place=${unread} />`;
	// The keys drop all that was about one hand or game, even if we were away when it ended.
	if (game) {
		const hand = `${room.games} ${game.hand}`;
		return game.tallies ? html`<${Result} key=${hand} open=${open} />` : html`<${Play} key=${hand} />`;
	}
	if (session.isSkippingLobby) return null;
	const lastGame = html`<${LastGame} key=${room.games} open=${open} />`;
	return html`${room.games > 0 && lastGame}<${Lobby} open=${open} />`;
}
