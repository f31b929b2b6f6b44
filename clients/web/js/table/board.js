// The table itself: the seats round its rail, their melds before them, and the pile in the middle.
// It needs no session, so a game, the lesson, a replay and a television all draw it.

import { say } from "../language/say.js";
import { Scroller } from "../shared/scroller.js";
import { classes, html, useElement, useRootClass } from "../shared/ui.js";
import { useFittedMelds } from "./fitting.js";
import { Meld } from "./meld.js";
import { useMotion } from "./motion.js";
import { Seat } from "./seat.js";
import { seating } from "./seating.js";

/** More than this along one side of a phone, and each seat is drawn smaller. */
const MOST_AT_EASE = 3;

/** @type {P.Event[]} */
const NO_NEWS = [];

/**
 * @typedef {object} Playing What makes the melds more than a picture.
 * @property {(index: number) => import("./meld.js").Use} useOf
 * @property {() => void} onFelt
 * @property {string} reveal A selector, for what is scrolled to when `revealOn` changes.
 * @property {string} revealOn
 */

/**
 * The board fills its parent. `--face` and `--pile` size the seats and the cards, and melds are as large
 * as fits, up to the pile's size.
 * @param {object} props
 * @param {import("./seat.js").Sitter[]} props.sitters
 * @param {P.Meld[]} props.melds
 * @param {number} [props.nearest] The seat at the near side.
 * @param {import("./seating.js").Shape} [props.shape]
 * @param {P.Event[]} [props.news] Its cards fly, once for each new array.
 * @param {boolean} [props.isFast] Whether they hurry.
 * @param {Playing} [props.playing]
 * @param {unknown} [props.messages] They lie over the far seats.
 * @param {unknown} props.children The middle: the stock and the pile.
 */
export function Board(props) {
	const { sitters, melds, nearest = 0, shape = "narrow", news = NO_NEWS, playing } = props;
	const board = useElement();
	useRootClass("with-board");
	const { places, columns, sides } = seating(sitters.length, nearest, shape);
	useFittedMelds(board, `${nearest} ${shape} ${melds.map(({ owner, cards }) => `${owner}:${cards.length}`)}`);
	useMotion(board, news, !!props.isFast);

	const seats = sitters.map(
		(sitter, seat) => html`<${Seat} sitter=${sitter} seat=${seat} place=${places[seat]} />`,
	);
	const drawn = melds.map(
		(meld, index) =>
			html`<${Meld} key=${index} meld=${meld} index=${index} sitters=${sitters} use=${playing?.useOf(index)} />`,
	);
	const laid = places.map(
		({ side, meldsArea }, seat) => html`<div class="laid ${side}" style=${meldsArea}>
			${drawn.filter((_, index) => melds[index].owner === seat)}
		</div>`,
	);
	/** @param {Event} event */
	function onClick({ target }) {
		if (/** @type {Element} */ (target).matches('[data-drop="table"]')) playing?.onFelt();
	}

	const look = classes(
		"board",
		shape,
		sides.far > MOST_AT_EASE && "many",
		sides.start > 0 && "with-ends",
		!melds.length && "bare",
	);
	return html`<div ref=${board} class=${look} style="--columns: ${columns}" data-far=${sides.far} onClick=${onClick}>
		<div class="rail"><div class="cloth felt" data-drop="table"></div></div>
		<ol class="players" aria-label=${say("page-players")}>${seats}</ol>
		<div class="top">${props.messages}</div>
		<section class="melds" aria-label=${say("page-melds")}>
			<${Scroller} reveal=${playing?.reveal} revealOn=${playing?.revealOn}>
				<div class="spread" data-drop="table">${laid}</div>
			<//>
		</section>
		<div class="middle">${props.children}</div>
	</div>`;
}
