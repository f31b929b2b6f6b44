// Things to say in chat with one tap.

import { useRoom } from "../connection/session.js";
import { randomHex } from "../connection/storage.js";
import { say } from "../language/say.js";
import { html } from "../shared/ui.js";

/** @type {[P.React["reaction"], string][]} */
const REACTIONS = [
	["well_played", "reaction-well-played"],
	["oh_no", "reaction-oh-no"],
	["ha_ha", "reaction-ha-ha"],
	["thanks", "reaction-thanks"],
	["good_game", "reaction-good-game"],
];

export function Reactions() {
	const { session } = useRoom();
	/** Unlike a typed line, it would make no sense later. @param {P.React["reaction"]} reaction */
	function react(reaction) {
		session.conversation.linesSent++;
		session.sendIfOnline({ type: "react", reaction, key: randomHex() });
	}
	const buttons = REACTIONS.map(
		([reaction, words]) =>
			html`<button type="button" class="small" data-once onClick=${() => react(reaction)}>${say(words)}</button>`,
	);
	return html`<div class="reactions" role="group" aria-label=${say("page-reactions")}>${buttons}</div>`;
}
