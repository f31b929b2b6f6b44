// Whether the chat has a line that this player has not seen.

import { useRoom } from "../connection/session.js";
import { load, save } from "../connection/storage.js";
import { useEffect } from "../shared/ui.js";

/** @param {boolean} isChatOpen */
export function useUnreadChat(isChatOpen) {
	const { session, room, member } = useRoom();
	// A player's mark is forgotten with their seat. A watcher has none, so all watching shares one.
	const key = member ? `read ${room.code} ${member.id}` : "read";
	// Muted lines too, or the mark would be lost whenever its line was hidden.
	const { lines } = session.conversation;
	const mark = load(key, "");
	const readUpTo = lines.findLastIndex(({ id, player }) => id === mark || player === member?.id);
	const hasUnread = !isChatOpen && session.chat.some((line) => lines.indexOf(line) > readUpTo);
	const latest = lines.at(-1)?.id;
	useEffect(() => {
		if (latest && !hasUnread) save(key, latest);
	}, [key, latest, hasUnread]);
	return hasUnread;
}
