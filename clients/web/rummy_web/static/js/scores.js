// A hand's result, the score sheet hand by hand, and saving the record.
import { row } from "./card.js";
import { useRoom } from "./session.js";
import { button, html, useEffect, useElement, useState } from "./ui.js";
import { listed, nameOf, signed } from "./words.js";

const VERDICTS = {
	checked: "✓ Deal checked: it was fixed before play, with this device’s randomness in the shuffle.",
	unchecked: "The deal matches the server’s proof, but this device had no part in the shuffle.",
	failed: "✗ Deal check failed: the cards do not match the server’s proof.",
};

/** @param {string[]} names @param {P.Score} score @param {boolean} teams */
const tallies = (names, score, teams) =>
	html`<ul class="tallies">${score.tallies.map(
		(tally, seat) => html`<li>
			<h3><bdi>${names[seat]}</bdi><span>${teams ? "team " : ""}${signed(score.hand_scores[seat])}</span><b>${score.totals[seat]}</b></h3>
			${tally.tabled.length > 0 && html`<p><span>Played ${signed(tally.tabled_points)}</span>${row(tally.tabled)}</p>`}
			${tally.held.length > 0 && html`<p><span>Caught −${tally.held_points}</span>${row(tally.held)}</p>`}
			${tally.bonus > 0 && html`<p>Bonus for going out +${tally.bonus}</p>`}
		</li>`,
	)}</ul>`;

/** @param {import("./session.js").Session} session */
export async function saveRecord(session) {
	/** @type {P.RecordPart[] | null} */
	const parts = await session.send({ type: "record" });
	if (!parts) return;
	const record = { ...parts[0].record, hands: parts.flatMap((part) => part.record.hands) };
	const link = document.createElement("a");
	link.href = URL.createObjectURL(new Blob([JSON.stringify(record)], { type: "application/json" }));
	link.download = `rummy-${record.code}-game${record.game}.json`;
	link.click();
	setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

/** @param {{open: (page: string) => void}} props */
export function Result({ open }) {
	const { session, room, game, me, isHost } = useRoom();
	const heading = useElement();
	useEffect(() => heading.current.focus(), []);
	const names = room.seats.map((_, seat) => nameOf(room, seat));
	const winners = game.winners?.map((seat) => names[seat]);
	const verdict = winners?.length
		? `🏆 ${listed(winners)} ${winners.length > 1 ? "win" : "wins"}!`
		: "Game abandoned";
	const awaited = room.seats.flatMap((player) =>
		player && !(player.bot || player.ready || player.covered) ? player.label : [],
	);
	const wins = room.seats.flatMap((player) => (player?.wins ? `${player.label} ${player.wins}` : []));
	const next = winners
		? [
				isHost
					? button("Rematch", () => session.send({ type: "rematch" }), "primary")
					: html`<p>${nameOf(room, room.host)} can start a rematch.</p>`,
				me && button("Save the record", () => saveRecord(session)),
			]
		: me && !me.ready
			? button("Next hand", () => session.send({ type: "ready", entropy: session.entropy }), "primary")
			: [
					html`<p role="status">Waiting for ${listed(awaited)}…</p>`,
					isHost && button("Deal now", () => session.send({ type: "deal" })),
				];
	return html`<section class="result panel" aria-label="Result">
		<h2 ref=${heading} tabindex="-1">${winners ? verdict : `Hand ${game.hand} is over`}</h2>
		<div class="scroll" tabindex="0" role="group" aria-label="Scores">
			${winners && room.games > 1 && wins.length > 0 && html`<p>Games won: ${wins.join(", ")}</p>`}
			${tallies(names, /** @type {P.Score} */ (game), room.rules.teams)}
			${session.verdict && html`<p class="verdict ${session.verdict}">${VERDICTS[session.verdict]}</p>`}
		</div>
		<div class="buttons">${next}${me && button("Review", () => open("Review"))}</div>
	</section>`;
}

export function Sheet() {
	const { session, room, game } = useRoom();
	const [lines, setLines] = useState(/** @type {P.SheetLine[]} */ ([]));
	const [open, setOpen] = useState(-1);
	useEffect(() => {
		session.connection
			.ask({ type: "sheet" })
			.then((parts) => setLines(parts.flatMap((part) => (part.type === "sheet" ? part.hands : []))));
	}, [game?.tallies && game.hand]);
	const [last, shown] = [lines.at(-1), lines.at(open)];
	if (!last || !shown) return html`<p>No hand has been finished yet.</p>`;
	return html`<div class="scroll"><table>
			<tr><th>Hand</th>${last.players.map((name) => html`<th><bdi>${name}</bdi></th>`)}</tr>
			${lines.map(
				(line, at) => html`<tr><th>${button(`${line.hand}`, () => setOpen(at), "small")}</th>
				${line.score.hand_scores.map((score) => html`<td>${signed(score)}</td>`)}</tr>`,
			)}
			<tr><th>Total</th>${last.score.totals.map((total) => html`<td><b>${total}</b></td>`)}</tr>
		</table></div>
		<h3>Hand ${shown.hand}</h3>${tallies(shown.players, shown.score, room.rules.teams)}`;
}
