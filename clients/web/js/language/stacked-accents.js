// Accents can be piled on one letter until they cover other lines. No text is drawn with more than a script needs.

import { options } from "preact";

/** Invisible characters between two marks do not end a stack. */
const MARK = "\\p{Cf}*[\\p{Mn}\\p{Me}]";
/** Vietnamese has two of the general accents on a letter. Tibetan, Burmese and Hebrew have four of their own. */
const TALL_STACK = new RegExp(`([\\u0300-\\u036f]{2}|(?:${MARK}){4})(?:${MARK})+`, "gu");

/** As it is drawn, rather than as it arrives: a name that goes back to the server must be whole. */
export function limitStackedAccents() {
	options.vnode = (node) => {
		const text = /** @type {{props: unknown}} */ (node);
		if (typeof text.props === "string") text.props = text.props.replace(TALL_STACK, "$1");
	};
}
