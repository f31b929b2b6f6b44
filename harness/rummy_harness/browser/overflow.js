// Lists the page's text that does not fit its place. It is run in the page, by browsers.py.
() => {
	const SLACK = 2;
	const faults = [];
	const styleOf = (element) => getComputedStyle(element);

	/** Whether it can be seen, and is our own: a long name may be cut short. */
	function isOurs(element) {
		const isShown = element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) && element.clientWidth !== 1;
		return isShown && !element.closest(".unseen, bdi, svg, code, option, .players small");
	}

	/** The first box that the text should stay in, and does not. Scrolling to it is no fault. */
	function boxSpilled(text, element) {
		let [mayScrollX, mayScrollY] = [false, false];
		for (let box = element; box !== document.body; box = box.parentElement) {
			const { overflowX, overflowY, display, position } = styleOf(box);
			mayScrollX ||= overflowX === "auto" && box.matches(".sideways > .view, .reactions, .sheet");
			mayScrollY ||= overflowY === "auto";
			if (display === "inline" || display === "contents") continue;
			const edge = box.getBoundingClientRect();
			const isWider = text.left < edge.left - SLACK || text.right > edge.right + SLACK;
			// A font's own box may be taller than its line.
			const inset = text.height / 4;
			const isTaller = text.top + inset < edge.top || text.bottom - inset > edge.bottom;
			if ((isWider && !mayScrollX) || (isTaller && !mayScrollY)) return box;
			if (position === "fixed" || (position === "absolute" && box === element)) break;
		}
		return !mayScrollX && (text.left < -SLACK || text.right > innerWidth + SLACK) && document.body;
	}

	function checkText(node) {
		const range = new Range();
		range.selectNodeContents(node);
		const lines = node.data.trim() ? [...range.getClientRects()].filter(({ width }) => width > 0) : [];
		const box = lines.map((line) => boxSpilled(line, node.parentElement)).find(Boolean);
		if (box) faults.push(`"${node.data}" spills out of ${box.localName}.${box.className}`);
		// Chinese may be broken anywhere.
		for (const { 0: word, index } of lines.length > 1 ? node.data.matchAll(/(?:(?!\p{sc=Han})[\p{L}\p{N}])+/gu) : []) {
			range.setStart(node, index);
			range.setEnd(node, index + word.length);
			const tops = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
			if (tops.size > 1) faults.push(`"${word}" is broken in two`);
		}
	}

	/** A field shows one line, and hides the rest. */
	function checkField(field) {
		const text = field.selectedOptions?.[0]?.text ?? (field.value ? "" : field.placeholder);
		const pen = document.createElement("canvas").getContext("2d");
		const { font, paddingLeft, paddingRight } = styleOf(field);
		pen.font = font;
		const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
		if (text && pen.measureText(text).width > room) faults.push(`"${text}" is cut short`);
	}

	const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
	const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
	while (texts.nextNode()) if (isOurs(texts.currentNode.parentElement)) checkText(texts.currentNode);
	for (const field of top.querySelectorAll("select, input")) if (isOurs(field)) checkField(field);
	if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
	return faults;
};
