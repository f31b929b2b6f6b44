// Whether the chat has a line that this player has not seen.

import { useRoom } from "../connection/session.js";
import { load, save } from "../connection/storage.js";
import { useEffect } from "../shared/ui.js";

/** @param {boolean} isChatOpen */
export function useUnreadChat(isChatOpen) {
	const { session, member } = useRoom();
	const lastLine = session.chat.at(-1);
	const isRead =
		!lastLine || isChatOpen || lastLine.player === member?.id || load("read", "") === lastLine.id;
	useEffect(() => {
		if (isRead && lastLine) save("read", lastLine.id);
	}, [isRead, lastLine]);
	return !isRead;
}
