// The stock, and the pile beside it.

import { useRoom } from "../connection/session.js";
import { say } from "../language/say.js";
import { cardBack } from "../shared/card.js";
import { Scroller } from "../shared/scroller.js";
import { classes, html } from "../shared/ui.js";
import { Fan } from "./fan.js";

const LONG_PILE = 19;
const TOP_OF_PILE = ".pile > :last-child";

/** Only to look at: no card is marked. @param {{stock: number, pile: string[]}} props */
export function PlainPile({ stock, pile }) {
	const label = say("page-stock-of", { count: stock });
	return html`<${Tray} slots=${pile.map((card) => ({ card }))} reveal=${TOP_OF_PILE} revealOn=${pile.length}>
		<span class="stock" role="img" aria-label=${label}>${topOfStock(stock)}</span>
	<//>`;
}

/** @param {{turn: import("../turn/turn.js").Turn}} props */
export function StockAndPile({ turn }) {
	const { session, game, you } = useRoom();
	const depthAt = (/** @type {number} */ at) => game.pile.length - at;
	const slots = game.pile.map((card, at) => ({
		card,
		mark: you?.options?.take.includes(depthAt(at)) ? "takeable" : undefined,
		isChosen: depthAt(at) <= turn.depth,
	}));
	const pick = (/** @type {number} */ at) => turn.pickFromPile(depthAt(at));
	const inView = turn.depth ? '[aria-pressed="true"]' : TOP_OF_PILE;
	const look = classes(
		"stock",
		you?.options?.draw && "takeable",
		session.moves.hint?.type === "draw" && "hinted",
	);
	const label = game.stock ? say("page-draw-from-stock", { count: game.stock }) : say("page-stock-empty");
	return html`<${Tray} slots=${slots} onPick=${pick} reveal=${inView} revealOn="${game.pile.length} ${turn.depth}">
		<button type="button" class=${look} aria-label=${label} data-once onClick=${turn.draw}>${topOfStock(game.stock)}</button>
	<//>`;
}

/** @param {number} count */
const topOfStock = (count) => (count ? cardBack(count) : html`<span class="card gone"></span>`);

/** A discard may be dropped anywhere in the pile's row.
 * @param {{slots: import("./fan.js").Slot[], onPick?: (at: number) => void, reveal: string, revealOn: string,
 *   children: unknown}} props The child is the stock. */
function Tray({ slots, onPick, reveal, revealOn, children }) {
	const opened = slots.slice(0, -1).filter(({ mark }) => mark).length;
	const style = `--piled: ${Math.max(1, slots.length)}; --opened: ${opened}`;
	return html`<section class=${classes("draw", slots.length >= LONG_PILE && "long")} aria-label=${say("page-stock-and-pile")} style=${style}>
		${children}
		<div class="discards" data-drop="pile">
			<${Scroller} isSideways reveal=${reveal} revealOn=${revealOn}>
				<${Fan} name="pile" slots=${slots} onPick=${onPick} />
			<//>
		</div>
	</section>`;
}
