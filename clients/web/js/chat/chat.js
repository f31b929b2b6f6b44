// The chat, and the log of the hand.

import { useRoom } from "../connection/session.js";
import { narrate } from "../language/narration.js";
import { say } from "../language/say.js";
import { avatar } from "../shared/avatar.js";
import { icon } from "../shared/icons.js";
import { classes, html, onSubmit, onValue, useLayoutEffect } from "../shared/ui.js";
import { LONGEST_MESSAGE, wordsOf } from "./conversation.js";
import { Lines } from "./lines.js";
import { Reactions } from "./reactions.js";

const CHARACTERS_LEFT_TO_MENTION = 30;

export function Log() {
	const { session, state, game } = useRoom();
	if (!game) return html`<p>${say("page-no-hand-in-play")}</p>`;
	const lines = session.events.map((event) => html`<${Happening} state=${state} event=${event} />`);
	return html`<${Lines} label=${say("page-hand-so-far")}>${lines}<//>`;
}

/** With the face of whoever did it. @param {{state: P.State, event: P.Event}} props */
export function Happening({ state, event }) {
	const sentence = narrate(state, event);
	const seat = "seat" in event ? event.seat : event.type === "dealt" && event.dealer;
	const face = seat !== false && avatar(state.room.seats[seat]?.face, seat);
	return sentence && html`<p class="happening">${face}<span>${sentence}</span></p>`;
}

export function ChatPage() {
	const { conversation } = useRoom().session;
	useLayoutEffect(() => {
		conversation.isOpen = true;
		return () => {
			conversation.isOpen = false;
		};
	}, []);
	return html`<${Chat} takesFocus />`;
}

/** @param {{takesFocus?: boolean}} props */
export function Chat({ takesFocus }) {
	const { session, member } = useRoom();
	const { outbox, linesSent } = session.conversation;
	const said = session.chat.map(
		(line) => html`<${Said} key=${line.id} player=${line.player} name=${line.name} text=${wordsOf(line)} />`,
	);
	const unsent = outbox.map(
		({ key, text }) =>
			html`<${Said} key=${key} player=${member?.id} name=${member?.label} text=${text} isUnsent />`,
	);
	return html`<${Lines} label=${say("page-chat")} ownLines=${linesSent}>${said}${unsent}<//>
		${member && !member.silenced && html`<${Reactions} />`}
		<${Composer} takesFocus=${takesFocus} />`;
}

/** @param {{player: number, name: string, text: string, isUnsent?: boolean}} props */
function Said({ player, name, text, isUnsent }) {
	const { session, room, member } = useRoom();
	const seat = room.seats.findIndex((other) => other?.id === player);
	const speaker = room.seats[seat] ?? room.unseated.find(({ id }) => id === player);
	const face = speaker
		? avatar(speaker.face, seat < 0 ? undefined : seat)
		: html`<span class="avatar free"></span>`;
	const note = isUnsent && !session.online && html`<small>${say("page-will-be-sent")}</small>`;
	return html`<p class=${classes("said", player === member?.id && "own", isUnsent && "unsent")}>
		${face}<span><b><bdi>${name}</bdi></b> <bdi>${text}</bdi>${note}</span>
	</p>`;
}

/** Nothing, for someone who only watches. @param {{takesFocus?: boolean}} props */
export function Composer({ takesFocus }) {
	const { session, member } = useRoom();
	const { conversation } = session;
	if (!member) return null;
	if (member.silenced) return html`<p class="aside">${say("page-you-are-muted")}</p>`;
	const isTooLong = conversation.charactersLeft < 0;
	// No `maxlength`: it counts an emoji twice, and cuts a pasted text short without a word.
	return html`<form class="composer" onSubmit=${onSubmit(() => conversation.sendDraft())}>
		<div class="inline">
			<input
				aria-label=${say("page-message")}
				aria-invalid=${isTooLong}
				placeholder=${say("page-say-something")}
				enterkeyhint="send"
				autocomplete="off"
				autofocus=${takesFocus}
				value=${conversation.draft}
				onInput=${onValue((draft) => conversation.type(draft))}
			/>
			<button class="icon-button" aria-label=${say("page-send")} disabled=${isTooLong}>${icon("send")}</button>
		</div>
		<small role="status">${lengthNote(conversation.charactersLeft)}</small>
	</form>`;
}

/** @param {number} charactersLeft */
function lengthNote(charactersLeft) {
	if (charactersLeft > CHARACTERS_LEFT_TO_MENTION) return null;
	const length = LONGEST_MESSAGE - charactersLeft;
	if (charactersLeft < 0) return say("page-message-too-long", { length, most: LONGEST_MESSAGE });
	return say("page-message-length", { length, most: LONGEST_MESSAGE });
}
