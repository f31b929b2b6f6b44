// The first screen's other ways to play, each with a picture.

import { useSession } from "../connection/session.js";
import { charactersOf, useRungs } from "../ladder/rungs.js";
import { howItPlays } from "../language/bot-levels.js";
import { say } from "../language/say.js";
import { avatar } from "../shared/avatar.js";
import { cardFace } from "../shared/card.js";
import { button } from "../shared/controls.js";
import { faceBetweenCards, friends, splash } from "../shared/scene.js";
import { classes, html } from "../shared/ui.js";
import { isNewcomer } from "../tutorial/place.js";
import { soloChoice, soloInWords } from "./solo-choice.js";

/** @typedef {{act: () => void}} TileProps */

/** @param {TileProps} props */
export function BotsTile({ act }) {
	const { catalogue } = useSession();
	const line = catalogue && soloInWords(soloChoice(), catalogue);
	const [first] = charactersOf(catalogue, soloChoice().bots);
	return tile(faceBetweenCards(first?.face), say("page-play-bots"), line, act);
}

/** At the top, it goes on offering the strongest. @param {{ladder: P.Ladder, play: (level: string) => void}} props */
export function LadderTile({ ladder, play }) {
	const rungs = useRungs(ladder);
	const rung = rungs.find(({ isNext }) => isNext) ?? rungs.at(-1);
	if (!rung) return null;
	const { name, face, level, isNext } = rung;
	const count = { beaten: rungs.filter((each) => each.is_beaten).length, levels: rungs.length };
	const pips = rungs.map((each) => html`<i class=${classes(each.is_beaten && "beaten")} />`);
	const line = html`${howItPlays(level)}
		<span class="pips" role="img" aria-label=${say("page-ladder-count", count)}>${pips}</span>`;
	const title = isNext ? say("page-ladder-next", { name }) : say("page-ladder-play", { name });
	return tile(faceBetweenCards(face), title, line, () => play(level));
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

/** @param {unknown[]} picture @param {string} title @param {unknown} line @param {() => void} act */
export function tile(picture, title, line, act, kind = "") {
	return html`<div class=${classes("paper offer", kind)}>${splash(picture)}${button(title, act)}<small>${line}</small></div>`;
}
