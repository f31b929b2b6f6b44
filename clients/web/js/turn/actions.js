// The buttons under the hand. The likeliest move is solid gold, and others that will work are outlined
// in it. The rest answer with the reason.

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
	const hint = html`<button type="button" class="tool" onClick=${turn.askHint}>${icon("hint")}<span>${say("page-hint")}</span></button>`;
	return html`<div ref=${row} class=${classes("actions", turn.isDrawing && "drawing", mayCall && isMyTurn && "with-call")}>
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
	const take = html`<${Action} key="take" type="take" label=${takeLabel(depth)} kind=${depth > 0 && "primary"} act=${turn.take} />`;
	// Passing ends the hand for everyone, so it is not lit, and is not where the thumb expects Draw.
	if (you?.options?.pass)
		return [take, html`<${Action} type="pass" label=${say("page-end-hand")} act=${turn.pass} />`];
	return [
		html`<${Action} type="draw" label=${say("page-draw")} kind=${depth ? "outlined" : "primary"} act=${turn.draw} />`,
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
	const { session, you } = useRoom();
	const { selected } = turn.hand;
	const hinted = session.moves.hint?.type;
	const isSwap = hinted === "swap" || (turn.canPlay("swap") && !turn.canPlay("lay_off"));
	const canDiscard = selected.length === 1 && you?.options?.discard.includes(selected[0].card);
	const working = [
		turn.canPlay("meld") && "meld",
		isSwap ? "swap" : turn.canPlay("lay_off") && "lay_off",
		canDiscard && "discard",
	];
	const likeliest = hinted ?? working.find(Boolean);
	const kindOf = (/** @type {string} */ type) =>
		working.includes(type) && (type === likeliest ? "primary" : "outlined");
	const swap = html`<${Action} type="swap" label=${say("page-swap")} kind=${kindOf("swap")} act=${turn.swap} />`;
	const layOff = html`<${Action} type="lay_off" label=${say("page-lay-off")} kind=${kindOf("lay_off")} act=${() => turn.addTo(null)} />`;
	const undoKind = classes("tool", !you?.options?.undo && "idle");
	return html`
		<${Action} type="meld" label=${say("page-meld")} kind=${kindOf("meld")} act=${turn.meld} />
		${isSwap ? swap : layOff}
		<${Action} type="discard" label=${say("page-discard")} kind=${kindOf("discard")} act=${turn.discard} />
		<${Action} type="undo" label=${say("page-undo")} kind=${undoKind} act=${turn.undo} />`;
}

/** Never gold: nobody is told whether a call would be right. @param {Props} props */
function Call({ turn }) {
	const { game } = useRoom();
	const named = turn.depth > 0 && game.pile[game.pile.length - turn.depth];
	const label = named ? say("page-call-on", { card: named }) : say("page-call");
	const explanation = say("page-call-explained");
	return html`<${Action} type="call" label=${label} kind="call" title=${explanation} act=${turn.call} />`;
}

/** @param {{type: P.Move["type"], label: string, act: () => void, kind?: string, title?: string}} props */
function Action({ type, label, act, kind, title }) {
	const { hint, pending } = useRoom().session.moves;
	const look = classes(kind, hint?.type === type && "hinted", pending?.type === type && "pending");
	return html`<button type="button" class=${look} title=${title} data-move=${type} data-once onClick=${() => act()}>${icon(type)}<span>${label}</span></button>`;
}
