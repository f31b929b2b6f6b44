// The levels as a ladder: who stands on each rung, and how someone has done against them.

import { useSession } from "../connection/session.js";
import { say } from "../language/say.js";
import { avatar } from "../shared/avatar.js";
import { icon } from "../shared/icons.js";
import { html } from "../shared/ui.js";

/** @typedef {P.Character & Partial<P.Rung> & {place: number, isNext: boolean}} Rung */

/** In the order in which they sit down. @param {P.Catalogue | null} catalogue @param {string} level */
export const charactersOf = (catalogue, level) =>
	catalogue?.characters.filter((each) => each.level === level) ?? [];

/** The weakest first, each with its first character. @param {P.Ladder} [ladder] @returns {Rung[]} */
export function useRungs(ladder) {
	const { catalogue } = useSession();
	return (catalogue?.bots ?? []).map((level, place) => ({
		...charactersOf(catalogue, level)[0],
		...ladder?.rungs[place],
		place,
		isNext: level === ladder?.next_level,
	}));
}

/** With a tick, once it is beaten. @param {Rung} rung */
export function portrait({ face, place, is_beaten: isBeaten }) {
	const tick = html`<span class="tick" role="img" aria-label=${say("ladder-beaten")}>${icon("tick")}</span>`;
	return html`<span class="rung-face">${avatar(face, place + 1)}${isBeaten && tick}</span>`;
}
