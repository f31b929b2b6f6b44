// One game that is looked back on: its chart and sheet, and the ways into its replay and reviews.

import { useAsking } from "../connection/asking.js";
import { useRoom } from "../connection/session.js";
import { say } from "../language/say.js";
import { PlayMyDealButton } from "../practice/play-my-deal.js";
import { SaveRecord } from "../results/record.js";
import { ReviewOfHand } from "../results/review.js";
import { Tallies } from "../results/tallies.js";
import { Outcome } from "../results/winner.js";
import { button } from "../shared/controls.js";
import { Layer } from "../shared/layer.js";
import { html, useElement, useState } from "../shared/ui.js";
import { Chart } from "./chart.js";
import { Replay } from "./replay.js";
import { ScoreTable } from "./score-table.js";
import { NoScoresYet, useSheet } from "./sheet.js";

/** Asks about one game, wherever that is kept.
 * @typedef {(request: any) => Promise<P.Reply[]>} Ask */

/** One of this table's games. @param {{number: number, opensOnLast?: boolean}} props */
export function StoredGame({ number, opensOnLast }) {
	const { session, room } = useRoom();
	const { asking, sheet } = useSheet(number);
	if (!sheet) return html`<${NoScoresYet} asking=${asking} />`;
	/** @type {Ask} */
	const ask = (request) => session.connection.ask({ ...request, game: number });
	const isWatcher = !session.welcome?.token;
	return html`<${PastGame} sheet=${sheet} ask=${ask} opensOnLast=${opensOnLast} isWatcher=${isWatcher} isPractice=${!!room.practice} />`;
}

/** A saved record has no number, and no reviews.
 * @param {{sheet: P.SheetPart, ask: Ask, opensOnLast?: boolean, isWatcher?: boolean, isPractice?: boolean}} props */
export function PastGame({ sheet, ask, opensOnLast, isWatcher, isPractice }) {
	const { game, hands: lines } = sheet;
	const [hand, chooseHand] = useState(opensOnLast ? lines.length : 1);
	const [layer, setLayer] = useState("");
	const handHeading = useElement();
	const line = lines[hand - 1];
	const { winners } = lines[lines.length - 1].score;
	const isStored = game > 0;

	/** @param {number} chosen */
	function show(chosen) {
		chooseHand(chosen);
		handHeading.current.scrollIntoView({ block: "center" });
	}
	const close = () => setLayer("");
	const waysIn = html`<footer class="ways-in">
		${isStored && button(say("page-review-hand", { hand }), () => setLayer("review"))}
		${button(say("page-replay-hand", { hand }), () => setLayer("replay"), "primary")}
	</footer>`;
	const replay = html`<${Layer} title=${say("page-replay")} kind="replay" close=${close}>
		<${Replay} ask=${ask} sheet=${sheet} hand=${hand} chooseHand=${chooseHand} />
	<//>`;
	const review = html`<${Layer} title=${say("page-review")} kind="review" close=${close}>
		<${ReviewOfHand} game=${game} line=${line} close=${close} />
	<//>`;
	return html`${winners && html`<${Outcome} winners=${winners} countsFor=${sheet.counts_for} />`}
		${!winners && !isStored && html`<p>${say("page-game-unfinished")}</p>`}
		${sheet.lacks_proofs && html`<p class="aside">${say("page-deals-have-no-proof")}</p>`}
		${!isPractice && html`<${Chart} sheet=${sheet} />`}
		<${ScoreTable} sheet=${sheet} shownHand=${hand} choose=${show} />
		<h3 ref=${handHeading}>${say("page-hand-number", { hand })}</h3>
		<div class="felt inset">
			<${isStored ? WithMelds : HandScore} key=${hand} sheet=${sheet} line=${line} score=${line.score} />
		</div>
		${isStored && line.seat !== null && html`<${PlayMyDealButton} game=${game} hand=${hand} />`}
		${isStored && html`<${SaveRecord} number=${game} />`}
		${!isWatcher && waysIn}
		${layer === "replay" && replay}${layer === "review" && review}`;
}

/** @typedef {{sheet: P.SheetPart, line: P.SheetLine, score: P.Score}} HandProps */

/** @param {HandProps} props */
function HandScore({ sheet, line, score }) {
	return html`<${Tallies} score=${score} names=${line.players} faces=${line.faces} sides=${sheet.sides} target=${sheet.target} />`;
}

/** A sheet does not say which cards made a meld. A recap does, once it comes. @param {HandProps} props */
function WithMelds({ sheet, line, score }) {
	const { replies } = useAsking({ type: "recap", game: sheet.game, hand: line.hand });
	return html`<${HandScore} sheet=${sheet} line=${line} score=${replies?.[0].final ?? score} />`;
}
