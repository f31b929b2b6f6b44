// The hand so far, from states that each tell only what is new.

/** The first state after a welcome, which `isFresh`, tells the whole hand again, and none of that is news.
 * @param {P.Event[]} earlier @param {P.State} state @param {boolean} isFresh */
export function storyAfter(earlier, { game, events }, isFresh) {
	const startsOver = isFresh || !game || events[0]?.type === "dealt";
	return { events: startsOver ? events : [...earlier, ...events], news: isFresh ? [] : events };
}
