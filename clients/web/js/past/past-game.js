// One game that is looked back on: its chart and sheet, and the ways into its replay and reviews.

import { NotYet, useAsking } from "../connection/asking.js";
import { useRoom, useSession } from "../connection/session.js";
import { dateAndTime } from "../language/dates.js";
import { say } from "../language/say.js";
import { SaveRecord } from "../results/record.js";
import { ReviewOfSeat } from "../results/review.js";
import { Figures } from "../results/sheet.js";
import { ChangesOfHands, Tallies, whoWon } from "../results/tallies.js";
import { Dialog } from "../shared/dialog.js";
import { ToastArea } from "../shared/toasts.js";
import { button, html, select, useState } from "../shared/ui.js";
import { Chart } from "./chart.js";
import { Replay } from "./replay.js";

/** Asks about one game, wherever that is kept.
 * @typedef {(request: any) => Promise<P.Reply[]>} Ask */

/** A dialog over another, whose toasts it hides.
 * @param {{title: string, close: () => void, kind?: string, children: unknown}} props */
export function Layer({ children, ...dialog }) {
	return html`<${Dialog} ...${dialog}>${children}<${ToastArea} session=${useSession()} /><//>`;
}

/** @param {{past: P.PastGame}} props */
export function StoredGame({ past }) {
	const { session } = useRoom();
	/** @type {Ask} */
	const ask = (request) => session.connection.ask({ ...request, game: past.game });
	const isWatcher = !session.welcome?.token;
	return html`<p class="aside">${past.ended_at !== null && dateAndTime(past.ended_at)}</p>
		<${PastGame} ask=${ask} past=${past} isWatcher=${isWatcher} working=${say("page-fetching-scores")} />`;
}

/** A saved record has no `past`, and so no reviews.
 * @param {{ask: Ask, working: string, past?: P.PastGame, isWatcher?: boolean}} props */
export function PastGame({ ask, working, past, isWatcher }) {
	const asking = useAsking({ type: "sheet" }, "", ask);
	const [hand, chooseHand] = useState(1);
	const [layer, setLayer] = useState("");
	/** @type {P.SheetPart[] | null} */
	const parts = asking.replies;
	if (!parts) {
		return html`<${NotYet} asking=${asking} working=${working} offline=${say("page-scores-when-online")} />`;
	}
	const lines = parts.flatMap((part) => part.hands);
	const last = lines[lines.length - 1];
	const countsFor = parts[0].counts_for;
	const shown = lines[hand - 1];
	const close = () => setLayer("");
	const waysIn =
		!isWatcher &&
		html`<div class="buttons ways-in">
		${button(say("page-replay-hand", { hand }), () => setLayer("replay"), "primary")}
		${past && button(say("page-review-hand", { hand }), () => setLayer("review"))}
	</div>`;
	const replay = html`<${Layer} title=${say("page-replay")} kind="replay" close=${close}>
		<${Replay} ask=${ask} lines=${lines} hand=${hand} chooseHand=${chooseHand} />
	<//>`;
	const review = html`<${Layer} title=${say("page-review")} close=${close}>
		<${Reviews} past=${past} line=${shown} />
	<//>`;
	return html`<p class="outcome">
			${last.score.winners ? whoWon(last.score.winners, countsFor) : say("page-game-unfinished")}
		</p>
		<${ChangesOfHands} countsFor=${countsFor} />
		${parts[0].lacks_proofs && html`<p class="aside">${say("page-deals-have-no-proof")}</p>`}
		${waysIn}
		<${Chart} lines=${lines} sheet=${parts[0]} />
		<${Figures} lines=${lines} countsFor=${countsFor} shownHand=${hand} choose=${chooseHand} />
		${past && html`<${SaveRecord} number=${past.game} />`}
		<h3>${say("page-hand-number", { hand })}</h3>
		${waysIn}
		<${Tallies} names=${shown.players} score=${shown.score} />
		${layer === "replay" && replay}${layer === "review" && review}`;
}

/** It opens on this player's own seat, if they had one. @param {{past: P.PastGame, line: P.SheetLine}} props */
function Reviews({ past, line }) {
	const ownSeat = past.people.indexOf(useRoom().state.player);
	const [seat, chooseSeat] = useState(Math.max(ownSeat, 0));
	const name = line.players[seat];
	const choice = select(say("page-review-of"), seat, [...line.players.entries()], chooseSeat);
	return html`<div class="game-choice">${choice}</div>
		<${ReviewOfSeat} key=${seat} game=${past.game} hand=${line.hand} seat=${seat} name=${name} />`;
}
