// Cards fly from where they were to where they are, so that one can follow what others did.
// Only copies fly: the table under them is up to date, and can be played on at once.

import { useLayoutEffect, useMemo } from "../shared/ui.js";
import { boxOf, notePlaces, Scene } from "./flights.js";

const FLIGHT_MS = 420;
/** So that a card has landed before a fast bot's next move, which may take it up again. */
const FAST_FLIGHTS = 0.5;
const STAGGER_MS = 45;
/** The last of many cards sets off within this. */
const LONGEST_DELAY_MS = 520;
export const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {{current: HTMLElement | null}} ref The board. @param {P.Event[]} news @param {boolean} isFast */
export function useMotion(ref, news, isFast) {
	// Noting where every card lies is wasted if none will fly.
	const willFly = !calm.matches && !document.hidden;
	const before = useMemo(() => notePlaces(willFly ? ref.current?.parentElement : null), [news]);
	useLayoutEffect(() => {
		const scene = new Scene(/** @type {HTMLElement} */ (ref.current?.parentElement), before);
		// By then the hand, which is drawn after the board, has been arranged.
		queueMicrotask(() => {
			scene.showChangedMeld(news);
			if (!willFly) return;
			const flights = news.flatMap((event) => scene.flightsOf(event));
			const pace = isFast ? FAST_FLIGHTS : 1;
			const stagger = Math.min(STAGGER_MS, LONGEST_DELAY_MS / flights.length);
			for (const [index, flight] of flights.entries())
				fly(flight, scene.layer, pace * stagger * index, pace * FLIGHT_MS);
		});
	}, [news]);
}

/** A copy of a card, floating over the page. @param {Element} card @param {Element} [layer] */
export function ghostOf(card, box = boxOf(card), layer = document.body) {
	const ghost = document.createElement("div");
	ghost.className = "ghost";
	ghost.style.cssText = `left: ${box.left}px; top: ${box.top}px; --card: ${box.width}px`;
	ghost.append(card.cloneNode(true));
	return layer.appendChild(ghost);
}

/** What makes something that fills one box fill another instead. @param {DOMRect} box @param {DOMRect} other */
function transformation(box, other) {
	const x = other.x + other.width / 2 - (box.x + box.width / 2);
	const y = other.y + other.height / 2 - (box.y + box.height / 2);
	return `translate(${x}px, ${y}px) scale(${other.width / box.width})`;
}

/** @param {import("./flights.js").Flight} flight @param {Element} layer @param {number} delay @param {number} duration */
function fly({ look, from, to, landed }, layer, delay, duration) {
	if (!look || !from || !to) return;
	const ghost = ghostOf(look, landed ? to : from, layer);
	const arriving = {
		transform: [`${transformation(to, from)} rotate(-14deg)`, "none"],
		opacity: [0, 1, 1, 1, 1],
	};
	const vanishing = {
		transform: ["none", `${transformation(from, to)} rotate(14deg)`],
		opacity: [1, 1, 1, 1, 0],
	};
	const easing = "cubic-bezier(0.3, 0.1, 0.2, 1)";
	const flight = ghost.animate(landed ? arriving : vanishing, { duration, delay, easing, fill: "both" });
	flight.onfinish = () => ghost.remove();
	// The real card stays hidden until its ghost has arrived.
	landed?.animate({ opacity: [0, 0] }, duration + delay);
}
