// How a day's deal has gone: the scores, and a few lines about it to send to someone.

import { useAsking } from "../connection/asking.js";
import { useSession } from "../connection/session.js";
import { charactersOf } from "../ladder/rungs.js";
import { levelLabel } from "../language/bot-levels.js";
import { dayInUtc, timeOfDay } from "../language/dates.js";
import { withDots } from "../language/lists.js";
import { signed } from "../language/points.js";
import { say } from "../language/say.js";
import { copySelected } from "../lobby/share.js";
import { avatar } from "../shared/avatar.js";
import { button, picturedButton } from "../shared/controls.js";
import { Layer } from "../shared/layer.js";
import { classes, html, useElement, useState } from "../shared/ui.js";
import { reachableDeal } from "./play-my-deal.js";
import { DAY_SECONDS, Streak } from "./today-tile.js";

/** @typedef {P.Today & {isExpertPlaying: boolean}} Day */

/** The marks that keep names apart from a sentence. Some apps show them as boxes. */
const ISOLATES = /[\u2066-\u2069]/g;

/** The expert's score comes second, and only for someone who has one to put beside it.
 * @param {string | undefined} person @param {number | null} day
 * @param {number | null} [points] To stand in where the server keeps none, as with cookies blocked.
 * @returns {Day | undefined} */
export function useDay(person, day, points = null) {
	const { connection } = useSession();
	/** @type {P.Today | undefined} */
	const known = useAsking({ type: "today", person, day }, person).replies?.[0];
	const own = known?.points ?? points;
	const isWanted = !!known && own !== null && known.expert === null;
	const ask = async (/** @type {P.Request} */ request) => (isWanted ? connection.ask(request) : []);
	const { replies, refusal } = useAsking({ type: "today", day: known?.day, wait: true }, `${isWanted}`, ask);
	const expert = known?.expert ?? replies?.[0].expert ?? null;
	return known && { ...known, points: own, expert, isExpertPlaying: isWanted && !replies && !refusal };
}

/** @param {{today: Day, face?: string}} props */
export function DaysScores({ today, face }) {
	const { points, expert, friends, isExpertPlaying } = today;
	const [master] = charactersOf(useSession().catalogue, "expert");
	const expertsRow = { name: levelLabel("expert"), face: master?.face, points: expert };
	const ownRow = { name: say("page-result-you"), face, points, isOwn: true };
	/** @type {{name: string, face?: string, points: number | null, isOwn?: boolean}[]} */
	const rows = [...friends];
	if (points !== null) rows.unshift(ownRow, ...(expert !== null || isExpertPlaying ? [expertsRow] : []));
	rows.sort((one, other) => (other.points ?? -Infinity) - (one.points ?? -Infinity));
	const lines = rows.map(
		(row) => html`<li class=${classes(row.isOwn && "paper")}>
			${avatar(row.face)}<bdi>${row.name}</bdi>
			${row.points === null ? html`<small>${say("page-expert-playing")}</small>` : html`<b>${signed(row.points)}</b>`}
		</li>`,
	);
	return html`${rows.length > 0 && html`<ol class="days-scores" aria-live="polite">${lines}</ol>`}
		<p class="days-notes">
			<${Streak} today=${today} />
			${points !== null && say("page-today-next", { time: timeOfDay((today.day + 1) * DAY_SECONDS) })}
		</p>`;
}

/** @param {{today: Day}} props */
export function ShareDay({ today }) {
	const [isOpen, setOpen] = useState(false);
	const layer = html`<${Layer} title=${say("page-share")} kind="brief" close=${() => setOpen(false)}>
		<${TextToShare} today=${today} />
	<//>`;
	return html`${picturedButton("share", say("page-share"), () => setOpen(true), "primary")}${isOpen && layer}`;
}

/** It has scores, and no cards. @param {{today: Day}} props */
function TextToShare({ today: { day, points, expert, streak } }) {
	const session = useSession();
	const field = useElement();
	const link = useAsking({ type: "peek_deal", secret: "today" }).replies?.[0];
	const lines = [
		withDots([say("page-title"), say("page-today"), dayInUtc(day * DAY_SECONDS)]),
		`🃏 ${say("page-i-made", { points: signed(points ?? 0) })}`,
		expert !== null && `🦈 ${say("page-expert-made", { points: signed(expert) })}`,
		streak > 1 && `🔥 ${say("page-days-in-a-row", { days: streak })}`,
		reachableDeal(link ?? { secret: "today" }),
	];
	const whole = lines.filter(Boolean).join("\n");
	const text = document.dir === "rtl" ? whole : whole.replace(ISOLATES, "");

	async function copy() {
		field.current.select();
		if (await copySelected(text)) session.tell(say("page-copied"));
	}

	const canShare = "share" in navigator;
	const send = () => navigator.share({ text }).catch(() => {});
	return html`<textarea ref=${field} class="text-to-share" readonly rows="6" aria-label=${say("page-result")} value=${text} />
		<footer>
			${button(say("page-copy"), copy, canShare ? "" : "primary")}${canShare && button(say("page-share"), send, "primary")}
		</footer>`;
}
