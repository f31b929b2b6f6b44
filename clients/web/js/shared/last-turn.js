// What has happened in a hand since a player's last turn.

/** A turn that a bot played for them is not their own. @param {P.Event[]} events @param {number} seat */
export function sinceLastTurn(events, seat) {
	let lastOwn = -1;
	let isBots = false;
	for (const [index, event] of events.entries()) {
		if (!("seat" in event) || event.type === "hand_ended") continue;
		isBots = event.seat === seat && (isBots || event.type === "timed_out");
		if (event.seat === seat && !isBots) lastOwn = index;
	}
	const since = events.slice(lastOwn + 1).filter((event) => event.type !== "dealt");
	const hasAnyoneMoved = since.some((event) => event.type !== "hand_ended");
	return { hasHadTurn: lastOwn >= 0, missed: hasAnyoneMoved ? since : [] };
}
