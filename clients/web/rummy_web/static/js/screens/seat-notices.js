// Notices of seats that are asked for, are promised, or have changed hands.

import { useRoom } from "../connection/session.js";
import { button, html } from "../shared/ui.js";
import { nameOf } from "../shared/words.js";
import { Notice, RequestButton } from "./notice.js";

/** @param {P.GameView | null} game */
const fromWhen = (game) => (game?.phase === "game_over" ? "from the rematch" : "from the next deal");

/** Only for the wording: "Bo asks for Bo’s seat" reads badly. @param {P.RoomView} room @param {P.ClaimView} claim */
function isNamesake(room, { name, seat }) {
	const holder = room.seats[seat];
	if (!holder || holder.bot) return false;
	return holder.name.localeCompare(name, "en", { sensitivity: "accent" }) === 0;
}

/** @param {P.Promise} promise */
const isOwnSeat = ({ kind }) => kind === "reclaimed" || kind === "returned";

/** For someone who watches until they can be seated. */
export function NextSeat() {
	const { room, game, nextSeat } = useRoom();
	if (nextSeat === null) return null;
	const promise = room.promised.find(({ seat }) => seat === nextSeat);
	const seat = `${nameOf(room, nextSeat)}’s seat`;
	let news = promise?.kind === "lent" ? `${seat} is lent to you` : `${seat} is yours`;
	if (promise && isOwnSeat(promise)) news = "You have your seat back";
	const words = html`<b>${news} ${fromWhen(game)}.</b> Until then you are watching.`;
	return html`<${Notice} words=${words}>
		<${RequestButton} label="Give it up" request=${{ type: "leave" }} question="Give up the seat, and leave?" />
	<//>`;
}

/** Seats, or the hosting, that have changed hands. These stay until they are dismissed. */
export function Handovers() {
	const { session } = useRoom();
	if (!session.handovers.length) return null;
	const words = session.handovers.map(
		({ message }) => html`<span class="line" key=${message}>${message} </span>`,
	);
	const dismiss = () => session.update({ handovers: [] });
	return html`<${Notice} words=${words}>${button("OK", dismiss, "small")}<//>`;
}

export function Claims() {
	const { room } = useRoom();
	return room.claims.map((claim) => html`<${Claim} key=${claim.id} claim=${claim} />`);
}

/** @param {{claim: P.ClaimView}} props */
function Claim({ claim }) {
	const { room, overdue, can } = useRoom();
	const wait = overdue.find((wait) => wait.claim === claim.id);
	const asking = isNamesake(room, claim)
		? `Someone says they are ${claim.name}, and asks for their seat back.`
		: `${claim.name} asks for ${nameOf(room, claim.seat)}’s seat.`;
	if (!wait && !can("answer")) return html`<${Notice} words=${asking} />`;
	const words = wait ? `${asking} As ${nameOf(room, wait.seat)} has not answered, you may.` : asking;
	return html`<${Notice} words=${words}>
		<${RequestButton} label="Allow" request=${{ type: "answer", claim: claim.id, allow: true }} />
		<${RequestButton} label="Deny" request=${{ type: "answer", claim: claim.id, allow: false }} />
	<//>`;
}

export function PromisedSeats() {
	const { room, nextSeat } = useRoom();
	const toOthers = room.promised.filter((promise) => promise.seat !== nextSeat);
	return toOthers.map((promise) => html`<${PromisedSeat} key=${promise.id} promise=${promise} />`);
}

/** @param {{promise: P.Promise}} props */
function PromisedSeat({ promise }) {
	const { room, game, you, can } = useRoom();
	if (promise.seat === you?.seat) {
		return html`<${Notice} words="This seat goes back to ${promise.name} after this hand." />`;
	}
	const seat = isOwnSeat(promise) ? "their seat back" : `${nameOf(room, promise.seat)}’s seat`;
	const words = `${promise.name} ${promise.kind === "lent" ? "borrows" : "has"} ${seat} ${fromWhen(game)}.`;
	// To take back a promised seat is to remove someone, and an owner needs no promise.
	if (!can("remove") || promise.kind === "returned") return html`<${Notice} words=${words} />`;
	const request = { type: "answer", claim: promise.id, allow: false };
	const question = `Take back the seat that ${promise.name} was promised?`;
	return html`<${Notice} words=${words}>
		<${RequestButton} label="Take back" request=${request} question=${question} />
	<//>`;
}
