// A table's name, and whether its games are slow: when it is made, and later.

import { useRoom } from "../connection/session.js";
import { say } from "../language/say.js";
import { NameForm } from "../room/rename.js";
import { select, toggle } from "../shared/controls.js";
import { Field } from "../shared/entry-screen.js";
import { html } from "../shared/ui.js";

/** @typedef {{slow: boolean, turn_days: number | null}} Pace */
/** @typedef {Pace & {table_name: string}} Choices */

/** @type {Choices} */
export const USUAL_CHOICES = { table_name: "", slow: false, turn_days: null };
const USUAL_DAYS = [null, 1, 2, 3, 7];

/** @param {{choices: Choices, set: (choices: Choices) => void}} props */
export function NewTableChoices({ choices, set }) {
	const change = (/** @type {Partial<Choices>} */ fields) => set({ ...choices, ...fields });
	return html`<${Field}
			label=${say("page-table-name")}
			value=${choices.table_name}
			set=${(/** @type {string} */ name) => change({ table_name: name })}
			required=${false}
			takesFocus=${false}
		/>
		<${PaceChoice} pace=${choices} change=${change} />`;
}

export function NameAndPace() {
	const { session, room, can } = useRoom();
	if (!can("set_up")) return null;
	return html`<${NameForm}
			label=${say("page-table-name")}
			current=${room.name ?? ""}
			requestFor=${(/** @type {string} */ name) => ({ type: "set_up", table_name: name })}
			savesOnLeaving
		/>
		<${PaceChoice} pace=${room} change=${(/** @type {object} */ fields) => session.send({ type: "set_up", ...fields })} />`;
}

/** @param {{pace: Pace, change: (fields: Partial<Pace>) => void}} props */
function PaceChoice({ pace: { slow, turn_days: current }, change }) {
	// Another client may have set a number that is not among the usual ones.
	/** @type {[number | null, string][]} */
	const choices = [...new Set([...USUAL_DAYS, current])].map((days) => [
		days,
		days ? say("page-days", { days }) : say("page-no-limit"),
	]);
	return [
		toggle(say("page-slow-game"), slow, (isSlow) => change({ slow: isSlow })),
		slow && select(say("page-days-for-turn"), current, choices, (days) => change({ turn_days: days })),
	];
}
