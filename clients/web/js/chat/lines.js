// A list that grows at its foot, and follows the newest line unless the reader has scrolled back.

import { html, useElement, useLayoutEffect, useRef } from "../shared/ui.js";

const PIXELS_FROM_THE_FOOT = 24;

/** Each time that `ownLines` grows, the list follows again.
 * @param {{label: string, ownLines?: number, children: unknown}} props */
export function Lines({ label, ownLines = 0, children }) {
	const list = useElement();
	const isFollowing = useRef(true);

	function follow() {
		if (isFollowing.current) list.current.scrollTop = list.current.scrollHeight;
	}
	/** @param {Event} event */
	function noteScroll({ target }) {
		const { scrollHeight, scrollTop, clientHeight } = /** @type {Element} */ (target);
		isFollowing.current = scrollHeight - scrollTop - clientHeight < PIXELS_FROM_THE_FOOT;
	}

	useLayoutEffect(() => {
		isFollowing.current = true;
	}, [ownLines]);
	useLayoutEffect(follow);
	useLayoutEffect(() => {
		// In a dialog the list has no height at first, and a phone's keyboard changes it later.
		const observer = new ResizeObserver(follow);
		observer.observe(list.current);
		return () => observer.disconnect();
	}, []);

	return html`<div ref=${list} class="lines scroll" role="group" aria-label=${label} tabindex="0" onScroll=${noteScroll}>
		${children}
	</div>`;
}
