// The player's cards as they are shown, tapped and dragged.

import { useRoom } from "../connection/session.js";
import { say } from "../language/say.js";
import { Scroller } from "../shared/scroller.js";
import { html } from "../shared/ui.js";
import { Fan } from "../table/fan.js";
import { drag } from "./drag.js";
import { copiesOf } from "./holding.js";

/** @param {{turn: import("../turn/turn.js").Turn}} props */
export function HandFan({ turn }) {
	const { session, game, you } = useRoom();
	const { hand } = turn;
	const { held, groups } = hand;
	const mustPlay = copiesOf(held, you?.options?.must_play ?? "").at(0);
	const drawn = turn.isPlaying ? hand.newest(drawnThisTurn(session.events)) : undefined;

	/** @param {import("./holding.js").Copy} copy */
	function markOf(copy) {
		if (copy === mustPlay) return "must-play";
		return copy === drawn ? "new" : undefined;
	}

	/** @param {PointerEvent} event @param {number} at */
	function grab(event, at) {
		const copies = hand.isSelected(held[at]) ? hand.selected : [held[at]];
		drag(event, {
			onDrop(place, index) {
				if (place === "hand") hand.shift(held[at], hand.held[index]);
				else if (place === "pile") turn.discard(copies);
				else if (place === "meld") turn.addTo(index, copies);
				else turn.meld(copies);
			},
			onSwipe() {
				if (turn.isPlaying) session.tell(say("page-hold-to-drag"));
			},
		});
	}

	const slots = held.map((copy) => ({
		card: copy.card,
		mark: markOf(copy),
		group: placeIn(groups, copy),
		isChosen: hand.isSelected(copy),
	}));
	const pick = (/** @type {number} */ at) => turn.pickFromHand(held[at]);
	const shift = (/** @type {number} */ at, /** @type {number} */ to) => hand.shift(held[at], held[to]);
	const isHinted = !!session.moves.hint;
	const inView = isHinted ? '[aria-pressed="true"]' : ".must-play, .new";
	return html`<${Scroller} reveal=${inView} revealOn="${game.step} ${isHinted}">
		<${Fan} name="hand" slots=${slots} onPick=${pick} onShift=${shift} onGrab=${grab} />
	<//>`;
}

/** @param {import("./sorting.js").Grouped[]} groups @param {import("./holding.js").Copy} copy
 * @returns {import("../table/fan.js").PlaceInGroup | undefined} */
function placeIn(groups, copy) {
	const group = groups.find(({ copies }) => copies.includes(copy));
	if (!group || group.kind === "loose") return undefined;
	const number = groups.filter(({ kind }) => kind === group.kind).indexOf(group) + 1;
	return { kind: group.kind, number, isLast: group.copies.at(-1) === copy };
}

/** The card from the stock, or none if the turn began with a take. @param {P.Event[]} events */
function drawnThisTurn(events) {
	const start = events.findLast(({ type }) => type === "drew" || type === "took");
	return (start?.type === "drew" && start.card) || "";
}
