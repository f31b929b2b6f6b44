// A meld on the table. A card that someone else laid off wears their face.

import { spoken } from "../language/card-names.js";
import { listToSpeak } from "../language/lists.js";
import { say } from "../language/say.js";
import { avatar } from "../shared/avatar.js";
import { cardFace } from "../shared/card.js";
import { classes, html } from "../shared/ui.js";

/** What a player can do with it. `play` is the move that their selection would make there.
 * @typedef {{play?: P.Move, isHinted: boolean, onPick: () => void}} Use */

/** @param {{meld: P.Meld, index: number, sitters: import("./seat.js").Sitter[], use?: Use}} props */
export function Meld({ meld, index, sitters, use }) {
	const words = described(meld, (seat) => sitters[seat].name);
	const cards = meld.cards.map((card, at) => {
		const seat = meld.by[at];
		const isLaidOff = seat !== meld.owner;
		// The owner's face shows only where melds don't lie before their owners.
		const hasFace = isLaidOff || at === meld.by.indexOf(seat);
		return html`<span class=${classes(`seat${seat}`, isLaidOff && "laid-off")} data-card=${card} aria-hidden="true">
			${cardFace(card)}${hasFace && avatar(sitters[seat].face, seat)}
		</span>`;
	});
	if (!use) return html`<div class="meld" data-meld=${index} role="img" aria-label=${words}>${cards}</div>`;
	const look = classes("meld", use.play && "fits", use.isHinted && "hinted");
	return html`<button type="button" class=${look} data-meld=${index} data-drop="meld ${index}" data-once onClick=${use.onPick}>
		<b class="unseen">${use.play && invitation(use.play)} ${words}</b>${cards}
	</button>`;
}

const invitation = (/** @type {P.Move} */ { type }) =>
	type === "swap" ? say("page-swap-here") : say("page-lay-off-here");

/** Each stretch of cards is followed by who scores it.
 * @param {P.Meld} meld @param {(seat: number) => string} nameAt */
function described({ kind, cards, by }, nameAt) {
	const named = cards.map((card, at) => {
		const endsStretch = by[at] !== by[at + 1];
		if (!endsStretch) return spoken(card);
		return say("page-card-scored-by", { card, name: nameAt(by[at]) }, spoken);
	});
	return say(kind === "set" ? "page-set" : "page-run", { list: listToSpeak(named) });
}
