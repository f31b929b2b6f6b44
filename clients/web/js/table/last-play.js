// Letting the play that ends a hand be seen, before its result takes the table's place.

import { useLayoutEffect, useRef, useState } from "../shared/ui.js";

const MS_TO_SEE_IT = 1400;
const WAYS_TO_SKIP = ["click", "keydown"];

/** Whether a hand has only just ended. A tap or a key has seen enough. @param {P.Event[]} news */
export function useLastPlay(news) {
	const ending = useRef(/** @type {P.Event | undefined} */ (undefined));
	const [seen, setSeen] = useState(ending.current);
	// It outlasts the news that brought it, since others may say at once that they are ready.
	ending.current = news.find(({ type }) => type === "hand_ended") ?? ending.current;

	useLayoutEffect(() => {
		if (!ending.current) return;
		const finish = () => setSeen(ending.current);
		const timer = setTimeout(finish, MS_TO_SEE_IT);
		for (const type of WAYS_TO_SKIP) addEventListener(type, finish);
		return () => {
			clearTimeout(timer);
			for (const type of WAYS_TO_SKIP) removeEventListener(type, finish);
		};
	}, [ending.current]);
	return ending.current !== seen;
}
