// Today's deal, on the first screen.

import { useAsking } from "../connection/asking.js";
import { useSession } from "../connection/session.js";
import { tile } from "../home/tiles.js";
import { dayInUtc, monthInUtc } from "../language/dates.js";
import { figure } from "../language/points.js";
import { say } from "../language/say.js";
import { cardBack } from "../shared/card.js";
import { icon } from "../shared/icons.js";
import { html } from "../shared/ui.js";
import { goToPractice } from "./going.js";

export const DAY_SECONDS = 24 * 3600;
const MOST_TICKS = 4;

export function TodayTile() {
	const session = useSession();
	const person = session.people.current?.id;
	const ownDay = Math.floor(Date.now() / 1000 / DAY_SECONDS);
	/** @type {P.Today | undefined} */
	const today = useAsking({ type: "today", person }, `${person} ${ownDay}`).replies?.[0];
	const line = html`${sayHowItStands(today)}${today && html`<${Streak} today=${today} />`}`;
	const go = () => session.checkOnline() && goToPractice("today");
	return tile(calendar(today?.day ?? ownDay), say("page-today"), line, go, "today");
}

/** @param {P.Today} [today] */
function sayHowItStands(today) {
	const best = today?.friends[0];
	if (typeof today?.points === "number") return say("page-you-made", { points: figure(today.points) });
	if (today?.code) return say("page-today-waiting");
	return best
		? say("page-today-beat", { name: best.name, points: figure(best.points) })
		: say("page-today-line");
}

/** For a `splash`. @param {number} day */
export function calendar(day) {
	const time = day * DAY_SECONDS;
	const leaf = html`<span class="card calendar" role="img" aria-label=${dayInUtc(time)}>
		<i data-words=${monthInUtc(time)} /><b>${new Date(1000 * time).getUTCDate()}</b>
	</span>`;
	return [cardBack(), leaf, cardBack()];
}

/** @param {{today: P.Today}} props */
export function Streak({ today: { streak, points } }) {
	if (!streak) return null;
	const ticks = Array.from({ length: Math.min(streak, MOST_TICKS) }, () => icon("tick"));
	return html`<span class="streak">
		<span>${ticks}${points === null && html`<i />`}</span>${say("page-days-in-a-row", { days: streak })}
	</span>`;
}
