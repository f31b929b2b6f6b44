// The first screen's other ways to play, each with a picture.

import { useSession } from "../connection/session.js";
import { say } from "../language/say.js";
import { avatar } from "../shared/avatar.js";
import { cardFace } from "../shared/card.js";
import { button } from "../shared/controls.js";
import { faceBetweenCards, friends, splash } from "../shared/scene.js";
import { html } from "../shared/ui.js";
import { isNewcomer } from "../tutorial/place.js";
import { soloChoice, soloInWords } from "./solo-choice.js";

/** @typedef {{act: () => void}} TileProps */

/** @param {TileProps} props */
export function BotsTile({ act }) {
	const { catalogue } = useSession();
	const line = catalogue && soloInWords(soloChoice(), catalogue);
	return tile(faceBetweenCards("lion"), say("page-play-bots"), line, act);
}

/** @param {TileProps} props */
export function FriendsTile({ act }) {
	return tile(friends(), say("page-start-table"), say("page-what-a-table-offers"), act);
}

/** @param {TileProps} props */
export function TeachTile({ act }) {
	const line = isNewcomer(useSession().people) ? say("page-teach-me-offer") : say("page-teach-me-line");
	return tile([cardFace("7H"), avatar("owl", 2), cardFace("7S")], say("page-teach-me"), line, act);
}

/** @param {unknown[]} picture @param {string} title @param {string | null} line @param {() => void} act */
function tile(picture, title, line, act) {
	return html`<div class="paper offer">${splash(picture)}${button(title, act)}<small>${line}</small></div>`;
}
