// Why the hinted move is advised. It stays for as long as a slow reader needs.

import { useRoom } from "../connection/session.js";
import { spoken } from "../language/card-names.js";
import { say, sayServerText } from "../language/say.js";
import { iconButton } from "../shared/controls.js";
import { Scroller } from "../shared/scroller.js";
import { html } from "../shared/ui.js";

export function Reason() {
	const { moves } = useRoom().session;
	const hint = moves.explained;
	// A live region has to be there before its news. The key has a repeated hint read out again.
	return html`<div class="unseen" aria-live="polite">
			${hint && html`<p key=${hint}>${sayServerText(hint, spoken)}</p>`}
		</div>
		${hint && html`<${Bubble} words=${sayServerText(hint)} close=${() => moves.dismissReason()} />`}`;
}

/** @param {{words: string, close: () => void}} props */
function Bubble({ words, close }) {
	return html`<div class="reason paper">
		<${Scroller}><p aria-hidden="true">${words}</p><//>
		${iconButton("close", say("page-close-hint"), close)}
	</div>`;
}
