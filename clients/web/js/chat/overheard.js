// Chat that reaches a player who has not opened it.

import { useRoom } from "../connection/session.js";
import { say } from "../language/say.js";
import { html } from "../shared/ui.js";
import { beginningOf } from "./conversation.js";

/** By player, for a bubble at their seat. @param {import("./conversation.js").Conversation} conversation */
export const speechOf = ({ aloud }) => new Map(aloud.map((line) => [line.player, beginningOf(line)]));

/** The last thing that another said, among the toasts. If their seat shows it, it is here only to be read out.
 * @param {{areSeatsShown: boolean}} props */
export function Overheard({ areSeatsShown }) {
	const { session, state, room } = useRoom();
	const line = session.conversation.aloud.findLast(({ player }) => player !== state.player);
	if (!line) return null;
	const isAtSeat = areSeatsShown && room.seats.some((player) => player?.id === line.player);
	const words = say("page-chat-preview", { name: line.name, text: beginningOf(line) });
	return html`<p key=${line.id} class=${isAtSeat && "unseen"}>${words}</p>`;
}
