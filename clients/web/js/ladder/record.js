// The ladder in a person's figures, upright, with their games against each level.

import { howItPlays, levelLabel } from "../language/bot-levels.js";
import { withDots } from "../language/lists.js";
import { say } from "../language/say.js";
import { button } from "../shared/controls.js";
import { classes, html } from "../shared/ui.js";
import { portrait, useRungs } from "./rungs.js";

/** @param {{ladder: P.Ladder, play?: (level: string) => unknown}} props */
export function LadderRecord({ ladder, play }) {
	const rows = useRungs(ladder).map((rung) => {
		const { name, level, games, wins, isNext } = rung;
		const offer = play
			? button(say("page-ladder-play", { name }), () => play(level), "primary small")
			: html`<span class="pill">${say("ladder-next")}</span>`;
		return html`<li class=${classes(rung.is_beaten && "beaten", isNext && "next")}>
			${portrait(rung)}
			<div>
				<b>${withDots([name, levelLabel(level)])}</b>
				${!!games && html`<span>${say("ladder-record", { wins, games })}</span>`}
				<small>${howItPlays(level)}</small>
				${isNext && offer}
			</div>
		</li>`;
	});
	return html`<h3>${say("page-ladder")}</h3><ol class="rungs" reversed>${rows.reverse()}</ol>`;
}
