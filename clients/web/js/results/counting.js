// A figure that counts up to its value.

import { html, useEffect, useState } from "../shared/ui.js";
import { calm } from "../table/motion.js";

const MS_TO_COUNT = 900;

/** A screen reader is given the last value at once, and so is everyone under reduced motion.
 * @param {{from: number, to: number, write: (value: number) => string}} props */
export function Counting({ from, to, write }) {
	const isStill = from === to || calm.matches;
	const [progress, setProgress] = useState(isStill ? 1 : 0);
	useEffect(() => {
		if (isStill) return;
		const began = performance.now();
		let frame = requestAnimationFrame(function count() {
			const share = (performance.now() - began) / MS_TO_COUNT;
			setProgress(share);
			if (share < 1) frame = requestAnimationFrame(count);
		});
		return () => cancelAnimationFrame(frame);
	}, []);
	if (progress >= 1) return write(to);
	const soFar = Math.round(to - (to - from) * (1 - progress) ** 2);
	return html`<span aria-hidden="true">${write(soFar)}</span><span class="unseen">${write(to)}</span>`;
}
