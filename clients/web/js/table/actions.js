// The buttons under the hand. Gold means that the move will work; the others answer with the reason.

import { useRoom } from "../connection/session.js";
import { classes, html } from "../shared/ui.js";
import { written } from "../shared/words.js";

/** @typedef {{turn: import("./turn.js").Turn}} Props */

const CALLING =
	"Call if a pile card plays with none of yours. If wrong, you can’t call until you have had a turn.";

/** @param {Props} props */
export function Actions({ turn }) {
	const { room, you, isMyTurn } = useRoom();
	const mayCall = you?.options?.call;
	const hint = html`<button type="button" class="tool" onClick=${turn.askHint}>Hint</button>`;
	return html`<div class="actions">
		${turn.isDrawing && html`<${Drawing} turn=${turn} />`}
		${turn.isPlaying && html`<${Playing} turn=${turn} />`}
		${mayCall && !isMyTurn && html`<p>${CALLING}</p>`}
		${mayCall && html`<${Call} turn=${turn} />`}
		${isMyTurn && room.hints && hint}
	</div>`;
}

/** @param {Props} props */
function Drawing({ turn }) {
	const { you } = useRoom();
	const { depth } = turn;
	const take = html`<${Action} key="take" type="take" label=${takeLabel(depth)} isLit=${depth > 0} act=${turn.take} />`;
	// Passing ends the hand for everyone, so it is not lit, and is not where the thumb expects Draw.
	if (you?.options?.pass)
		return [take, html`<${Action} type="pass" label="End the hand" act=${turn.pass} />`];
	return [html`<${Action} type="draw" label="Draw" isLit=${depth === 0} act=${turn.draw} />`, take];
}

/** @param {number} depth */
function takeLabel(depth) {
	if (depth === 0) return "Take";
	return depth === 1 ? "Take 1 card" : `Take ${depth} cards`;
}

/** Undo is there even when it can do nothing, so that Discard never moves. @param {Props} props */
function Playing({ turn }) {
	const { you } = useRoom();
	const { selected } = turn.hand;
	const canDiscard = selected.length === 1 && you?.options?.discard.includes(selected[0].card);
	const undoKind = classes("tool", !you?.options?.undo && "idle");
	return html`
		<${Action} type="meld" label="Meld" isLit=${turn.canPlay("meld")} act=${turn.meld} />
		<${LayOffOrSwap} turn=${turn} />
		<${Action} type="discard" label="Discard" isLit=${canDiscard} act=${turn.discard} />
		<${Action} type="undo" label="Undo" kind=${undoKind} act=${turn.undo} />`;
}

/** @param {Props} props */
function LayOffOrSwap({ turn }) {
	const { session } = useRoom();
	const canLayOff = turn.canPlay("lay_off");
	const isSwap = session.moves.hint?.type === "swap" || (turn.canPlay("swap") && !canLayOff);
	if (isSwap) return html`<${Action} type="swap" label="Swap" isLit act=${turn.swap} />`;
	return html`<${Action} type="lay_off" label="Lay off" isLit=${canLayOff} act=${() => turn.addTo(null)} />`;
}

/** Never gold: nobody is told whether a call would be right. @param {Props} props */
function Call({ turn }) {
	const { game } = useRoom();
	const named = turn.depth > 0 && game.pile[game.pile.length - turn.depth];
	const label = named ? `Rummy! on ${written(named)}` : "Rummy!";
	return html`<${Action} type="call" label=${label} kind="call" title=${CALLING} act=${turn.call} />`;
}

/** @param {{type: P.Move["type"], label: string, act: () => void, isLit?: boolean, kind?: string, title?: string}} props */
function Action({ type, label, act, isLit, kind, title }) {
	const { hint, pending } = useRoom().session.moves;
	const look = classes(
		kind,
		isLit && "primary",
		hint?.type === type && "hinted",
		pending?.type === type && "pending",
	);
	return html`<button type="button" class=${look} title=${title} data-once onClick=${() => act()}>${label}</button>`;
}
