// Notices of seats that are asked for, are promised, or have changed hands.

import { linkTo } from "../connection/links.js";
import { useRoom } from "../connection/session.js";
import { button, html } from "../shared/ui.js";
import { nameOf } from "../shared/words.js";
import { Notice, RequestButton } from "./notice.js";

/** Only for the wording: "Bo asks for Bo’s seat" reads badly. @param {P.RoomView} room @param {P.ClaimView} claim */
function isNamesake(room, { name, seat }) {
	const holder = room.seats[seat];
	if (!holder || holder.bot) return false;
	return holder.name.localeCompare(name, "en", { sensitivity: "accent" }) === 0;
}

/** @param {P.Promise} promise */
const isOwnSeat = ({ kind }) => kind === "reclaimed" || kind === "returned";

/** A seat changes person at the next deal or, once the game is over, at the rematch. @param {P.GameView | null} game */
const awaitsRematch = (game) => game?.phase === "game_over";

/** For someone who watches: the seat that they are about to have, or the way to one. */
export function NextSeat() {
	const { you, nextSeat } = useRoom();
	if (you) return null;
	return nextSeat === null ? html`<${SeatOnOffer} />` : html`<${AwaitedSeat} seat=${nextSeat} />`;
}

function SeatOnOffer() {
	const { room } = useRoom();
	const isFree = room.seats.includes(null);
	const isPromised = (/** @type {number} */ seat) => room.promised.some((promise) => promise.seat === seat);
	const isUnused = room.seats.some((player, seat) => (player?.bot || player?.left) && !isPromised(seat));
	if (!isFree && !isUnused) return null;
	const goToInvitation = () => location.replace(linkTo(room.code));
	return html`<${Notice} words=${isFree ? "A seat is free." : "You could take over from a bot."}>
		${button(isFree ? "Sit down" : "Ask to play", goToInvitation, "small")}
	<//>`;
}

/** @param {{seat: number}} props */
function AwaitedSeat({ seat }) {
	const { session, room, game } = useRoom();
	const promise = room.promised.find((promise) => promise.seat === seat);
	const news = promiseToYou(promise, nameOf(room, seat), awaitsRematch(game));

	function giveUp() {
		if (confirm("Give up the seat, and leave?")) session.entry.leave();
	}

	const words = html`<b>${news}</b> Until then you are watching.`;
	return html`<${Notice} words=${words}>${button("Give it up", giveUp, "small")}<//>`;
}

/** @param {P.Promise | undefined} promise @param {string} holder @param {boolean} atRematch */
function promiseToYou(promise, holder, atRematch) {
	if (promise && isOwnSeat(promise)) {
		return atRematch
			? "You have your seat back from the rematch."
			: "You have your seat back from the next deal.";
	}
	if (promise?.kind === "lent") {
		return atRematch
			? `${holder}’s seat is lent to you from the rematch.`
			: `${holder}’s seat is lent to you from the next deal.`;
	}
	return atRematch
		? `${holder}’s seat is yours from the rematch.`
		: `${holder}’s seat is yours from the next deal.`;
}

/** @param {P.Promise} promise @param {string} holder @param {boolean} atRematch */
function promiseToAnother(promise, holder, atRematch) {
	const { name } = promise;
	if (isOwnSeat(promise)) {
		return atRematch
			? `${name} has their seat back from the rematch.`
			: `${name} has their seat back from the next deal.`;
	}
	if (promise.kind === "lent") {
		return atRematch
			? `${name} borrows ${holder}’s seat from the rematch.`
			: `${name} borrows ${holder}’s seat from the next deal.`;
	}
	return atRematch
		? `${name} has ${holder}’s seat from the rematch.`
		: `${name} has ${holder}’s seat from the next deal.`;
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
	const sentences = [asking];
	if (wait) sentences.push(`As ${nameOf(room, wait.seat)} has not answered, you may.`);
	const isOnlyLent = (wait || room.stand_in) && !room.seats[claim.seat]?.bot;
	if (isOnlyLent) sentences.push("You can only lend it, until its owner is back.");
	const words = sentences.join(" ");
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
	const words = promiseToAnother(promise, nameOf(room, promise.seat), awaitsRematch(game));
	// To take back a promised seat is to remove someone, and an owner needs no promise.
	if (!can("remove") || promise.kind === "returned") return html`<${Notice} words=${words} />`;
	const request = { type: "answer", claim: promise.id, allow: false };
	const question = `Take back the seat that ${promise.name} was promised?`;
	return html`<${Notice} words=${words}>
		<${RequestButton} label="Take back" request=${request} question=${question} />
	<//>`;
}
