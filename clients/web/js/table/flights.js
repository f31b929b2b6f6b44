// Which cards an event moves, from where on the page and to where.

/**
 * @typedef {{look: Element, box: DOMRect}} Place A card as it lay.
 * @typedef {Map<string, Place>} Places By zone and card, as in "hand 7H".
 * @typedef {{look?: Element | null, from?: DOMRect, to?: DOMRect, landed?: Element}} Flight
 *   `landed` is the card at the end, unless it goes into a hand that is face down.
 */

/** A few backs stand for each of the others' hands. */
const BACKS_DEALT = 3;

/** Where a card would be if it were not tilted. @param {Element} card */
export function boxOf(card) {
	const tilted = card.getBoundingClientRect();
	const { offsetWidth: width, offsetHeight: height } = /** @type {HTMLElement} */ (card);
	return new DOMRect(
		tilted.x + (tilted.width - width) / 2,
		tilted.y + (tilted.height - height) / 2,
		width,
		height,
	);
}

/** Where each card is now. Call it before the table is drawn again. @param {Element | null} [table] @returns {Places} */
export function notePlaces(table) {
	const places = new Map();
	if (!table) return places;
	for (const zone of ["hand", "pile"]) {
		const slots = table.querySelectorAll(`.${zone} [data-card]`);
		// Of twins, the selected one is about to move, so it is noted last.
		const selected = table.querySelectorAll(`.${zone} [aria-pressed="true"]`);
		for (const slot of [...slots, ...selected]) {
			const card = /** @type {Element} */ (slot.querySelector(".card"));
			places.set(`${zone} ${slot.getAttribute("data-card")}`, {
				look: card.cloneNode(true),
				box: boxOf(card),
			});
		}
	}
	return places;
}

/** The table as it is now drawn, and as it was. */
export class Scene {
	/** @param {HTMLElement} table @param {Places} before */
	constructor(table, before) {
		this.table = table;
		this.before = before;
		/** A dialog lies above all else, so a replay's cards fly within it. */
		this.layer = table.closest("dialog") ?? document.body;
	}

	/** @param {P.Event[]} news */
	showChangedMeld(news) {
		const change = news.findLast((event) => "meld" in event);
		if (change)
			this.table.querySelector(`[data-meld="${change.meld}"]`)?.scrollIntoView({ block: "nearest" });
	}

	/** @param {P.Event} event @returns {Flight[]} */
	flightsOf(event) {
		if (event.type === "dealt") return this.#deal(event);
		if (!("cards" in event || "card" in event)) return [];
		const cards = "cards" in event ? event.cards : [event.card];
		if (event.type === "drew") return [this.#intoHand(event.seat, event.card, this.#stock())];
		if (event.type === "took")
			return cards.map((card) => this.#intoHand(event.seat, card, this.before.get(`pile ${card}`)));
		const zone = "meld" in event ? `[data-meld="${event.meld}"]` : ".pile";
		return cards.map((card) => this.#outOfHand(event.seat, card, zone));
	}

	/** Round and round the table, from the dealer. @param {P.Dealt} event @returns {Flight[]} */
	#deal({ dealer, upcard }) {
		const from = this.#hand(dealer);
		const seats = this.table.querySelectorAll(".seat").length;
		const own = [...this.table.querySelectorAll(".hand .card")];
		const back = this.#stock()?.look;
		/** @type {(Flight & {when: number})[]} */
		const flights = own.map((card, at) => ({
			look: card,
			from,
			to: boxOf(card),
			landed: card,
			when: at / own.length,
		}));
		for (let seat = 0; seat < seats; seat++) {
			for (let round = 0; round < BACKS_DEALT && !this.#isOwn(seat); round++) {
				const when = (round + ((seat - dealer - 1 + seats) % seats) / seats) / BACKS_DEALT;
				flights.push({ look: back, from, to: this.#hand(seat), when });
			}
		}
		return [...flights.sort((a, b) => a.when - b.when), this.#outOfHand(dealer, upcard, ".pile")];
	}

	/** @param {number} seat @param {string | null} card @param {Place | undefined} source @returns {Flight} */
	#intoHand(seat, card, source) {
		const landed = this.#isOwn(seat) ? this.#cardIn(".hand", card) : undefined;
		const to = landed ? boxOf(landed) : this.#hand(seat);
		return { look: landed ?? source?.look, from: source?.box, to, landed };
	}

	/** @param {number} seat @param {string | null} card @param {string} zone @returns {Flight} */
	#outOfHand(seat, card, zone) {
		const source = this.#isOwn(seat) ? this.before.get(`hand ${card?.slice(0, 2)}`) : undefined;
		const landed = this.#cardIn(zone, card);
		return { look: landed, from: source?.box ?? this.#hand(seat), to: landed && boxOf(landed), landed };
	}

	/** @param {number} seat */
	#isOwn(seat) {
		return !!this.table.querySelector(`.own[data-seat="${seat}"]`);
	}

	/** A card's worth of space at a seat's face. @param {number} seat */
	#hand(seat) {
		const face = this.table.querySelector(`[data-seat="${seat}"] .avatar`)?.getBoundingClientRect();
		return face && new DOMRect(face.x + face.width * 0.15, face.y, face.width * 0.7, face.height);
	}

	#stock() {
		const card = this.table.querySelector(".stock .card");
		const look = Object.assign(document.createElement("span"), { className: "card back" });
		return card ? { look, box: boxOf(card) } : undefined;
	}

	/** Of twins, the last is the one that has just come. @param {string} zone @param {string | null} card */
	#cardIn(zone, card) {
		return [...this.table.querySelectorAll(`${zone} [data-card="${card}"] .card`)].at(-1);
	}
}
