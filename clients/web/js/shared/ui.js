// Preact, and the small parts that every screen uses.

import htm from "htm";
import { h } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

export { createContext, render } from "preact";
export * from "preact/hooks";
export const html = htm.bind(h);

/** A ref to be set on an element. */
export const useElement = () => /** @type {{current: any}} */ (useRef(null));

/** A `class` of those names that apply. @param {unknown[]} names */
export const classes = (...names) => names.filter(Boolean).join(" ");

/**
 * For layout that CSS can't do: calls `fit` after each render, and when the element or its parent is resized.
 * @param {{current: HTMLElement}} ref @param {(element: HTMLElement) => void} fit @param {() => unknown} [onResize]
 */
export function useFitting(ref, fit, onResize) {
	const latest = useRef({ fit, onResize });
	latest.current = { fit, onResize };
	useLayoutEffect(() => fit(ref.current));
	useLayoutEffect(() => {
		let frame = 0;
		function refit() {
			latest.current.fit(ref.current);
			latest.current.onResize?.();
		}
		// Fitting may resize the element, which is an error within an observer's own callback.
		const observer = new ResizeObserver(() => {
			cancelAnimationFrame(frame);
			frame = requestAnimationFrame(refit);
		});
		observer.observe(ref.current);
		observer.observe(/** @type {Element} */ (ref.current.parentElement));
		return () => {
			observer.disconnect();
			cancelAnimationFrame(frame);
		};
	}, []);
}

const TEXT_SCALES = [1, 0.92, 0.85, 0.78, 0.7];

/** For `useFitting`, where some languages need more room than there is: the style sheet scales by `--fit`.
 * @param {HTMLElement} element */
export function shrinkToFit(element) {
	for (const scale of TEXT_SCALES) {
		element.style.setProperty("--fit", `${scale}`);
		const isTooTall = element.scrollHeight > element.clientHeight + 4;
		if (element.scrollWidth <= element.clientWidth && !isTooTall) return;
	}
}

/** An input's handler. @param {(value: string) => unknown} take */
export const onValue = (take) => (/** @type {any} */ event) => take(event.target.value);

/** A form's handler. @param {() => unknown} act */
export const onSubmit = (act) => (/** @type {Event} */ event) => {
	event.preventDefault();
	act();
};

/** Renders again every second, while `running`. @param {boolean} running */
export function useTicking(running) {
	const [, tick] = useState(0);
	useEffect(() => {
		const timer = running ? setInterval(() => tick(Date.now()), 1000) : undefined;
		return () => clearInterval(timer);
	}, [running]);
}

/** Whether a media query holds. It renders again when that changes. @param {string} query */
export function useMedia(query) {
	const [media] = useState(() => matchMedia(query));
	const [, redraw] = useState({});
	useLayoutEffect(() => {
		const onChange = () => redraw({});
		media.addEventListener("change", onChange);
		return () => media.removeEventListener("change", onChange);
	}, []);
	return media.matches;
}

/** For styles that only the root can have. With `:root:has(…)`, any change would restyle the whole page.
 * @param {string} name */
export function useRootClass(name) {
	useLayoutEffect(() => {
		document.documentElement.classList.add(name);
		return () => document.documentElement.classList.remove(name);
	}, []);
}
