// Who has won a game: in words, and crowned.

import { say, sayServerText } from "../language/say.js";
import { avatar } from "../shared/avatar.js";
import { cardBack } from "../shared/card.js";
import { html } from "../shared/ui.js";

/** @typedef {{winners: number[], countsFor: P.CountsFor[]}} Won Not always by those who have the seats now. */

/** @param {number[]} winners @param {P.CountsFor[]} countsFor */
export function whoWon(winners, countsFor) {
	if (winners.length === 0) return say("page-game-abandoned");
	return say("page-winners", { names: winners.map((seat) => countsFor[seat].name), count: winners.length });
}

/** Goes wherever a game's outcome does. @param {{countsFor: P.CountsFor[], id?: string}} props */
export function ChangesOfHands({ countsFor, id }) {
	const notes = countsFor.flatMap(({ note }) => (note ? sayServerText(note) : []));
	return notes.length > 0 && html`<small id=${id} class="changes-of-hands">${notes.join(" ")}</small>`;
}

/** The winners' faces, each `--avatar` wide. A game that nobody won has a card face down. @param {Won} props */
export function Crowned({ winners, countsFor }) {
	const faces = winners.map((seat) => withCrown(avatar(countsFor[seat].face, seat)));
	return html`<span class="crowned">${winners.length ? faces : cardBack()}</span>`;
}

/** @param {unknown} face */
export function withCrown(face) {
	return html`<span>
		${face}
		<svg viewBox="0 0 48 40" aria-hidden="true">
			<path d="M7 38L4 13l12 9 8-17 8 17 12-9-3 25z" /><path d="M4 12h0M24 4h0M44 12h0" /><path d="M24 23l4 6-4 6-4-6z" />
		</svg>
	</span>`;
}

/** The same on one line, for a list or a heading. @param {Won & {children?: unknown}} props */
export function Outcome({ winners, countsFor, children }) {
	return html`<span class="outcome">
		<${Crowned} winners=${winners} countsFor=${countsFor} />
		<span><b>${whoWon(winners, countsFor)}</b>${children}<${ChangesOfHands} countsFor=${countsFor} /></span>
	</span>`;
}
