// Banners that say what the table is waiting for, and the ways past it.

import { useRoom } from "../connection/session.js";
import { dayAndTime } from "../language/dates.js";
import { say, sayAround } from "../language/say.js";
import { button } from "../shared/controls.js";
import { nameOf } from "../shared/names.js";
import { html, useTicking } from "../shared/ui.js";
import { Banner, RequestButton } from "./banner.js";

const EXTENSION_SECONDS = 60;
const MOST_SECONDS_IN_A_REQUEST = 3600;

export function Pause() {
	const { room } = useRoom();
	if (room.paused === "host") return html`<${HostsPause} />`;
	if (room.paused === "gathering") return html`<${Gathering} />`;
	return null;
}

function HostsPause() {
	const { room, overdue, can } = useRoom();
	const wait = overdue.find(({ request }) => request === "go_on");
	const words = wait ? say("page-overdue-pause", { name: nameOf(room, wait.seat) }) : say("page-host-paused");
	const goOn = html`<${RequestButton} label=${say("page-go-on")} request=${{ type: "go_on" }} />`;
	return html`<${Banner} words=${words}>${(wait || can("go_on")) && goOn}<//>`;
}

function Gathering() {
	const { room, you, nextSeat } = useRoom();
	const missing = room.seats.flatMap((player) =>
		player && !player.connected && !player.covered ? player.label : [],
	);
	const goOn = html`<${RequestButton} label=${say("page-go-on-without")} request=${{ type: "go_on" }} />`;
	return html`<${Banner} words=${say("page-gathering", { names: missing })}>
		${(you || nextSeat !== null) && goOn}
	<//>`;
}

export function Countdowns() {
	const { state } = useRoom();
	return state.countdowns.map(
		(countdown) => html`<${Countdown} key="${countdown.kind} ${countdown.seat}" countdown=${countdown} />`,
	);
}

/** @param {P.Countdown} countdown @param {{receivedAt: number}} session */
function secondsLeft(countdown, { receivedAt }) {
	const elapsed = (Date.now() - receivedAt) / 1000;
	return Math.max(0, Math.ceil(countdown.seconds - elapsed));
}

/** @param {{countdown: P.Countdown}} props */
function Clock({ countdown }) {
	const { session } = useRoom();
	useTicking(true);
	return html`<b role="timer">${say("page-clock", { seconds: secondsLeft(countdown, session) })}</b>`;
}

/** For a dialog's header, since a dialog hides the table. */
export function YourTurn() {
	const { state, isMyTurn } = useRoom();
	const countdown = state.countdowns.find(({ kind }) => kind === "turn");
	const clock = countdown && html`<${Clock} countdown=${countdown} />`;
	return html`<p class="your-turn" aria-live="polite">${isMyTurn && [html`<span>${say("page-it-is-your-turn")}</span>`, clock]}</p>`;
}

/** @param {{countdown: P.Countdown}} props */
function Countdown({ countdown }) {
	const { session, room, can } = useRoom();
	const clock = html`<${Clock} countdown=${countdown} />`;
	if (countdown.kind === "turn") {
		const words = sayAround("page-turn-countdown", "clock", clock);
		return html`<${Banner} words=${words} />`;
	}

	const player = /** @type {P.Occupant} */ (room.seats[countdown.seat]);
	function waitLonger() {
		// `extend` names a total, so that a resend adds nothing. It has to include what is still unspent.
		const unspent = Math.min(player.extra_seconds, secondsLeft(countdown, session));
		const seconds = Math.min(unspent + EXTENSION_SECONDS, MOST_SECONDS_IN_A_REQUEST);
		session.send({ type: "extend", player: player.id, seconds });
	}
	const coverRequest = { type: "cover", player: player.id };
	const cover = html`<${RequestButton} label=${say("page-cover-now")} request=${coverRequest} />`;
	const words = sayAround("page-away-countdown", "clock", clock, { name: player.label });
	return html`<${Banner} words=${words}>
		${can("extend") && button(say("page-wait-longer"), waitLonger, "small")}
		${can("cover") && cover}
	<//>`;
}

export function Deadline() {
	const { room, game, isMyTurn } = useRoom();
	if (!room.turn_due_at) return null;
	const time = dayAndTime(room.turn_due_at);
	const words = isMyTurn
		? say("page-your-deadline", { time })
		: say("page-their-deadline", { time, name: nameOf(room, game.turn) });
	return html`<${Banner} words=${words} />`;
}

export function OverdueWaits() {
	const { overdue } = useRoom();
	return overdue.map((wait) => html`<${OverdueWait} key="${wait.request} ${wait.seat}" wait=${wait} />`);
}

/** @param {{wait: P.Overdue}} props */
function OverdueWait({ wait }) {
	const { room, game } = useRoom();
	const way = wayPast(wait, room, game);
	if (!way) return null;
	return html`<${Banner} words=${way.words}>
		<${RequestButton} label=${way.label} request=${way.request} />
	<//>`;
}

/** @param {P.Overdue} wait @param {P.RoomView} room @param {P.GameView} game */
function wayPast({ request: type, seat }, room, game) {
	const name = nameOf(room, seat);
	switch (type) {
		case "cover": {
			const request = { type, player: room.seats[seat ?? -1]?.id };
			if (room.slow) {
				return { words: say("page-overdue-days", { name }), label: say("page-have-bot-play-turn"), request };
			}
			return {
				words: game.tallies ? say("page-overdue-ready", { name }) : say("page-overdue-play", { name }),
				label: say("page-have-bot-cover"),
				request,
			};
		}
		case "start":
			return {
				words: say("page-overdue-deal", { name }),
				label: say("page-deal-now"),
				request: { type },
			};
		case "rematch":
			return {
				words: say("page-overdue-rematch", { name }),
				label: say("page-rematch"),
				request: { type },
			};
		default:
			// A pause and a claim have notices of their own, which offer the way past them.
			return null;
	}
}
