// What a player is asked before a move is made.

import { useRoom } from "../connection/session.js";
import { say } from "../language/say.js";
import { row } from "../shared/card.js";
import { button } from "../shared/controls.js";
import { playedAs, RANKS } from "../shared/deck.js";
import { Dialog } from "../shared/dialog.js";
import { html } from "../shared/ui.js";
import { cardsNamedBy } from "./turn.js";

/** @param {{question: import("./moves.js").Question, toast: unknown}} props */
export function Question({ question, toast }) {
	const { moves } = useRoom().session;
	const close = () => moves.dropQuestion();
	if (question.type === "end_hand") {
		return html`<${Dialog} title=${say("page-end-hand-question")} kind="brief question" close=${close}><${EndHand} />${toast}<//>`;
	}
	return html`<${Dialog} title=${say("page-which-way")} kind="brief question" close=${close}><${Ways} ways=${question.moves} />${toast}<//>`;
}

function EndHand() {
	const { session, game } = useRoom();
	const { moves } = session;
	return html`
		<p>${say("page-end-hand-explained")}</p>
		<div class="choices">
			${button(say("page-pass"), () => moves.make({ type: "pass" }, game.step))}
			${button(say("page-keep-playing"), () => moves.dropQuestion())}
		</div>`;
}

/** @param {{ways: P.Move[]}} props */
function Ways({ ways }) {
	const { moves } = useRoom().session;
	const hinted = moves.hint && findHinted(ways, moves.hint);
	const choices = ways.map((move) => html`<${Way} move=${move} isHinted=${move === hinted} />`);
	return html`<div class="choices">${choices}</div>`;
}

/** A hint may list its cards in another order. Its end matters only to an ace that fits both.
 * @param {P.Move[]} ways @param {P.Move} hint */
function findHinted(ways, hint) {
	const gist = (/** @type {P.Move} */ move) =>
		`${move.type} ${"meld" in move && move.meld} ${[...cardsNamedBy(move)].sort()}`;
	const endOf = (/** @type {P.Move} */ move) => "end" in move && move.end;
	const alike = ways.filter((way) => gist(way) === gist(hint));
	return alike.find((way) => endOf(way) === endOf(hint)) ?? alike[0];
}

/** @param {{move: P.Move, isHinted: boolean}} props */
function Way({ move, isHinted }) {
	const { session, game } = useRoom();
	const choose = () => session.moves.make(move, game.step);
	return html`<button type="button" class=${isHinted ? "hinted" : ""} onClick=${choose}>
		<${Outcome} move=${move} />
		${isHinted && html`<b class="tag">${say("page-hint")}</b>`}
	</button>`;
}

/** The meld as a move would leave it. @param {{move: P.Move}} props */
function Outcome({ move }) {
	const { game } = useRoom();
	if (move.type !== "lay_off" && move.type !== "swap") return row(cardsNamedBy(move));
	const meld = game.melds[move.meld ?? 0];
	if (move.type === "swap") {
		const caption = say("page-swap-for-joker", { card: move.card });
		return html`${row(meld.cards)}<span class="caption">${caption}</span>`;
	}
	const below = countBelow(move, meld);
	const low = move.cards.slice(0, below);
	const high = move.cards.slice(below);
	const before = low.length > 0 && [row(low), " + "];
	const after = high.length > 0 && [" + ", row(high)];
	return [before, row(meld.cards), after];
}

/**
 * How many of a lay-off's cards go before the meld. The server lists them from low to high, and
 * calls the end "high" if any goes after it.
 * @param {P.LayOff} move @param {P.Meld} meld
 */
function countBelow({ cards, end }, meld) {
	if (end === "low") return cards.length;
	if (meld.kind === "set") return 0;
	const rankOf = (/** @type {string} */ card) => RANKS.indexOf(playedAs(card)[0]);
	const justBelow = rankOf(meld.cards[0]) - 1;
	return cards.slice(0, -1).findIndex((card) => rankOf(card) === justBelow) + 1;
}
