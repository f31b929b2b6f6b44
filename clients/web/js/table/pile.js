// The stock, and the pile beside it.

import { useRoom } from "../connection/session.js";
import { say } from "../language/say.js";
import { Scroller } from "../shared/scroller.js";
import { classes, html } from "../shared/ui.js";
import { Fan } from "./fan.js";

/** @typedef {{turn: import("../turn/turn.js").Turn}} Props */

/** @param {Props} props */
export function StockAndPile({ turn }) {
	return html`<section class="draw" aria-label=${say("page-stock-and-pile")}>
		<${Stock} turn=${turn} />
		<${Pile} turn=${turn} />
	</section>`;
}

/** @param {Props} props */
function Stock({ turn }) {
	const { session, game, you } = useRoom();
	const look = classes(
		"stock",
		you?.options?.draw && "takeable",
		session.moves.hint?.type === "draw" && "hinted",
	);
	return html`<button type="button" class=${look} aria-label=${stockLabel(game.stock)} data-once onClick=${turn.draw}>
		<span class="card ${game.stock ? "back" : "gone"}"></span>${game.stock > 0 && html`<b>${game.stock}</b>`}
	</button>`;
}

/** @param {number} cards */
function stockLabel(cards) {
	if (cards === 0) return say("page-stock-empty");
	return say("page-draw-from-stock", { count: cards });
}

/** A discard may be dropped anywhere in the pile's row. @param {Props} props */
function Pile({ turn }) {
	const { game, you } = useRoom();
	const depthAt = (/** @type {number} */ at) => game.pile.length - at;
	const slots = game.pile.map((card, at) => ({
		card,
		mark: you?.options?.take.includes(depthAt(at)) ? "takeable" : undefined,
		isChosen: depthAt(at) <= turn.depth,
	}));
	const pick = (/** @type {number} */ at) => turn.pickFromPile(depthAt(at));
	const inView = turn.depth ? '[aria-pressed="true"]' : ".pile > :last-child";
	return html`<div class="discards" data-drop="pile">
		<${Scroller} isSideways reveal=${inView} revealOn="${game.pile.length} ${turn.depth}">
			<${Fan} name="pile" slots=${slots} onPick=${pick} />
		<//>
	</div>`;
}
