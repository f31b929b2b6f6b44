// Which notices of a seat or the hosting that has changed hands are still true.

/** A change can come with no notice, as while we were away. It ends the earlier one all the same.
 * @param {P.Notice[]} shown @param {P.State | null} before @param {P.State} state */
export function handoversAfter(shown, before, { room, notices }) {
	// A promise can lapse, so it is shown from `room.promised` for as long as it stands.
	const news = notices.filter(({ kind }) => kind !== "promised");
	const standing = shown.filter(
		(notice) => before && holderOf(notice, before.room) === holderOf(notice, room),
	);
	const latestBySubject = new Map([...standing, ...news].map((notice) => [subjectOf(notice), notice]));
	return [...latestBySubject.values()];
}

/** @param {P.Notice} notice */
const subjectOf = ({ kind, seat }) => (kind === "host" || kind === "stand_in" ? "hosting" : seat);

/** Who has what the notice is about, and on what terms. @param {P.Notice} notice @param {P.RoomView} room */
function holderOf(notice, room) {
	if (subjectOf(notice) === "hosting") return `${room.host_player} ${room.stand_in}`;
	const occupant = room.seats[notice.seat];
	return `${occupant?.id} ${!!occupant?.borrowed_from}`;
}
