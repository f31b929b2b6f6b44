// What cost a player most in a hand, their bad luck and their best move, one at a time.

import { NotYet, useAsking } from "../connection/asking.js";
import { useRoom, useSession } from "../connection/session.js";
import { say } from "../language/say.js";
import { TryItAgain } from "../practice/try-it-again.js";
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
	const { connection } = useSession();
	const [early, setEarly] = useState(/** @type {P.Reply | undefined} */ (undefined));
	const asking = useAsking(request, "", () => connection.ask({ ...request, early: true }, setEarly));
	const [place, setPlace] = useState(0);
	/** @type {P.Review | undefined} */
	const review = asking.replies?.at(-1) ?? (asking.refusal ? undefined : early);
	if (!review) {
		return html`<${NotYet} asking=${asking} working=${say("page-reviewing")} offline=${say("page-review-when-online")} />`;
	}
	const lessons = [...review.lessons, review.luck, review.praise].filter((each) => each !== null);
	const lesson = lessons[place];
	const isLast = !review.more && place >= lessons.length - 1;
	const dots = lessons.map((_, each) => html`<span class=${each === place ? "current" : ""} />`);
	const paging = html`${place > 0 && iconButton("back", say("page-review-previous"), () => setPlace(place - 1))}
		<span class="dots" role="img" aria-label=${say("page-review-place", { place: place + 1, count: lessons.length })}>${dots}</span>`;
	const next = html`<button type="button" disabled=${review.more} onClick=${() => setPlace(place + 1)}>${say("page-review-next")}</button>`;
	return html`<div class="review-place">
			<p role="status">${summary(review, name)}</p>
			${lessons.length > 1 && paging}
		</div>
		${lesson && html`<${Lesson} lesson=${lesson} faces=${review.faces} isOwn=${!name} />`}
		<footer class="review-steps paper">
			${lesson && html`<${TryItAgain} review=${review} lesson=${lesson} />`}
			${isLast ? button(say("page-review-done"), close) : next}
		</footer>`;
}

/** @param {P.Review} review @param {string} [name] */
function summary({ hand, lessons }, name) {
	if (lessons.length === 0) return say("page-review-no-lessons", { hand });
	return name ? say("page-review-lessons-of", { hand, name }) : say("page-review-lessons", { hand });
}
