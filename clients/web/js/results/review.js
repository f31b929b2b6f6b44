// What cost a player most in a hand, and their best move.

import { NotYet, useAsking } from "../connection/asking.js";
import { useRoom } from "../connection/session.js";
import { say, sayServerText } from "../language/say.js";
import { row } from "../shared/card.js";
import { html, useState } from "../shared/ui.js";
import { Cards } from "./tallies.js";

/** It stays as it is, though the next hand or a rematch begins behind it. */
export function Review() {
	const { room, game } = useRoom();
	const [number] = useState(room.games);
	const asking = useAsking({ type: "review" });
	/** @type {P.Review | undefined} */
	const review = asking.replies?.[0];
	if (!review) return html`<${Reviewing} asking=${asking} />`;
	const isOnTable = game && number === room.games;
	const whichGame = html`<h3>${say("page-game-number", { game: number })}</h3>`;
	return html`${!isOnTable && whichGame}
		<p role="status">${summary(review)}</p>
		<${Lessons} review=${review} handLabel=${say("page-your-hand")} />`;
}

/** @param {{game: number, hand: number, seat: number, name: string}} props */
export function ReviewOfSeat({ game, hand, seat, name }) {
	const asking = useAsking({ type: "review", game, hand, seat });
	/** @type {P.Review | undefined} */
	const review = asking.replies?.[0];
	if (!review) return html`<${Reviewing} asking=${asking} />`;
	const words = review.lessons.length ? say("page-review-lessons-of", { hand, name }) : summary(review);
	return html`<p role="status">${words}</p>
		<${Lessons} review=${review} handLabel=${say("page-held")} />`;
}

/** @param {{asking: import("../connection/asking.js").Asking}} props */
function Reviewing({ asking }) {
	return html`<${NotYet}
		asking=${asking}
		working=${say("page-reviewing")}
		offline=${say("page-review-when-online")}
	/>`;
}

/** @param {P.Review} review */
function summary({ hand, lessons }) {
	if (lessons.length === 0) return say("page-review-no-lessons", { hand });
	return say("page-review-lessons", { hand });
}

/** @param {{review: P.Review, handLabel: string}} props */
function Lessons({ review, handLabel }) {
	const verdicts = review.praise ? [...review.lessons, review.praise] : review.lessons;
	const items = verdicts.map(
		(verdict) => html`<li>
			<b>${sayServerText(verdict)}</b>
			<${Cards} label=${handLabel} cards=${verdict.hand} />
			<${Cards} label=${say("page-the-pile")} cards=${verdict.pile} />
			<${MeldsThen} melds=${verdict.melds} />
		</li>`,
	);
	return html`<ul class="tallies">${items}</ul>`;
}

/** @param {{melds: string[][]}} props */
function MeldsThen({ melds }) {
	if (melds.length === 0) return null;
	return html`<p><span>${say("page-review-table")}</span><span class="melds-then">${melds.map(row)}</span></p>`;
}
