// What someone with no seat can do at an unlocked table: join, ask for a seat or for theirs back, or watch.

import { absentees, hasRoom, namesakes, reclaim, sitAsNewcomer } from "../connection/sitting-down.js";
import { button, html, onSubmit, select, useState } from "../shared/ui.js";
import { Door, NameField, Problem, useAttempt, useSession } from "./door.js";

/** @typedef {import("./invitation.js").FormProps} FormProps */
/** @typedef {{name: string, seat: number | null}} Newcomer */

/** Who would answer a request for a seat. @type {Record<P.Prospects["answerer"], string>} */
const ANSWERERS = {
	host: "No seat is free, but you can ask the host for one.",
	stand_in: "No seat is free, but you can ask for one. The host is away, so another player will answer.",
	soon: "No seat is free, but you can ask for one. The host is away, so another player will answer.",
	nobody: "No seat is free, and nobody is here to give you one. You can ask, and wait for someone to come.",
};

/** @param {FormProps & {table: P.Invitation, look: (name: string) => Promise<P.Invitation | P.Error>}} props */
export function OpenTable({ code, table, look, name, setName, firstProblem }) {
	const { entry } = useSession();
	const { problem, attempt } = useAttempt(firstProblem);
	const [doubt, setDoubt] = useState(/** @type {{newcomer: Newcomer, seats: P.Claimable[]} | null} */ (null));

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
		const isSeatGone = !hasRoom(latest) || (table.free_seats > 0 && !latest.free_seats);
		if (isSeatGone) return "That seat has just been taken.";
		return (await sitAsNewcomer(entry, code, latest, newcomer))?.message;
	}

	/** @param {P.Claimable} own */
	function askForSeatBack(own) {
		setDoubt(null);
		attempt(async () => (await reclaim(entry, code, own))?.message);
	}

	function watch() {
		attempt(async () => (await entry.enter({ type: "watch", code }))?.message);
	}

	if (doubt) {
		const deny = () => attempt(() => sitDown(doubt.newcomer, { isSurelyNew: true }));
		return html`<${IsThisYou} seats=${doubt.seats} own=${askForSeatBack} deny=${deny} back=${() => setDoubt(null)} />`;
	}
	const submit = (/** @type {Newcomer} */ newcomer) => attempt(() => sitDown(newcomer));
	const forNewcomers = html`<${Newcomers} key="new" table=${table} name=${name} setName=${setName} submit=${submit} />`;
	const forAbsentees = html`<${Absentees} key="away" table=${table} own=${askForSeatBack} />`;
	// While seats are free, most who come are new, and the host may be away only to send the link.
	const offers = table.free_seats ? [forNewcomers, forAbsentees] : [forAbsentees, forNewcomers];
	return html`<${Door}>
		<h2>${table.host ? `${table.host}’s table` : `Table ${code}`}</h2>
		<${Problem} words=${problem} />
		${offers}
		${button("Just watch", watch)}
		${!table.free_seats && html`<${StillConnected} />`}
	<//>`;
}

/** @param {{table: P.Invitation, name: string, setName: FormProps["setName"], submit: (newcomer: Newcomer) => void}} props */
function Newcomers({ table, name, setName, submit }) {
	const [chosen, setChosen] = useState(/** @type {number | null} */ (null));
	if (!hasRoom(table)) {
		return html`<p role="status">Every seat is taken. If one comes free, it will be offered here.</p>`;
	}
	const mustAsk = !table.free_seats;
	const comesFirst = !mustAsk || !absentees(table).length;
	const bots = mustAsk ? table.claimable.filter(({ bot }) => bot) : [];
	const seat = bots.some((bot) => bot.seat === chosen) ? chosen : null;
	/** @type {[number | null, string][]} */
	const botSeats = bots.map((bot) => [bot.seat, `Take over from ${bot.label}, a bot`]);
	return html`<form onSubmit=${onSubmit(() => submit({ name, seat }))}>
		${mustAsk && html`<p>${ANSWERERS[table.prospects?.answerer ?? "host"]}</p>`}
		<${NameField} value=${name} set=${setName} takesFocus=${comesFirst} />
		${bots.length > 1 && select("Which seat", seat, [[null, "Any"], ...botSeats], setChosen)}
		<button class=${comesFirst ? "primary" : ""}>${mustAsk ? "Ask for a seat" : "Join"}</button>
	</form>`;
}

/** @param {{table: P.Invitation, own: (seat: P.Claimable) => void}} props */
function Absentees({ table, own }) {
	const seats = absentees(table);
	if (!seats.length) return null;
	const kind = table.free_seats ? "" : "primary";
	return html`<div class="absentees">
		<p>Had a seat here? Ask for it back.</p>
		${seats.map((seat) => button(`I am ${seat.label}`, () => own(seat), kind))}
	</div>`;
}

function StillConnected() {
	return html`<details>
		<summary>My seat is not offered</summary>
		<p class="aside">
			It is still open on another device. There, choose “Move to another device” in the menu. If that device is
			off or closed, your seat will be offered here within a minute.
		</p>
	</details>`;
}

/** @param {{seats: P.Claimable[], own: (seat: P.Claimable) => void, deny: () => void, back: () => void}} props */
function IsThisYou({ seats, own, deny, back }) {
	return html`<${Door}>
		<h2>Is this you?</h2>
		<p role="alert">Someone of that name already has a seat here, and is away.</p>
		${seats.map((seat) => button(`Yes, I am ${seat.label}`, () => own(seat), "primary"))}
		${button("No, I am someone else", deny)}
		${button("Back", back)}
	<//>`;
}
