// The chat, and the log of the hand.

import { useRoom } from "../connection/session.js";
import { narrate } from "../language/narration.js";
import { say } from "../language/say.js";
import { html, onSubmit, onValue, useLayoutEffect } from "../shared/ui.js";
import { LONGEST_MESSAGE, wordsOf } from "./conversation.js";
import { Lines } from "./lines.js";
import { Reactions } from "./reactions.js";

const CHARACTERS_LEFT_TO_MENTION = 30;

export function Log() {
	const { session, state, game } = useRoom();
	if (!game) return html`<p>${say("page-no-hand-in-play")}</p>`;
	const lines = session.events.map((event) => html`<p>${narrate(state, event)}</p>`);
	return html`<${Lines} label=${say("page-hand-so-far")}>${lines}<//>`;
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
		(line) => html`<${Said} key=${line.id} name=${line.name} text=${wordsOf(line)} />`,
	);
	const unsent = outbox.map(({ key, text }) => html`<${Unsent} key=${key} text=${text} />`);
	const composer = html`<${Composer} takesFocus=${takesFocus} />`;
	return html`<${Lines} label=${say("page-chat")} ownLines=${linesSent}>${said}${unsent}<//>
		${member && composer}`;
}

/** @param {{name: string, text: string}} props */
function Said({ name, text }) {
	return html`<p><b><bdi>${name}</bdi></b> <bdi>${text}</bdi></p>`;
}

/** @param {{text: string}} props */
function Unsent({ text }) {
	const { session, member } = useRoom();
	const note = html`<small>${say("page-will-be-sent")}</small>`;
	return html`<p class="unsent"><b><bdi>${member?.label}</bdi></b> <bdi>${text}</bdi>${!session.online && note}</p>`;
}

/** @param {{takesFocus?: boolean}} props */
export function Composer({ takesFocus }) {
	const { session, member } = useRoom();
	const { conversation } = session;
	if (member?.silenced) return html`<p class="aside">${say("page-you-are-muted")}</p>`;
	const isTooLong = conversation.charactersLeft < 0;
	// No `maxlength`: it counts an emoji twice, and cuts a pasted text short without a word.
	return html`<${Reactions} /><form class="composer" onSubmit=${onSubmit(() => conversation.sendDraft())}>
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
			<button disabled=${isTooLong}>${say("page-send")}</button>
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
