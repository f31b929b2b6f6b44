// At a slow table: what has happened since your last turn. It can be long, so it waits behind a button.

import { Banner } from "../banners/banner.js";
import { useRoom } from "../connection/session.js";
import { narrateAmong } from "../language/narration.js";
import { say } from "../language/say.js";
import { avatar } from "../shared/avatar.js";
import { button, picturedButton } from "../shared/controls.js";
import { sinceLastTurn } from "../shared/last-turn.js";
import { Layer } from "../shared/layer.js";
import { html, useState } from "../shared/ui.js";

/** @typedef {{title: string, lines: unknown[]}} Story */

/** A banner, which goes once it has been read. */
export function SinceYourTurn() {
	const { session, room, game, you } = useRoom();
	const [isOpen, setOpen] = useState(false);
	if (!you || !game || session.notebook.unread) return null;
	const players = room.players ?? room.seats.map((player) => player?.label ?? "");
	const faces = room.faces ?? room.seats.map((player) => player?.face ?? null);
	const story = storyOf({ events: session.events, players, faces, seat: you.seat });
	if (!story) return null;
	const dismiss = () => session.update({ hasMissedNews: false });
	return html`<${Banner} words=${story.title}>
			${button(say("page-show-missed"), () => setOpen(true), "small")}
		<//>
		${isOpen && html`<${Told} story=${story} close=${dismiss} />`}`;
}

/** A button, for a hand that ended while you were away. @param {{recap: import("../deal-check/deal-notes.js").Recap}} props */
export function HowItEnded({ recap }) {
	const [isOpen, setOpen] = useState(false);
	const story = storyOf(recap);
	if (!story) return null;
	return html`${picturedButton("list", story.title, () => setOpen(true))}
		${isOpen && html`<${Told} story=${story} close=${() => setOpen(false)} />`}`;
}

/** @param {{story: Story, close: () => void}} props */
function Told({ story, close }) {
	return html`<${Layer} title=${story.title} kind="brief" close=${close}>
		<ol class="missed-moves" tabindex="0">${story.lines}</ol>
		<footer>${button(say("page-ok"), close, "primary")}</footer>
	<//>`;
}

/** Null if nobody else has moved.
 * @param {Pick<P.Recap, "events" | "players" | "faces" | "seat">} hand @returns {Story | null} */
function storyOf({ events, players, faces, seat }) {
	if (seat === null) return null;
	const { hasHadTurn, missed } = sinceLastTurn(events, seat);
	if (!missed.length) return null;
	const lines = missed.map((event) => {
		const words = narrateAmong(players, event, undefined, seat);
		return words && html`<li>${"seat" in event && avatar(faces[event.seat], event.seat)}<p>${words}</p></li>`;
	});
	return { title: hasHadTurn ? say("page-since-your-turn") : say("page-hand-so-far"), lines };
}
