// The melds on the table, each card tagged with who scores it.

import { useRoom } from "../connection/session.js";
import { face } from "../shared/card.js";
import { html } from "../shared/ui.js";
import { markOf, nameOf, spoken } from "../shared/words.js";

/** @param {{accepting: (number | null)[], onPick: (meld: number) => void, onPickTable: () => void}} props */
export function Melds({ accepting, onPick, onPickTable }) {
	const { room, game } = useRoom();
	const melds = game.melds.map(({ kind, cards, by }, index) => {
		const fits = accepting.includes(index);
		const words = cards.map(
			(card, at) => spoken(card) + (by[at] === by[at + 1] ? "" : ` (${nameOf(room, by[at])})`),
		);
		return html`<button type="button" class="meld ${fits ? "fits" : ""}" data-drop="meld ${index}"
			onClick=${() => onPick(index)}>
			<b class="unseen">${fits ? "Lay off here. " : ""}${kind}: ${words.join(", ")}</b>
			${cards.map((card, at) => html`<span data-card=${card} aria-hidden="true">${face(card)}<i class="seat${by[at]}">${markOf(room, by[at])}</i></span>`)}
		</button>`;
	});
	return html`<section class="melds ${melds.length > 6 ? "many" : ""}" aria-label="Melds" data-drop="table"
		onClick=${(/** @type {any} */ event) => event.target.closest(".meld") || onPickTable()}>
		${melds.length ? melds : html`<p>Sets and runs go here</p>`}
	</section>`;
}
