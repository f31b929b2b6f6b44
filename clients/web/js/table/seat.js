// One seat: a face in a ring that fills towards the target, the cards held, a name and a score.

import { figure, gain } from "../language/points.js";
import { say } from "../language/say.js";
import { avatar } from "../shared/avatar.js";
import { cardBack, row } from "../shared/card.js";
import { classes, html } from "../shared/ui.js";

const MOST_BACKS = 3;

/**
 * @typedef {object} Sitter
 * @property {string} name
 * @property {string | null} [face]
 * @property {number} held How many cards.
 * @property {string[]} [cards] In a replay, they lie face up.
 * @property {boolean} [isTurn]
 * @property {boolean} [isOwn]
 * @property {number} [total]
 * @property {number} [points] On the table.
 * @property {{total: number, soon: number}} [race] Shares of the way, without those points and with them.
 * @property {string} [team] Its letter.
 * @property {string} [notes]
 * @property {string} [amiss] As in "away". It is among the notes too, but shows where they have no room.
 * @property {string} [says]
 */

/** @param {{sitter: Sitter, seat: number, place: import("./seating.js").Place}} props */
export function Seat({ sitter, seat, place }) {
	const { cards, amiss, says } = sitter;
	const look = classes(
		"seat",
		`seat${seat}`,
		place.side,
		place.along > 0.5 && "beyond",
		amiss && "absent",
		sitter.isOwn && "own",
	);
	const style = `${place.seatArea}; --along: ${place.along}`;
	return html`<li class=${look} style=${style} data-seat=${seat} aria-current=${!!sitter.isTurn}>
		<${Portrait} sitter=${sitter} seat=${seat} />
		<${Plate} sitter=${sitter} />
		${cards ? row(cards) : html`<${Held} count=${sitter.held} />`}
		${says && html`<p key=${says} class="speech" aria-hidden="true"><bdi>${says}</bdi></p>`}
	</li>`;
}

/** @param {{sitter: Sitter, seat: number}} props */
function Portrait({ sitter: { face, race, team, amiss }, seat }) {
	const style = race && `--total: ${race.total}turn; --soon: ${race.soon}turn`;
	return html`<span class="portrait" style=${style} aria-hidden="true">
		${avatar(face, seat)}
		${team && html`<b class="team" data-words=${team}></b>`}
		${amiss && html`<b class="amiss" data-words=${amiss}></b>`}
	</span>`;
}

/** @param {{sitter: Sitter}} props */
function Plate({ sitter: { name, total, points, notes } }) {
	const score = total !== undefined && figure(total);
	const inAll =
		score && html`<b role="img" aria-label=${say("page-total-points", { total: score })}>${score}</b>`;
	const onTable =
		!!points &&
		html`<span role="img" aria-label=${say("page-points-on-table", { points })}>${gain(points)}</span>`;
	return html`<span class="plate">
		<bdi>${name}</bdi>
		<span class="figures">${inAll}${onTable}</span>
		${notes && html`<small>${notes}</small>`}
	</span>`;
}

/** @param {{count: number}} props */
function Held({ count }) {
	const beneath = Array.from({ length: Math.min(count, MOST_BACKS) - 1 }, () => cardBack());
	return html`<span class="held" role="img" aria-label=${say("page-cards-held", { count })}>
		${count > 0 && [beneath, cardBack(count)]}
	</span>`;
}
