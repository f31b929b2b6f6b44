// Inside a room: the bar, and under it the lobby, the table or a result.

import { useRoom } from "../connection/session.js";
import { load, save } from "../connection/storage.js";
import { useAlerts } from "../shared/alerts.js";
import { row } from "../shared/card.js";
import { Dialog, usePage } from "../shared/dialog.js";
import { button, html, useEffect, useLayoutEffect, useMemo } from "../shared/ui.js";
import { narrate, spoken } from "../shared/words.js";
import { animate, notePlaces } from "../table/motion.js";
import { Players } from "../table/players.js";
import { PAGES } from "./menu.js";
import { Notices } from "./notices.js";
import { Handovers } from "./seat-notices.js";
import { Stage } from "./stage.js";
import { Chat, Log } from "./talk.js";

/** @param {{toast: unknown}} props */
export function Room({ toast }) {
	const { session, state, room, game, you, me, isMyTurn } = useRoom();
	const [page, open] = usePage();
	const lastLine = session.chat.at(-1);
	const isRead =
		!lastLine || page === "Chat" || lastLine.player === me?.id || load("read", "") === lastLine.id;
	useAlerts(isMyTurn);
	const places = useMemo(notePlaces, [session.news]);
	useLayoutEffect(() => animate(session.news, you?.seat, places), [session.news]);
	useLayoutEffect(() => void document.body.classList.toggle("four-colours", load("four colours", false)));
	useEffect(() => void (isRead && lastLine && save("read", lastLine.id)), [isRead, lastLine]);

	const question = session.moves.question?.step === game?.step && session.moves.question;
	const title = game ? `Hand ${game.hand} · to ${room.rules.target}` : "Rummy 500";
	const latest = session.events.slice(-3).map((event) => html`<span>${narrate(state, event)} </span>`);
	return html`<div class="room">
		<header class="bar">${button("Menu", () => open("Menu"), "small")}
			<h1>${title}${!you && " · watching"}${room.watchers > 0 && you && ` · ${room.watchers} watching`}</h1>
			${room.games > 0 && button("Scores", () => open("Scores"), "small")}
			${button(isRead ? "Chat" : "Chat •", () => open("Chat"), "small chat")}
		</header>
		<main class=${game ? `table ${game.tallies ? "over" : ""}` : "gathering"}>
			<div class="top">${game && html`<${Players} />`}<${Notices} />
				${game && html`<p class="latest" aria-hidden="true"><span>${latest}</span></p>`}${!page && toast}</div>
			<${Stage} open=${open} />
		</main>
		<aside class="panel" aria-label="Log and chat">${game && html`<h2>This hand</h2><${Log} />`}<h2>Chat</h2><${Chat} /></aside>
		<p class="unseen" role="log">${session.news.map((event) => narrate(state, event, spoken)).join(" ")}</p>
		${page && html`<${Page} key=${page} page=${page} open=${open} toast=${toast} />`}
		${
			question &&
			html`<${Dialog} title="Which way?" close=${() => session.moves.dropQuestion()}><div class="choices">
			${question.moves.map((move) => html`<button type="button" onClick=${() => session.moves.make(move, question.step)}>${choice(move, game)}</button>`)}
		</div><//>`
		}
	</div>`;
}

/** A dialog hides the table from eyes and screen readers, so news is repeated in it.
 * @param {{page: string, open: (page: string) => void, toast: unknown}} props */
function Page({ page, open, toast }) {
	return html`<${Dialog} title=${page} close=${() => open("")}>
		<div class="handovers" aria-live="polite"><${Handovers} /></div>
		<${PAGES[page]} open=${open} />
		${toast}
	<//>`;
}

/** The meld as a move would leave it. @param {P.Move} move @param {P.GameView} game */
function choice(move, game) {
	const meld = ("meld" in move && game.melds[move.meld ?? -1]?.cards) || [];
	const added = "cards" in move ? row(move.cards) : null;
	const parts = [meld.length > 0 && row(meld), meld.length > 0 && added && " + ", added];
	return "end" in move && move.end === "low" ? parts.reverse() : parts;
}
