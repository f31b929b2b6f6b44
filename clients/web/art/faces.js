// The players' faces.

import { icons } from "@iconify-json/fluent-emoji-flat";
import svgpath from "svgpath";
import { ALL_FACES } from "../js/shared/faces.js";

/** Where the package's plain name is a whole animal, which would be too small to make out. */
const ICON_NAMES = {
	tiger: "tiger-face",
	rabbit: "rabbit-face",
	cat: "cat-face",
	chick: "front-facing-baby-chick",
	whale: "spouting-whale",
	dragon: "dragon-face",
	dog: "dog-face",
};

/** A tenth of a unit is a three-hundredth of a face's width. */
const coarser = (path) => `${svgpath(path).rel().round(1)}`.replace(/\b0\./g, ".");

export function faces() {
	return ALL_FACES.map((name) => {
		const { body } = icons.icons[ICON_NAMES[name] ?? name];
		return {
			name,
			viewBox: `0 0 ${icons.width} ${icons.height}`,
			body: body.replace(/(?<= d=")[^"]+/g, coarser),
		};
	});
}
