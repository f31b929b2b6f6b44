// What someone with no seat can do at an unlocked table: join, ask for a seat or for theirs back, or watch.

import { useSession } from "../connection/session.js";
import { say, sayRefusal, sayServerText } from "../language/say.js";
import { EntryScreen, NameField, Problem, useAttempt } from "../shared/entry-screen.js";
import { button, html, onSubmit, select, useState } from "../shared/ui.js";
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
		return html`<${EntryScreen}>
			<p role="alert">${sayServerText(warning.outlook)}</p>
			${button(say("page-ask-for-my-seat"), () => askAllTheSame(warning.own), "primary")}
			${button(say("page-back"), () => setWarning(null))}
		<//>`;
	}
	if (doubt) {
		const deny = () => attempt(() => sitDown(doubt.newcomer, { isSurelyNew: true }));
		return html`<${IsThisYou} seats=${doubt.seats} own=${askForSeatBack} deny=${deny} back=${() => setDoubt(null)} />`;
	}
	const submit = (/** @type {Newcomer} */ newcomer) => attempt(() => sitDown(newcomer));
	const forNewcomers = html`<${Newcomers} key="new" table=${table} name=${name} setName=${setName} submit=${submit} />`;
	const forAbsentees = html`<${Absentees} key="away" table=${table} own=${askForSeatBack} />`;
	// While seats are free, most who come are new, and the host may be away only to send the link.
	const offers = seatsAtOnce(table) ? [forNewcomers, forAbsentees] : [forAbsentees, forNewcomers];
	const heading = table.host
		? say("page-table-by-host", { name: table.host })
		: say("page-table-by-code", { code });
	return html`<${EntryScreen}>
		<h2><bdi>${table.table_name || heading}</bdi></h2>
		${table.slow && html`<p class="aside">${say("page-invitation-is-slow")}</p>`}
		<${Problem} words=${problem} />
		${offers}
		${button(say("page-just-watch"), watch)}
		${!seatsAtOnce(table) && html`<${StillConnected} />`}
	<//>`;
}

/** @param {{table: P.Invitation, name: string, setName: FormProps["setName"], submit: (newcomer: Newcomer) => void}} props */
function Newcomers({ table, name, setName, submit }) {
	const [chosen, setChosen] = useState(/** @type {number | null} */ (null));
	const joinUnseated = () => submit({ name, seat: null, unseated: true });
	if (!hasRoom(table)) {
		return html`<p role="status">${say("page-every-seat-taken")}</p>
			${!table.is_crowded && html`<${UnseatedForm} name=${name} setName=${setName} submit=${joinUnseated} />`}`;
	}
	const mustAsk = !seatsAtOnce(table);
	const comesFirst = !mustAsk || !absentees(table).length;
	const bots = mustAsk ? table.claimable.filter(({ bot }) => bot) : [];
	const seat = bots.some((bot) => bot.seat === chosen) ? chosen : null;
	/** @type {[number | null, string][]} */
	const botSeats = bots.map((bot) => [bot.seat, say("page-take-over-from-bot", { name: bot.label })]);
	const seatChoice = select(
		say("page-which-seat"),
		seat,
		[[null, say("page-any-seat")], ...botSeats],
		setChosen,
	);
	return html`<form onSubmit=${onSubmit(() => submit({ name, seat }))}>
		${mustAsk && html`<p>${say(ANSWERERS[table.prospects?.answerer ?? "host"])}</p>`}
		<${NameField} value=${name} set=${setName} takesFocus=${comesFirst} />
		${bots.length > 1 && seatChoice}
		<button class=${comesFirst ? "primary" : ""}>${mustAsk ? say("page-ask-for-a-seat") : say("page-join")}</button>
		${mustAsk && !table.is_crowded && button(say("page-join-unseated"), joinUnseated)}
	</form>`;
}

/** @param {{name: string, setName: FormProps["setName"], submit: () => void}} props */
function UnseatedForm({ name, setName, submit }) {
	return html`<form onSubmit=${onSubmit(submit)}>
		<${NameField} value=${name} set=${setName} takesFocus=${false} />
		<button>${say("page-join-unseated")}</button>
	</form>`;
}

/** @param {{table: P.Invitation, own: (seat: P.Claimable) => void}} props */
function Absentees({ table, own }) {
	const seats = absentees(table);
	if (!seats.length) return null;
	const kind = seatsAtOnce(table) ? "" : "primary";
	return html`<div class="absentees">
		<p>${say("page-had-a-seat")}</p>
		${seats.map((seat) => button(say("page-i-am", { name: seat.label }), () => own(seat), kind))}
	</div>`;
}

function StillConnected() {
	return html`<details>
		<summary>${say("page-seat-not-offered")}</summary>
		<p class="aside">${say("page-seat-open-elsewhere")}</p>
	</details>`;
}

/** @param {{seats: P.Claimable[], own: (seat: P.Claimable) => void, deny: () => void, back: () => void}} props */
function IsThisYou({ seats, own, deny, back }) {
	return html`<${EntryScreen}>
		<h2>${say("page-is-this-you")}</h2>
		<p role="alert">${say("page-namesake-is-away")}</p>
		${seats.map((seat) => button(say("page-yes-i-am", { name: seat.label }), () => own(seat), "primary"))}
		${button(say("page-someone-else"), deny)}
		${button(say("page-back"), back)}
	<//>`;
}
