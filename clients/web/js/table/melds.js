// The melds on the table, each card tagged with who scores it.

import { useRoom } from "../connection/session.js";
import { spoken } from "../language/card-names.js";
import { listToSpeak } from "../language/lists.js";
import { say } from "../language/say.js";
import { cardFace } from "../shared/card.js";
import { markOf, nameOf } from "../shared/names.js";
import { Scroller } from "../shared/scroller.js";
import { classes, html, useElement, useFitting, useRef } from "../shared/ui.js";

/** Card widths in pixels, the largest first. Cards that are cropped show only their rank and suit. */
const SIZES = [
	...[96, 86, 76, 68, 60, 54, 48, 44, 40].map((width) => ({ width, isCropped: false })),
	...[44, 40, 36, 32].map((width) => ({ width, isCropped: true })),
];

/** @typedef {import("../turn/turn.js").Turn} Turn */

/** @param {{turn: Turn}} props */
export function Melds({ turn }) {
	const { session, game } = useRoom();
	const { hint } = session.moves;
	const hinted = hint && "meld" in hint ? hint.meld : null;
	const lit = turn.plays.flatMap((move) => ("meld" in move ? [move.meld] : []));
	const melds = game.melds.map(
		(meld, index) => html`<${Meld}
			meld=${meld}
			index=${index}
			play=${turn.plays.findLast((move) => "meld" in move && move.meld === index)}
			isHinted=${index === hinted}
			onPick=${() => turn.addTo(index)}
		/>`,
	);
	const meldHere = () => turn.canPlay("meld") && turn.meld();
	const inView = hinted === null ? ".fits" : ".hinted";
	return html`<section class="melds" aria-label=${say("page-melds")} data-drop="table">
		<${Scroller} reveal=${inView} revealOn="${hinted} ${lit}">
			<${Felt} onPick=${meldHere}>${melds.length ? melds : html`<p>${say("page-no-melds")}</p>`}<//>
		<//>
	</section>`;
}

/** @param {{onPick: () => void, children: unknown}} props */
function Felt({ onPick, children }) {
	const felt = useElement();
	const { melds } = useRoom().game;
	const fittedTo = useRef("");
	useFitting(felt, () => {
		// Trying each size is too slow to repeat at every tap.
		const { clientWidth, clientHeight } = felt.current.parentElement;
		const situation = `${clientWidth} ${clientHeight} ${melds.map(({ cards }) => cards.length)}`;
		if (situation !== fittedTo.current) fillWithCards(felt.current);
		fittedTo.current = situation;
	});
	const onClick = (/** @type {Event} */ event) => event.target === felt.current && onPick();
	return html`<div ref=${felt} class="felt" onClick=${onClick}>${children}</div>`;
}

/** The largest cards, up to `--largest`, at which every meld shows. The smallest scroll. @param {HTMLElement} felt */
function fillWithCards(felt) {
	const view = /** @type {HTMLElement} */ (felt.parentElement);
	const largest = parseFloat(getComputedStyle(felt).getPropertyValue("--largest"));
	for (const { width, isCropped } of SIZES.filter((size) => size.width <= largest)) {
		felt.style.setProperty("--card", `${width}px`);
		felt.toggleAttribute("data-cropped", isCropped);
		if (view.scrollHeight <= view.clientHeight && view.scrollWidth <= view.clientWidth) return;
	}
}

/** @param {{meld: P.Meld, index: number, play?: P.Move, isHinted: boolean, onPick: () => void}} props */
function Meld({ meld, index, play, isHinted, onPick }) {
	const { room } = useRoom();
	const look = classes("meld", play && "fits", isHinted && "hinted");
	return html`<button type="button" class=${look} data-drop="meld ${index}" data-once onClick=${onPick}>
		<b class="unseen">${play && invitation(play)} ${described(meld, (seat) => nameOf(room, seat))}</b>
		${taggedCards(meld, (seat) => markOf(room, seat))}
	</button>`;
}

/** @param {P.Meld} meld @param {(seat: number) => string | number} markAt */
export function taggedCards({ cards, by }, markAt) {
	return cards.map(
		(card, at) => html`<span data-card=${card} aria-hidden="true">
			${cardFace(card)}<i class="seat${by[at]}">${markAt(by[at])}</i>
		</span>`,
	);
}

const invitation = (/** @type {P.Move} */ { type }) =>
	type === "swap" ? say("page-swap-here") : say("page-lay-off-here");

/** Each stretch of cards is followed by who scores it.
 * @param {P.Meld} meld @param {(seat: number) => string} nameAt */
export function described({ kind, cards, by }, nameAt) {
	const named = cards.map((card, at) => {
		const endsStretch = by[at] !== by[at + 1];
		if (!endsStretch) return spoken(card);
		return say("page-card-scored-by", { card, name: nameAt(by[at]) }, spoken);
	});
	return say(kind === "set" ? "page-set" : "page-run", { list: listToSpeak(named) });
}
