// What "Play against bots" starts, in a few words.

import { withDots } from "../shared/joining.js";
import { say } from "../shared/say.js";

/** @param {import("../connection/solo-choice.js").SoloChoice} choice @param {P.Catalogue} catalogue */
export function soloInWords({ seats, bots, bot_pace: pace, rules }, catalogue) {
	const {
		hands,
		target = catalogue.options.find(({ name }) => name === "target")?.default,
		...others
	} = { ...rules };
	const notes = [
		say("page-solo-opponents", { count: seats - 1, level: bots }),
		hands ? say("page-solo-hands", { hands }) : say("page-solo-target", { target }),
		pace !== "normal" && say("page-pace", { pace }),
		Object.keys(others).length > 0 && say("page-house-rules"),
	];
	return withDots(notes);
}
