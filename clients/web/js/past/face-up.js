// One position of a replay, on the real table.

import { totalsBefore } from "../results/race.js";
import { html, useMedia, useMemo, useRef } from "../shared/ui.js";
import { Board } from "../table/board.js";
import { PlainPile } from "../table/pile.js";
import { WIDE } from "../table/play.js";
import { TEAM_LETTERS } from "../table/players.js";

/** With more, the hands would not fit along one side. */
const MOST_AT_A_NARROW_TABLE = 4;

/** @param {{position: import("./replay.js").Position, place: number, isOver: boolean, sheet: P.SheetPart,
 *   line: P.SheetLine}} props */
export function FaceUp({ position, place, isOver, sheet: { sides, target }, line }) {
	const { events, hands, melds, pile, stock, turn } = position;
	const hasPartners = new Set(sides).size < sides.length;
	const totals = isOver ? line.score.totals : totalsBefore(line.score);
	const sitters = hands.map((cards, seat) => {
		const share = Math.max(0, totals[seat] / (target ?? Math.max(1, ...line.score.totals)));
		return {
			name: line.players[seat],
			face: line.faces[seat],
			cards,
			held: cards.length,
			total: totals[seat],
			race: { total: share, soon: share },
			team: hasPartners ? TEAM_LETTERS[sides[seat]] : "",
			isTurn: !isOver && seat === turn,
		};
	});
	const isWide = useMedia(WIDE);
	const shape = hands.length > MOST_AT_A_NARROW_TABLE ? "shared" : isWide ? "wide" : "narrow";
	const news = useStepForward(place, events);
	return html`<${Board} sitters=${sitters} melds=${melds} nearest=${line.seat ?? 0} shape=${shape} news=${news} isFast>
		<${PlainPile} stock=${stock} pile=${pile} />
	<//>`;
}

/** Cards fly only when the replay goes on by one step. @param {number} place @param {P.Event[]} events */
function useStepForward(place, events) {
	const last = useRef(place);
	return useMemo(() => {
		const isNext = place === last.current + 1;
		last.current = place;
		return isNext ? events : [];
	}, [events]);
}
