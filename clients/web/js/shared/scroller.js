// An area that scrolls when it must, with an arrow at each edge that hides something.
import { classes, html, useElement, useFitting, useLayoutEffect, useState } from "./ui.js";

/** Less than this is only rounding or padding. */
const SLACK = 5;
const SHARE_OF_A_PAGE = 0.7;

/**
 * @param {object} props
 * @param {boolean} [props.isSideways]
 * @param {string} [props.reveal] A selector. Its first match is brought into view when `revealOn` changes.
 * @param {string} [props.revealOn]
 * @param {unknown} props.children
 */
export function Scroller({ isSideways, reveal, revealOn, children }) {
	const view = useElement();
	const [hasBefore, setHasBefore] = useState(false);
	const [hasAfter, setHasAfter] = useState(false);
	// The arrow that was last tapped stays when there is no more that way. Or else one tap too many
	// would land on what is under it, such as a lit meld.
	const [tapped, setTapped] = useState(0);

	function extent() {
		const area = view.current;
		return isSideways
			? { start: area.scrollLeft, shown: area.clientWidth, whole: area.scrollWidth }
			: { start: area.scrollTop, shown: area.clientHeight, whole: area.scrollHeight };
	}

	function noteWhatIsHidden() {
		// A scroll is told of a frame later, by when the area may have gone.
		if (!view.current) return;
		const { start, shown, whole } = extent();
		setHasBefore(start > SLACK);
		setHasAfter(whole - start - shown > SLACK);
	}

	/** @param {number} direction */
	function turnPage(direction) {
		setTapped(direction);
		const distance = direction * SHARE_OF_A_PAGE * extent().shown;
		view.current.scrollBy(isSideways ? { left: distance } : { top: distance });
	}

	const bringIntoView = () => reveal && centreIfHidden(view.current, view.current.querySelector(reveal));
	useLayoutEffect(() => void bringIntoView(), [revealOn]);
	useFitting(view, noteWhatIsHidden, bringIntoView);

	/** @param {string} edge @param {number} direction @param {boolean} hasMore */
	function arrow(edge, direction, hasMore) {
		const isShown = hasMore || (tapped === direction && (hasBefore || hasAfter));
		return (
			isShown && html`<${Arrow} edge=${edge} isSpent=${!hasMore} onClick=${() => turnPage(direction)} />`
		);
	}

	return html`<div class=${classes("scroller", isSideways && "sideways")}>
		<div ref=${view} class="view" onScroll=${noteWhatIsHidden}>${children}</div>
		${arrow("before", -1, hasBefore)}
		${arrow("after", 1, hasAfter)}
	</div>`;
}

/** The keyboard and screen readers need none: they scroll by moving the focus.
 * @param {{edge: string, isSpent: boolean, onClick: () => void}} props */
function Arrow({ edge, isSpent, onClick }) {
	return html`<span class=${classes("more", edge, isSpent && "spent")} aria-hidden="true" onClick=${onClick}></span>`;
}

/** Unlike `scrollIntoView`, this moves nothing but `view`. @param {Element} view @param {Element | null} target */
function centreIfHidden(view, target) {
	if (!target) return;
	const outer = view.getBoundingClientRect();
	const inner = target.getBoundingClientRect();
	const toCentre = (/** @type {"left" | "top"} */ near, /** @type {"right" | "bottom"} */ far) => {
		const isShown = inner[near] >= outer[near] && inner[far] <= outer[far];
		return isShown ? 0 : (inner[near] + inner[far] - outer[near] - outer[far]) / 2;
	};
	view.scrollBy(toCentre("left", "right"), toCentre("top", "bottom"));
}
