// Outside a room: the first screen, an invitation, and why one is not let in.

import { load, randomHex, save, savedSeats, saveSeat } from "../connection/storage.js";
import { face } from "../shared/card.js";
import { button, html, onSubmit, onValue, useEffect, useState } from "../shared/ui.js";

/** @typedef {import("../connection/session.js").Session} Session */

/** @param {unknown} content */
export const door = (content) =>
	html`<main class="door"><div class="splash">${["7H", "QS", "AD"].map(face)}</div><h1>Rummy 500</h1>
		<div class="panel">${content}</div></main>`;

/** @param {string} label @param {string} value @param {(value: string) => void} set */
const field = (label, value, set, kind = "given-name") =>
	html`<label class="field"><span>${label}</span><input ref=${(/** @type {any} */ input) => input?.value || input?.focus()}
		required maxlength="300" autocomplete=${kind} autocapitalize=${kind === "off" ? "characters" : "words"} spellcheck=${false}
		value=${value} onInput=${onValue(set)} /></label>`;

/** @param {{session: Session}} props */
export function Home({ session }) {
	const [form, setForm] = useState(location.hash === "#new" ? "start" : "");
	const [name, setName] = useState(load("name", ""));
	const [code, setCode] = useState("");
	// One key for this visit, so that a double tap opens one table.
	const [key] = useState(randomHex);
	/** @param {string} name @param {number} seats */
	async function create(name, seats) {
		const refusal = await session.entry.enter({ type: "create", name, seats, key });
		if (refusal) session.tell(refusal.message);
		return !refusal;
	}
	const playBots = async () =>
		(await create(name || "Player", 3)) && session.connection.ask({ type: "start" });
	const start = async () => (await create(name, 4)) && save("name", name);
	function join() {
		const typed = (code.match(/\/r\/(\w+)/i)?.[1] ?? code).replace(/[^a-z0-9]/gi, "");
		location.href = new URL(`r/${typed.toUpperCase()}`, document.baseURI).href;
	}
	if (form) {
		return door(html`<form onSubmit=${onSubmit(form === "start" ? start : join)}>
			${form === "start" ? field("Your name", name, setName) : field("Table code or link", code, setCode, "off")}
			<button class="primary">${form === "start" ? "Start a table" : "Join"}</button>${button("Back", () => setForm(""))}
		</form>`);
	}
	const seats = savedSeats()
		.sort((a, b) => +a.over - +b.over)
		.map(
			({ code, players, over, at }) => html`<a class="button saved" href="r/${code}"><bdi>${players}</bdi>
			<small>${over ? "Finished" : "Resume"} · ${code} · ${new Date(at).toLocaleDateString()}</small></a>`,
		);
	return door([
		button("Play against bots", playBots, "primary"),
		button("Start a table", () => setForm("start")),
		button("Join with a code", () => setForm("join")),
		seats.length > 0 && html`<h2>Your games</h2>${seats}`,
	]);
}

/** @param {{session: Session, code: string}} props */
export function Invitation({ session, code }) {
	const [name, setName] = useState(load("name", ""));
	const [found, setFound] = useState(/** @type {P.Reply | null} */ (null));
	const [seat, setSeat] = useState(-1);
	const look = async () => setFound((await session.connection.ask({ type: "peek", code }))[0]);
	useEffect(() => {
		(async () => {
			const saved = savedSeats().find((held) => held.code === code)?.token;
			const moved = location.hash.slice(1);
			history.replaceState(null, "", location.pathname);
			for (const token of [moved !== "watch" && moved, saved]) {
				const refusal = token && (await session.entry.enter({ type: "resume", code, token }));
				if (token && !refusal) return;
				if (refusal && refusal.code === "bad_token") session.tell("That seat is no longer yours.");
				if (refusal && refusal.code === "bad_token" && token === saved) saveSeat(code, null);
			}
			if (moved !== "watch" || (await session.entry.enter({ type: "watch", code }))) look();
		})();
	}, []);

	if (!found) return door(html`<p role="status">Finding the table…</p>`);
	if (found.type === "error" && found.code !== "room_locked") {
		const why =
			found.code === "no_such_room" ? "This link has expired, or its code is wrong." : found.message;
		return door(
			html`<p role="alert">${why}</p><a class="button primary" href="./#new">Start a new table</a><a class="button" href=".">Home</a>`,
		);
	}
	const table = found.type === "peek" ? found : null;
	const canJoin = !!table?.free_seats && seat < 0;
	/** @param {P.Request} request */
	async function enter(request) {
		const refusal = await session.entry.enter(request);
		if (refusal) session.tell(refusal.message);
		if (refusal) look();
	}
	function sitDown() {
		// The key is stored first, so that a reload before the answer finds the same seat.
		const key = load(`key ${code}`, randomHex());
		save(`key ${code}`, key);
		save("name", name);
		enter(
			canJoin
				? { type: "join", code, name, key }
				: { type: "claim", code, name, key, seat: seat < 0 ? null : seat, watch: true },
		);
	}
	const claimable = table?.claimable.filter(({ bot }) => !bot || !table.free_seats) ?? [];
	const why = table
		? "No seat is free, but the host can give you one."
		: "This table is locked. If you were playing, give the same name to ask for your seat back.";
	return door(html`<form onSubmit=${onSubmit(sitDown)}>
		<h2>${table?.host ? `${table.host}’s table` : `Table ${code}`}</h2>
		${
			table && !table.free_seats && !claimable.length
				? html`<p>Every seat is taken.</p>`
				: html`
			${!table?.free_seats && html`<p>${why}</p>`}${field("Your name", name, setName)}
			<button class="primary">${canJoin ? "Join" : "Ask for a seat"}</button>`
		}
		${
			claimable.length > 0 &&
			html`<details><summary>${table?.free_seats ? "I already had a seat" : "Choose the seat"}</summary>${claimable.map(
				(
					held,
				) => html`<label class="toggle"><input type="radio" name="seat" onChange=${() => setSeat(held.seat)} />
				${held.bot ? `Take over from ${held.label}, a bot` : `I am ${held.label}`}</label>`,
			)}</details>`
		}
		${table && button("Just watch", () => enter({ type: "watch", code }))}
	</form>`);
}

/** @param {P.Error | P.Goodbye | P.Waiting} reason */
export const outside = ({ type, message }) =>
	door(html`<p role="status">${message}</p>
		${type === "waiting" ? html`<p>Waiting for an answer…</p>` : button("Back to this table", () => location.reload())}
		<a class="button" href=".">Home</a>`);
