// About how many hands a game will take, and the offer of a second deck where that shortens it.

import { say, sayServerText } from "../language/say.js";
import { button } from "../shared/controls.js";
import { html } from "../shared/ui.js";
import { usePreview } from "./preview.js";
import { useTypedOptions } from "./typing.js";

/** With no `set`, there is no offer. @param {Omit<import("./rules-chooser.js").ChooserProps, "set"> &
 *   {set?: import("./rules-chooser.js").ChooserProps["set"]}} props */
export function GameLength({ options, seats, set }) {
	const { preview, problem } = usePreview(options, seats, { needsLength: true });
	const typedOptions = useTypedOptions(options);
	if (!preview || problem) return null;
	const { length, pending, with_two_decks: shorter } = preview;

	async function addDeck() {
		const chosen = await typedOptions();
		if (chosen) set?.({ ...chosen, ...preview?.two_deck_options });
	}

	return html`<div class="game-length">
		<p role="status">${length ? sayServerText(length) : pending && say("page-working-out-length")}</p>
		${set && shorter && button(say("page-use-two-decks", shorter.args), addDeck, "small")}
	</div>`;
}
