// Stepping through a game's hands, with every card face up.

import { NotYet, useAsking } from "../connection/asking.js";
import { spoken } from "../language/card-names.js";
import { narrateAmong } from "../language/narration.js";
import { say } from "../language/say.js";
import { row } from "../shared/card.js";
import { icon } from "../shared/icons.js";
import { html, onValue, useLayoutEffect, useMemo, useState } from "../shared/ui.js";
import { FaceUp } from "./face-up.js";

/** @typedef {Omit<P.ReplayStep, "hands" | "melds"> & {hands: string[][], melds: P.Meld[], pile: string[]}} Position */

const CONTROLS = /** @type {const} */ ([
	{ unit: "hand", by: -1, picture: "to_start", label: "page-previous-hand", key: "PageUp" },
	{ unit: "turn", by: -1, picture: "rewind", label: "page-previous-turn", key: "Shift+ArrowLeft" },
	{ unit: "step", by: -1, picture: "back", label: "page-previous-step", key: "ArrowLeft" },
	{ unit: "step", by: 1, picture: "next", label: "page-next-step", key: "ArrowRight" },
	{ unit: "turn", by: 1, picture: "forward", label: "page-next-turn", key: "Shift+ArrowRight" },
	{ unit: "hand", by: 1, picture: "to_end", label: "page-next-hand", key: "PageDown" },
]);
/** @type {Record<string, string>} */
const UNITS = { hand: "page-hand-column", turn: "page-unit-turn", step: "page-unit-step" };

/** @param {{ask: import("./past-game.js").Ask, sheet: P.SheetPart, hand: number,
 *   chooseHand: (hand: number) => void}} props */
export function Replay({ ask, sheet, hand, chooseHand }) {
	const lines = sheet.hands;
	const { asking, positions } = usePositions(ask, hand);
	// Infinity is a hand's end, however long that turns out to be.
	const [wanted, setPlace] = useState(0);
	const end = positions.length - 1;
	const place = Math.min(wanted, end);

	/** Past either end of a hand is the hand beside it. @param {{unit: string, by: number}} control */
	function go({ unit, by }) {
		const isAtEdge = positions.length > 0 && place === (by < 0 ? 0 : end);
		if (unit !== "hand" && !isAtEdge) {
			if (positions.length > 0) setPlace(unit === "step" ? place + by : turnBeside(positions, place, by));
		} else if (lines[hand - 1 + by]) {
			chooseHand(hand + by);
			setPlace(unit !== "hand" && by < 0 ? Infinity : 0);
		} else {
			setPlace(by < 0 ? 0 : Infinity);
		}
	}
	useKeys(go);

	const line = lines[hand - 1];
	const position = positions[place];
	const notYet = html`<${NotYet}
		asking=${asking}
		working=${say("page-fetching-replay")}
		offline=${say("page-replay-when-online")}
	/>`;
	const told = (/** @type {typeof spoken | undefined} */ writeCards) =>
		position?.events.map((event) => narrateAmong(line.players, event, writeCards)).join(" ");
	const next = position?.next_card;
	const nextCard =
		next && html`<p class="next-card"><small>${say("page-next-card")}</small>${row([next])}</p>`;
	const controls = CONTROLS.map((control) => html`<${Control} control=${control} go=${go} />`);
	return html`<div class="face-up scroll" tabindex="0" role="group" aria-label=${say("page-all-cards")}>
			${position ? html`<${FaceUp} position=${position} place=${place} isOver=${place === end} sheet=${sheet} line=${line} />` : notYet}
		</div>
		<div class="told"><p aria-hidden="true">${told(undefined)}</p>${nextCard}</div>
		<p class="unseen" role="status">${told(spoken)}</p>
		<label class="place">
			${say("page-hand-of-hands", { hand, hands: lines.length })}
			<input type="range" max=${end} value=${place} onInput=${onValue((to) => setPlace(Number(to)))} />
		</label>
		<div class="steps">${controls}</div>`;
}

/** @param {{control: (typeof CONTROLS)[number], go: (control: (typeof CONTROLS)[number]) => void}} props */
function Control({ control, go }) {
	const { picture, unit, label, key } = control;
	return html`<button type="button" class=${key === "ArrowRight" ? "primary" : ""} aria-keyshortcuts=${key} onClick=${() => go(control)}>
		${icon(picture)}<small aria-hidden="true">${say(UNITS[unit])}</small><span class="unseen">${say(label)}</span>
	</button>`;
}

/** Empty until they have come. One hand is asked for at a time, so that a held key queues no requests.
 * @param {import("./past-game.js").Ask} ask @param {number} hand */
function usePositions(ask, hand) {
	const [asked, setAsked] = useState(hand);
	const asking = useAsking({ type: "replay", hand: asked }, `${asked}`, ask);
	/** @type {P.ReplayPart[]} */
	const parts = asking.replies ?? [];
	const isAnswered = parts[0]?.hand === asked || !!asking.refusal;
	useLayoutEffect(() => void (isAnswered && setAsked(hand)), [isAnswered, hand]);
	const positions = useMemo(() => filledIn(parts.flatMap((part) => part.steps)), [parts[0]]);
	return { asking, positions: parts[0]?.hand === hand ? positions : [] };
}

/** A step leaves out what it did not change. @param {P.ReplayStep[]} steps */
function filledIn(steps) {
	/** @type {Position[]} */
	const positions = [];
	for (const step of steps) {
		const before = positions[positions.length - 1];
		positions.push({
			...step,
			hands: step.hands.map((cards, seat) => cards ?? before.hands[seat]),
			melds: step.melds.map((meld, index) => meld ?? before.melds[index]),
			pile: step.pile ?? before.pile,
		});
	}
	return positions;
}

/** The nearest place that way at which the turn has just passed, or else the hand's edge.
 * @param {Position[]} positions @param {number} from @param {number} by */
function turnBeside(positions, from, by) {
	let place = from + by;
	while (positions[place + 1] && positions[place - 1]?.turn === positions[place].turn) place += by;
	return place;
}

/** @param {(control: (typeof CONTROLS)[number]) => void} go */
function useKeys(go) {
	useLayoutEffect(() => {
		/** @param {KeyboardEvent} event */
		function onKeyDown(event) {
			const pressed = event.shiftKey ? `Shift+${event.key}` : event.key;
			const control = CONTROLS.find(({ key }) => key === pressed);
			if (!control || event.altKey || event.ctrlKey || event.metaKey) return;
			event.preventDefault();
			go(control);
		}
		addEventListener("keydown", onKeyDown);
		return () => removeEventListener("keydown", onKeyDown);
	});
}
