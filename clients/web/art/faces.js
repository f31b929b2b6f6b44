// The players' faces.

import { icons } from "@iconify-json/fluent-emoji-flat";
import { FACES } from "../js/shared/faces.js";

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

export function faces() {
	return FACES.map((name) => {
		const { body } = icons.icons[ICON_NAMES[name] ?? name];
		return { name, viewBox: `0 0 ${icons.width} ${icons.height}`, body };
	});
}
