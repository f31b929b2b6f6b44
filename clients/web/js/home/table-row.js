// One of your tables, in a list.

import { withDots } from "../language/lists.js";
import { say } from "../language/say.js";
import { avatar } from "../shared/avatar.js";
import { cardBack } from "../shared/card.js";
import { icon } from "../shared/icons.js";
import { html } from "../shared/ui.js";

const MOST_FACES = 3;

/** @param {{table: import("./your-tables.js").YourTable, children?: unknown}} props `children` go at its end. */
export function TableRow({ table, children }) {
	const faces = table.company.slice(0, MOST_FACES).map(({ face, seat }) => avatar(face, seat));
	const isYourTurn = table.listed?.waits_for === "turn";
	return html`<li>
		<a class="button list-row" href=${table.link}>
			<div class="huddle">${faces.length ? faces : cardBack()}</div>
			<span><b>${table.title}</b><small>${isYourTurn ? table.progress : withDots(table.notes)}</small></span>
			${isYourTurn && html`<span class="pill">${say("page-game-your-turn")}</span>`}
			${!children && icon("next")}
		</a>
		${children}
	</li>`;
}
