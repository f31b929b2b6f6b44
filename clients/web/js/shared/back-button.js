// The browser's Back button, for things that lie on top of a screen.
//
// Each open layer has one entry in the history, which notes how many layers were open. Back drops
// an entry, and so closes a layer. A layer that closes in any other way takes its entry with it.
import { useLayoutEffect, useRef } from "./ui.js";

/** What closes each open layer, the lowest first. @type {{current: () => void}[]} */
const layers = [];
/** Going back takes a moment, and the history must be left alone until it is done. */
let isGoingBack = false;

/** How many of the latest entries in the history are layers'. @returns {number} */
export const layersInHistory = () => history.state?.layers ?? 0;

/** While the component is there, Back calls `close` and stays on the screen. @param {() => void} close */
export function useBackButton(close) {
	const layer = useRef(close);
	layer.current = close;
	useLayoutEffect(() => {
		layers.push(layer);
		matchHistorySoon();
		return () => {
			if (layers.includes(layer)) layers.splice(layers.indexOf(layer), 1);
			matchHistorySoon();
		};
	}, []);
}

/** Loads another address, in place of the top layer's entry if there is one. @param {string} address */
export function leaveFor(address) {
	if (layersInHistory() > 0) location.replace(address);
	else location.assign(address);
}

/** After the render, so that a layer which replaces another keeps its entry. */
function matchHistorySoon() {
	queueMicrotask(matchHistory);
}

function matchHistory() {
	if (isGoingBack) return;
	const surplus = layersInHistory() - layers.length;
	if (surplus > 0) {
		isGoingBack = true;
		history.go(-surplus);
		return;
	}
	for (let count = layersInHistory() + 1; count <= layers.length; count++) {
		history.pushState({ ...history.state, layers: count }, "");
	}
}

addEventListener("popstate", () => {
	const closed = isGoingBack ? [] : layers.splice(layersInHistory());
	isGoingBack = false;
	for (const layer of closed.reverse()) layer.current();
	matchHistory();
});

// A reload closes every layer, but leaves their entries.
matchHistorySoon();
