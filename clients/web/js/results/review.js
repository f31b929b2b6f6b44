// What cost a player most in a hand, and their best move, one at a time.

import { NotYet, useAsking } from "../connection/asking.js";
import { useRoom } from "../connection/session.js";
import { say } from "../language/say.js";
import { button, iconButton, select } from "../shared/controls.js";
import { html, useState } from "../shared/ui.js";
import { Lesson } from "./lesson.js";

/** Of your latest hand. It stays as it is, though the next hand or a rematch begins behind it.
 * @param {{open: (page: string) => void}} props */
export function Review({ open }) {
	const { room, game } = useRoom();
	const [number] = useState(room.games);
	const isOnTable = game && number === room.games;
	return html`${!isOnTable && html`<h3>${say("page-game-number", { game: number })}</h3>`}
		<${Lessons} request=${{ type: "review" }} close=${() => open("")} />`;
}

/** Of any seat. It opens on your own, if you had one. @param {{game: number, line: P.SheetLine, close: () => void}} props */
export function ReviewOfHand({ game, line, close }) {
	const [seat, chooseSeat] = useState(line.seat ?? 0);
	const choice = select(say("page-review-of"), seat, [...line.players.entries()], chooseSeat);
	const request = { type: "review", game, hand: line.hand, seat };
	const name = seat === line.seat ? undefined : line.players[seat];
	return html`<div class="game-choice">${choice}</div>
		<${Lessons} key=${seat} request=${request} name=${name} close=${close} />`;
}

/** @param {{request: P.AskReview, name?: string, close: () => void}} props Your own has no `name`. */
function Lessons({ request, name, close }) {
	const asking = useAsking(request);
	const [place, setPlace] = useState(0);
	/** @type {P.Review | undefined} */
	const review = asking.replies?.[0];
	if (!review) {
		return html`<${NotYet} asking=${asking} working=${say("page-reviewing")} offline=${say("page-review-when-online")} />`;
	}
	const lessons = review.praise ? [...review.lessons, review.praise] : review.lessons;
	const isLast = place >= lessons.length - 1;
	const dots = lessons.map((_, each) => html`<span class=${each === place ? "current" : ""} />`);
	const paging = html`<span class="dots" role="img" aria-label=${say("page-review-place", { place: place + 1, count: lessons.length })}>${dots}</span>
		${iconButton("back", say("page-review-previous"), () => setPlace(Math.max(place - 1, 0)))}`;
	const onward = () => (isLast ? close() : setPlace(place + 1));
	return html`<p role="status" class=${lessons.length ? "aside" : ""}>${summary(review, name)}</p>
		${lessons.length > 0 && html`<${Lesson} lesson=${lessons[place]} isOwn=${!name} />`}
		<footer class="review-steps">
			${lessons.length > 1 && paging}
			${button(isLast ? say("page-review-done") : say("page-review-next"), onward, "primary")}
		</footer>`;
}

/** @param {P.Review} review @param {string} [name] */
function summary({ hand, lessons }, name) {
	if (lessons.length === 0) return say("page-review-no-lessons", { hand });
	return name ? say("page-review-lessons-of", { hand, name }) : say("page-review-lessons", { hand });
}
