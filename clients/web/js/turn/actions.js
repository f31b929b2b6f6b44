// The buttons under the hand. Gold means that the move will work; the others answer with the reason.

import { useRoom } from "../connection/session.js";
import { say } from "../language/say.js";
import { icon } from "../shared/icons.js";
import { classes, html, shrinkToFit, useElement, useFitting } from "../shared/ui.js";

/** @typedef {{turn: import("./turn.js").Turn}} Props */

/** @param {Props} props */
export function Actions({ turn }) {
	const { room, you, isMyTurn } = useRoom();
	const row = useElement();
	useFitting(row, shrinkToFit);
	const mayCall = you?.options?.call;
	const hint = html`<button type="button" class="tool" onClick=${turn.askHint}>${icon("hint")}${say("page-hint")}</button>`;
	return html`<div ref=${row} class="actions">
		${turn.isDrawing && html`<${Drawing} turn=${turn} />`}
		${turn.isPlaying && html`<${Playing} turn=${turn} />`}
		${mayCall && !isMyTurn && html`<p>${say("page-call-explained")}</p>`}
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
		return [take, html`<${Action} type="pass" label=${say("page-end-hand")} act=${turn.pass} />`];
	return [
		html`<${Action} type="draw" label=${say("page-draw")} isLit=${depth === 0} act=${turn.draw} />`,
		take,
	];
}

/** @param {number} depth */
function takeLabel(depth) {
	if (depth === 0) return say("page-take");
	return say("page-take-cards", { count: depth });
}

/** Undo is there even when it can do nothing, so that Discard never moves. @param {Props} props */
function Playing({ turn }) {
	const { you } = useRoom();
	const { selected } = turn.hand;
	const canDiscard = selected.length === 1 && you?.options?.discard.includes(selected[0].card);
	const undoKind = classes("tool", !you?.options?.undo && "idle");
	return html`
		<${Action} type="meld" label=${say("page-meld")} isLit=${turn.canPlay("meld")} act=${turn.meld} />
		<${LayOffOrSwap} turn=${turn} />
		<${Action} type="discard" label=${say("page-discard")} isLit=${canDiscard} act=${turn.discard} />
		<${Action} type="undo" label=${say("page-undo")} kind=${undoKind} act=${turn.undo} />`;
}

/** @param {Props} props */
function LayOffOrSwap({ turn }) {
	const { session } = useRoom();
	const canLayOff = turn.canPlay("lay_off");
	const isSwap = session.moves.hint?.type === "swap" || (turn.canPlay("swap") && !canLayOff);
	if (isSwap) return html`<${Action} type="swap" label=${say("page-swap")} isLit act=${turn.swap} />`;
	const layOff = () => turn.addTo(null);
	return html`<${Action} type="lay_off" label=${say("page-lay-off")} isLit=${canLayOff} act=${layOff} />`;
}

/** Never gold: nobody is told whether a call would be right. @param {Props} props */
function Call({ turn }) {
	const { game } = useRoom();
	const named = turn.depth > 0 && game.pile[game.pile.length - turn.depth];
	const label = named ? say("page-call-on", { card: named }) : say("page-call");
	const explanation = say("page-call-explained");
	return html`<${Action} type="call" label=${label} kind="call" title=${explanation} act=${turn.call} />`;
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
	return html`<button type="button" class=${look} title=${title} data-move=${type} data-once onClick=${() => act()}>${icon(type)}${label}</button>`;
}
