// What a practice is called.

import { isDefaultName } from "../language/language-choice.js";
import { say } from "../language/say.js";

/** @param {P.Practice} practice */
export function practiceTitle({ kind, name }) {
	if (kind === "today") return say("page-today");
	if (kind !== "deal") return say("page-practice");
	return name && !isDefaultName(name) ? say("page-deal-of", { name }) : say("page-deal-of-friend");
}
