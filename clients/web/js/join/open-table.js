// What someone with no seat can do at an unlocked table: join, ask for a seat or for theirs back, or watch.

import { useSession } from "../connection/session.js";
import { say, sayRefusal, sayServerText } from "../language/say.js";
import { avatar } from "../shared/avatar.js";
import { button, select } from "../shared/controls.js";
import { EntryScreen, NameField, Problem, useAttempt } from "../shared/entry-screen.js";
import { faceBetweenCards, freeSeat, roundTable, Sign, splash } from "../shared/scene.js";
import { html, useState } from "../shared/ui.js";
import { BeforeTheDeal } from "./before-the-deal.js";
import { absentees, hasRoom, namesakes, reclaim, seatsAtOnce, sitAsNewcomer } from "./sitting-down.js";

/** @typedef {import("./invitation.js").FormProps} FormProps */
/** @typedef {{name: string, seat: number | null, unseated?: boolean}} Newcomer */

/** Who would answer a request for a seat. @type {Record<P.Prospects["answerer"], string>} */
const ANSWERERS = {
	host: "page-ask-host",
	stand_in: "page-ask-another-player",
	soon: "page-ask-another-player",
	nobody: "page-ask-and-wait",
};

/** @param {FormProps & {table: P.Invitation, look: (name: string) => Promise<P.Invitation | P.Error>}} props */
export function OpenTable({ code, table, look, name, setName, firstProblem }) {
	const { entry } = useSession();
	const { problem, attempt } = useAttempt(firstProblem);
	const [doubt, setDoubt] = useState(/** @type {{newcomer: Newcomer, seats: P.Claimable[]} | null} */ (null));
	const [warning, setWarning] = useState(/** @type {{own: P.Claimable, outlook: P.Words} | null} */ (null));

	/** @param {Newcomer} newcomer */
	async function sitDown(newcomer, { isSurelyNew = false } = {}) {
		setDoubt(null);
		const latest = await look(newcomer.name);
		if (latest.type === "error") return;
		const seats = isSurelyNew ? [] : namesakes(latest);
		if (seats.length) {
			setDoubt({ newcomer, seats });
			return;
		}
		const isSeatGone = !hasRoom(latest) || (seatsAtOnce(table) && !seatsAtOnce(latest));
		if (isSeatGone && !newcomer.unseated) return say("page-seat-just-taken");
		return sayRefusal(await sitAsNewcomer(entry, code, latest, newcomer));
	}

	/** @param {P.Claimable} own */
	function askForSeatBack(own) {
		setDoubt(null);
		attempt(async () => {
			const latest = await look(own.label);
			// It may be about a namesake's seat.
			const outlook = latest.type === "peek" && latest.host === own.label && latest.prospects?.outlook;
			if (!outlook) return sayRefusal(await reclaim(entry, code, own));
			setWarning({ own, outlook });
		});
	}

	/** @param {P.Claimable} own */
	function askAllTheSame(own) {
		setWarning(null);
		attempt(async () => sayRefusal(await reclaim(entry, code, own)));
	}

	function watch() {
		attempt(async () => sayRefusal(await entry.enter({ type: "watch", code })));
	}

	if (warning) {
		const scene = html`<${Sign} picture=${faceBetweenCards(warning.own.face)}>
			<p role="alert">${sayServerText(warning.outlook)}</p>
		<//>`;
		const actions = [
			button(say("page-back"), () => setWarning(null)),
			button(say("page-ask-for-my-seat"), () => askAllTheSame(warning.own), "primary"),
		];
		return html`<${EntryScreen} scene=${scene} actions=${actions} />`;
	}
	if (doubt) {
		const deny = () => attempt(() => sitDown(doubt.newcomer, { isSurelyNew: true }));
		return html`<${IsThisYou} seats=${doubt.seats} own=${askForSeatBack} deny=${deny} back=${() => setDoubt(null)} />`;
	}
	const submit = (/** @type {Newcomer} */ newcomer) => attempt(() => sitDown(newcomer));
	return html`<${Offers} code=${code} table=${table} name=${name} setName=${setName} problem=${problem}
		submit=${submit} own=${askForSeatBack} watch=${watch} />`;
}

/** @param {Omit<FormProps, "firstProblem"> & {table: P.Invitation, problem: string, submit: (newcomer: Newcomer) => void,
 *   own: (seat: P.Claimable) => void, watch: () => void}} props */
