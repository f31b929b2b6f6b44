// Cards fly from where they were to where they are, so that one can follow what others did.
import { useLayoutEffect, useMemo } from "../shared/ui.js";

/**
 * @typedef {Map<string, {look: Element, box: DOMRect}>} Places By zone and card, as in "hand 7H".
 * @typedef {{look?: Element | null, from?: DOMRect, to?: DOMRect, landed?: Element}} Flight
 *   `landed` is the card at the end, unless it goes into someone else's hand.
 */

const FLIGHT_MS = 450;
/** So that a card has landed before a fast bot's next move, which may take it up again. */
const FAST_FLIGHTS = 0.5;
const STAGGER_MS = 40;
const LONGEST_DELAY_MS = 300;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {P.Event[]} news @param {number | undefined} ownSeat @param {boolean} isFast */
export function useMotion(news, ownSeat, isFast) {
	const before = useMemo(notePlaces, [news]);
	useLayoutEffect(() => {
		showChangedMeld(news);
		if (calm.matches || document.hidden) return;
		const flights = news.flatMap((event) => flightsOf(event, ownSeat, before));
		for (const [index, flight] of flights.entries()) {
			const delay = Math.min(index * STAGGER_MS, LONGEST_DELAY_MS);
			const scale = isFast ? FAST_FLIGHTS : 1;
			fly(flight, scale * delay, scale * FLIGHT_MS);
		}
	}, [news]);
}

/** A copy of a card, floating over the page. @param {Element} card */
export function ghostOf(card, box = card.getBoundingClientRect()) {
	const ghost = document.createElement("div");
	ghost.className = "ghost";
	ghost.style.cssText = `left: ${box.left}px; top: ${box.top}px; --card: ${box.width}px`;
	ghost.append(card.cloneNode(true));
	return document.body.appendChild(ghost);
}

/** Where each card is now. Call it before the table is drawn again. @returns {Places} */
function notePlaces() {
	const places = new Map();
	for (const zone of ["hand", "pile"]) {
		const slots = document.querySelectorAll(`.${zone} [data-card]`);
		// Of twins, the selected one is about to move, so it is noted last.
		const selected = document.querySelectorAll(`.${zone} [aria-pressed="true"]`);
		for (const slot of [...slots, ...selected]) {
			const card = /** @type {Element} */ (slot.querySelector(".card"));
			const place = { look: card.cloneNode(true), box: card.getBoundingClientRect() };
			places.set(`${zone} ${slot.getAttribute("data-card")}`, place);
		}
	}
	return places;
}

const meldSelector = (/** @type {number} */ index) => `[data-drop="meld ${index}"]`;

/** @param {P.Event[]} news */
function showChangedMeld(news) {
	const change = news.findLast((event) => "meld" in event);
	if (change) document.querySelector(meldSelector(change.meld))?.scrollIntoView({ block: "nearest" });
}

/** @param {P.Event} event @param {number | undefined} ownSeat @param {Places} before @returns {Flight[]} */
function flightsOf(event, ownSeat, before) {
	if (!("cards" in event || "card" in event)) return [];
	const isOwn = event.seat === ownSeat;
	const player = document.querySelector(`[data-seat="${event.seat}"]`)?.getBoundingClientRect();

	/** @param {string | null} card @returns {Flight} */
	function intoHand(card) {
		const source = event.type === "drew" ? topOfStock() : before.get(`pile ${card}`);
		const landed = isOwn ? cardIn(".hand", card) : undefined;
		const to = landed?.getBoundingClientRect() ?? player;
		return { look: landed ?? source?.look, from: source?.box ?? player, to, landed };
	}

	/** @param {string | null} card @returns {Flight} */
	function outOfHand(card) {
		const source = isOwn ? before.get(`hand ${card?.slice(0, 2)}`) : undefined;
		const landed = cardIn("meld" in event ? meldSelector(event.meld) : ".pile", card);
		return { look: landed, from: source?.box ?? player, to: landed?.getBoundingClientRect(), landed };
	}

	const cards = "cards" in event ? event.cards : [event.card];
	return cards.map(event.type === "drew" || event.type === "took" ? intoHand : outOfHand);
}

function topOfStock() {
	const look = document.querySelector(".stock .card");
	return look && { look, box: look.getBoundingClientRect() };
}

/** Of twins, the last is the one that has just come. @param {string} zone @param {string | null} card */
function cardIn(zone, card) {
	const copies = document.querySelectorAll(`${zone} [data-card="${card}"] .card`);
	return [...copies].at(-1);
}

/** From the middle of one box to the middle of another. @param {DOMRect} from @param {DOMRect} to */
function translation(from, to) {
	const x = to.x + to.width / 2 - (from.x + from.width / 2);
	const y = to.y + to.height / 2 - (from.y + from.height / 2);
	return `translate(${x}px, ${y}px)`;
}

/** @param {Flight} flight @param {number} delay @param {number} duration */
function fly({ look, from, to, landed }, delay, duration) {
	if (!look || !from || !to) return;
	const ghost = ghostOf(look, landed ? to : from);
	const arriving = { transform: [translation(to, from), "none"] };
	const vanishing = { transform: ["none", `${translation(from, to)} scale(.5)`], opacity: [1, 1, 0] };
	const frames = landed ? arriving : vanishing;
	const flight = ghost.animate(frames, { duration, delay, easing: "ease-in-out", fill: "both" });
	flight.onfinish = () => ghost.remove();
	// The real card stays hidden until its ghost has arrived.
	landed?.animate({ opacity: [0, 0] }, duration + delay);
}
