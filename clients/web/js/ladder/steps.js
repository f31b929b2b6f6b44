// The ladder as steps that rise across the screen: to choose a level, and after beating one.

import { useAsking } from "../connection/asking.js";
import { useRoom, useSession } from "../connection/session.js";
import { howItPlays, levelLabel, sayWithLevel } from "../language/bot-levels.js";
import { withDots } from "../language/lists.js";
import { say } from "../language/say.js";
import { classes, html, useId } from "../shared/ui.js";
import { portrait, useRungs } from "./rungs.js";

/** @typedef {import("./rungs.js").Rung} Rung */

/** @param {{value: string, set: (level: string) => unknown}} props */
export function LevelSteps({ value, set }) {
	const rungs = useRungs(useSession().people.current?.ladder);
	const name = useId();
	const steps = rungs.map(
		(rung) => html`<label class=${lookOf(rung, value)} style="--place: ${rung.place}">
			${step(rung)}
			<input type="radio" name=${name} aria-label=${levelLabel(rung.level)} checked=${rung.level === value}
				onChange=${() => set(rung.level)} />
		</label>`,
	);
	const chosen = rungs.find(({ level }) => level === value);
	return html`<div class="ladder">
		<div class="stairs" role="radiogroup" aria-label=${say("page-bots-level")}>${steps}</div>
		${chosen && caption(chosen.name, chosen)}
	</div>`;
}

/** Under the result of a game that has beaten a level. */
export function LevelBeaten() {
	const { session, room } = useRoom();
	const person = session.people.seatOwner?.id;
	// Unlike their ladder as we last heard of it, their figures have this game.
	const ask = (/** @type {P.Request} */ request) =>
		person ? session.connection.ask(request) : Promise.resolve([]);
	const figures = useAsking({ type: "figures", person: person ?? "" }, person, ask).replies?.[0];
	const rungs = useRungs(figures?.ladder).map((rung) => ({
		...rung,
		is_beaten: rung.is_beaten || rung.level === room.beaten,
		isNext: false,
	}));
	const steps = rungs.map(
		(rung) =>
			html`<li class=${lookOf(rung, room.next_level)} style="--place: ${rung.place}">${step(rung)}</li>`,
	);
	const next = rungs.find(({ level }) => level === room.next_level);
	return html`<section class="ladder just-climbed">
		<h3>${sayWithLevel("ladder-won", `${room.beaten}`)}</h3>
		<ol class="stairs" aria-hidden="true">${steps}</ol>
		${next ? caption(say("page-ladder-next", next), next) : html`<p>${say("ladder-top")}</p>`}
	</section>`;
}

/** @param {Rung} rung @param {string | null} marked */
const lookOf = ({ level, isNext }, marked) => classes(level === marked && "marked", isNext && "next");

/** @param {Rung} rung */
const step = (rung) => html`${portrait(rung)}<b aria-hidden="true">${rung.place + 1}</b>`;

/** @param {string} title @param {Rung} rung */
function caption(title, { level, isNext, is_beaten: isBeaten }) {
	const standing = isBeaten ? say("ladder-beaten") : isNext && say("ladder-next");
	return html`<p aria-live="polite">
		<b>${withDots([title, levelLabel(level)])}</b>${standing && html`<span class="pill">${standing}</span>`}
		<small>${howItPlays(level)}</small>
	</p>`;
}
