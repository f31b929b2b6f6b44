// Cards fly from where they were to where they are, so that one can follow what others did.

/** @typedef {Map<string, {card: Element, box: DOMRect}>} Places */

const ZONES = ["hand", "pile", "melds"];
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** A copy of a card, floating over the page. @param {Element} card */
export function ghostOf(card, box = card.getBoundingClientRect()) {
	const ghost = document.createElement("div");
	ghost.className = "ghost";
	ghost.style.cssText = `left: ${box.left}px; top: ${box.top}px; --card: ${box.width}px`;
	ghost.append(card.cloneNode(true));
	return document.body.appendChild(ghost);
}

/** Where each card is now. Call it before the table is drawn again. @returns {Places} */
export function notePlaces() {
	const places = new Map();
	for (const zone of ZONES) {
		for (const slot of document.querySelectorAll(`.${zone} [data-card]`)) {
			const card = /** @type {Element} */ (slot.querySelector(".card"));
			const name = slot.getAttribute("data-card")?.slice(0, 2);
			places.set(`${zone} ${name}`, { card: card.cloneNode(true), box: card.getBoundingClientRect() });
		}
	}
	return places;
}

/** @param {P.Event[]} events @param {number | undefined} mySeat @param {Places} before */
export function animate(events, mySeat, before) {
	if (calm.matches || document.hidden) return;
	let delay = 0;
	for (const event of events) {
		if (!("seat" in event)) continue;
		const player = document.querySelector(`[data-seat="${event.seat}"]`);
		const stock = document.querySelector(".stock .card");
		const isMine = event.seat === mySeat;
		const cards = "cards" in event ? event.cards : "card" in event ? [event.card] : [];
		for (const card of cards) {
			const [from, to] =
				event.type === "drew" || event.type === "took"
					? ["pile", "hand"]
					: [
							"hand",
							event.type === "discarded"
								? "pile"
								: `melds [data-drop="meld ${"meld" in event && event.meld}"]`,
						];
			const was = event.type === "drew" ? null : before.get(`${from} ${card?.slice(0, 2)}`);
			const slots =
				isMine || to !== "hand" ? document.querySelectorAll(`.${to} [data-card="${card}"] .card`) : [];
			const landed = [...slots].at(-1);
			landed?.closest(".meld")?.scrollIntoView({ block: "nearest" });
			const origin = from === "hand" && !isMine ? null : was?.box;
			const start = origin ?? (event.type === "drew" ? stock : player)?.getBoundingClientRect();
			const end = (landed ?? player)?.getBoundingClientRect();
			const look = landed ?? was?.card ?? stock;
			if (look && start && end) fly(look, start, end, landed, delay);
			delay = Math.min(delay + 40, 300);
		}
	}
}

/** @param {Element} look @param {DOMRect} from @param {DOMRect} to @param {Element | undefined} landed @param {number} delay */
function fly(look, from, to, landed, delay) {
	const ghost = ghostOf(look, landed ? to : from);
	const x = to.x + to.width / 2 - from.x - from.width / 2;
	const y = to.y + to.height / 2 - from.y - from.height / 2;
	const frames = landed
		? { transform: [`translate(${-x}px, ${-y}px)`, "none"] }
		: { transform: ["none", `translate(${x}px, ${y}px) scale(.5)`], opacity: [1, 1, 0] };
	const duration = 450;
	ghost.animate(frames, { duration, delay, easing: "ease-in-out", fill: "both" }).onfinish = () =>
		ghost.remove();
	landed?.animate({ opacity: [0, 0] }, duration + delay);
}