function Offers({ code, table, name, setName, problem, submit, own, watch }) {
	const [chosen, setChosen] = useState(/** @type {number | null} */ (null));
	const isFree = seatsAtOnce(table);
	const isFull = !hasRoom(table);
	const mustAsk = !isFree && !isFull;
	const mayJoin = !isFull || !table.is_crowded;
	const bots = mustAsk ? table.claimable.filter(({ bot }) => bot) : [];
	const seat = bots.some((bot) => bot.seat === chosen) ? chosen : null;
	const joinUnseated = () => submit({ name, seat: null, unseated: true });
	const join = isFull ? joinUnseated : () => submit({ name, seat });
	const withNoSeat = isFull ? say("page-join-unseated") : say("page-ask-for-a-seat");
	const actions = [
		button(say("page-just-watch"), watch, mayJoin ? "" : "primary"),
		mayJoin && html`<button class="primary">${isFree ? say("page-join") : withNoSeat}</button>`,
	];
	// While seats are free, most who come are new, and the host may be away only to send the link.
	const forAbsentees = html`<${Absentees} table=${table} own=${own} />`;
	const takesFocus = isFree || (mustAsk && !absentees(table).length);
	const scene = html`<${Gathering} code=${code} table=${table} />`;
	return html`<${EntryScreen} kind="invitation" scene=${scene} actions=${actions} submit=${join}>
		${table.slow && html`<p class="aside">${say("page-invitation-is-slow")}</p>`}
		${!isFree && forAbsentees}
		${isFull && html`<p role="status">${say("page-every-seat-taken")}</p>`}
		${mustAsk && html`<p>${say(ANSWERERS[table.prospects?.answerer ?? "host"])}</p>`}
		${mayJoin && html`<${NameField} value=${name} set=${setName} takesFocus=${takesFocus} />`}
		<${Problem} words=${problem} />
		${bots.length > 1 && seatChoice(bots, seat, setChosen)}
		${mustAsk && !table.is_crowded && button(say("page-join-unseated"), joinUnseated)}
		${isFree && forAbsentees}
		<${BeforeTheDeal} />
		${!isFree && html`<${StillConnected} />`}
	<//>`;
}

/** Who is at the table. @param {{code: string, table: P.Invitation}} props */
function Gathering({ code, table }) {
	const heading = table.host
		? say("page-table-by-host", { name: table.host })
		: say("page-table-by-code", { code });
	const seated = (table.seated ?? []).map(
		({ face, seat, label }) =>
			html`<div>${avatar(face, seat)}<span class="name-tag"><bdi>${label}</bdi></span></div>`,
	);
	const free = Array.from({ length: table.free_seats }, () => html`<div>${freeSeat()}</div>`);
	return html`<h1><bdi>${table.table_name || heading}</bdi></h1>
		${roundTable([...seated, ...free], splash())}`;
}

/** @param {P.Claimable[]} bots @param {number | null} seat @param {(seat: number | null) => void} set */
function seatChoice(bots, seat, set) {
	/** @type {[number | null, string][]} */
	const botSeats = bots.map((bot) => [bot.seat, say("page-take-over-from-bot", { name: bot.label })]);
	return select(say("page-which-seat"), seat, [[null, say("page-any-seat")], ...botSeats], set);
}

/** @param {{table: P.Invitation, own: (seat: P.Claimable) => void}} props */
function Absentees({ table, own }) {
	const seats = absentees(table);
	if (!seats.length) return null;
	const buttons = seats.map(
		(seat) => html`<button type="button" class="outlined" onClick=${() => own(seat)}>
			${avatar(seat.face, seat.seat)}${say("page-i-am", { name: seat.label })}
		</button>`,
	);
	return html`<div class="absentees"><p>${say("page-had-a-seat")}</p><div class="buttons">${buttons}</div></div>`;
}

function StillConnected() {
	return html`<details class="fold">
		<summary>${say("page-seat-not-offered")}</summary>
		<p class="aside">${say("page-seat-open-elsewhere")}</p>
	</details>`;
}

/** @param {{seats: P.Claimable[], own: (seat: P.Claimable) => void, deny: () => void, back: () => void}} props */
function IsThisYou({ seats, own, deny, back }) {
	const scene = html`<${Sign} heading=${say("page-is-this-you")} picture=${faceBetweenCards(seats[0].face)}>
		<p role="alert">${say("page-namesake-is-away")}</p>
	<//>`;
	const confirmation = (/** @type {P.Claimable} */ seat, /** @type {string} */ kind) =>
		button(say("page-yes-i-am", { name: seat.label }), () => own(seat), kind);
	const [first, ...others] = seats;
	return html`<${EntryScreen} scene=${scene} actions=${[button(say("page-back"), back), confirmation(first, "primary")]}>
		${others.map((seat) => confirmation(seat, "outlined"))}
		${button(say("page-someone-else"), deny)}
	<//>`;
}
