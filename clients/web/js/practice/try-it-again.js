// From a review's lesson back into its position.

import { useRoom } from "../connection/session.js";
import { isSolo } from "../home/solo-choice.js";
import { say } from "../language/say.js";
import { picturedButton } from "../shared/controls.js";
import { useAttempt } from "../shared/entry-screen.js";
import { goToPractice } from "./going.js";

/** @param {{review: {game: number, hand: number, seat: number}, lesson: {step: number}}} props */
export function TryItAgain({ review, lesson }) {
	const { session, room, game, me } = useRoom();
	const { attempt } = useAttempt();

	/** @returns {Promise<undefined>} */
	async function go() {
		// To the table they are then away, as if they had closed the page.
		const isAwaited = me && game && !game.winners && !room.slow && !isSolo(room);
		if (!session.checkOnline() || (isAwaited && !confirm(say("page-confirm-practice")))) return;
		const { hand, seat } = review;
		const replies = await session.send({
			type: "share_deal",
			game: review.game,
			hand,
			seat,
			step: lesson.step,
		});
		if (replies) goToPractice(replies[0].secret);
	}

	return picturedButton("again", say("page-try-it-again"), () => attempt(go), "primary");
}
