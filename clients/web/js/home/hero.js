// The table on the first screen: one that waits for you, or else a game against bots.

import { useSession } from "../connection/session.js";
import { charactersOf } from "../ladder/rungs.js";
import { say, sayServerText } from "../language/say.js";
import { avatar } from "../shared/avatar.js";
import { button } from "../shared/controls.js";
import { icon } from "../shared/icons.js";
import { onTheRail, splash, vacancy } from "../shared/scene.js";
import { html } from "../shared/ui.js";
import { soloChoice, soloInWords } from "./solo-choice.js";

/** The heading is large, and has half of a phone's width. */
const LONGEST_NAME = 10;

function useShortName() {
	const { name } = useSession().people;
	return name.length <= LONGEST_NAME && name;
}

/** @param {{table: import("./your-tables.js").YourTable}} props */
export function TurnHero({ table }) {
	const name = useShortName();
	const { note, seat, seated } = /** @type {P.ListedTable} */ (table.listed);
	const me = seated.find((player) => player.seat === seat) ?? null;
	return html`<div class="felt hero">
		${splash()}
		<div class="welcome">
			<h1>${name ? say("page-your-turn-name", { name }) : say("page-game-your-turn")}</h1>
			<p><b>${table.title}</b><small>${note ? sayServerText(note) : table.progress}</small></p>
			<${Company} seats=${[me, ...table.company]} />
		</div>
		<a class="button primary" href=${table.link}>${note ? say("page-back-to-table") : say("page-play-your-turn")}</a>
	</div>`;
}

/** @param {{play: () => void, change: () => void}} props */
export function BotsHero({ play, change }) {
	const { people, catalogue } = useSession();
	const name = useShortName();
	const choice = soloChoice();
	const me = people.current ? { seat: 0, face: people.current.face } : null;
	const characters = charactersOf(catalogue, choice.bots).slice(0, choice.seats - 1);
	const bots = characters.map(({ name: label, face }, index) => ({ seat: index + 1, label, face }));
	return html`<div class="felt hero">
		${splash()}
		<div class="welcome">
			<h1>${name ? say("page-shall-we-play-name", { name }) : say("page-shall-we-play")}</h1>
			<p class="solo-choice">${catalogue && soloInWords(choice, catalogue)}</p>
			<div class="buttons">
				<${Company} seats=${[me, ...bots]} />
				<button type="button" class="quiet small" onClick=${change}>${say("page-change")}${icon("next")}</button>
			</div>
		</div>
		${button(say("page-play-bots"), play, "primary")}
	</div>`;
}

/** Round the rail where all of it is in view, and otherwise in a row, without your own.
 * @param {{seats: ({seat: number, face?: string, label?: string} | null)[]}} props Yours is the first. */
function Company({ seats }) {
	const places = seats.map(
		(player, place) => html`<li style=${onTheRail(place, seats.length)}>
			${player ? avatar(player.face, player.seat) : vacancy()}
			${player?.label && html`<span class="name-tag"><bdi>${player.label}</bdi></span>`}
		</li>`,
	);
	return html`<ul class="company" aria-hidden="true">${places}</ul>`;
}
