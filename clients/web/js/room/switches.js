// How the cards look and whether they sound, which is each player's own choice.

import { useSession } from "../connection/session.js";
import { load, save } from "../connection/storage.js";
import { say } from "../language/say.js";
import { SHAPES } from "../shared/card.js";
import { toggle } from "../shared/controls.js";
import { icon } from "../shared/icons.js";
import { html } from "../shared/ui.js";
import { setSound, wantsSound } from "../table/sounds.js";

/** @param {string} key @returns {[boolean, (isOn: boolean) => void]} */
function usePreference(key) {
	const session = useSession();
	/** @param {boolean} isOn */
	function set(isOn) {
		save(key, isOn);
		session.changed();
	}
	return [load(key, false), set];
}

export function LargeSwitch() {
	return toggle([icon("letters"), say("page-large")], ...usePreference("large"));
}

/** @returns {[boolean, (isOn: boolean) => void]} */
export function useSound() {
	const session = useSession();
	/** @param {boolean} isOn */
	function set(isOn) {
		setSound(isOn);
		session.changed();
	}
	return [wantsSound(), set];
}

export function Switches() {
	const [hasSound, switchSound] = useSound();
	return html`<div class="switches">
		<${LargeSwitch} />
		${toggle([fourSuits(), say("page-four-colours")], ...usePreference("four colours"))}
		${toggle([icon(hasSound ? "sound" : "silence"), say("page-sound")], hasSound, switchSound)}
	</div>`;
}

function fourSuits() {
	const pips = [..."SHDC"].map(
		(suit, place) => html`<path class=${suit} d=${SHAPES[suit]} transform="translate(${21 * place})" />`,
	);
	return html`<svg class="icon suits" viewBox="-10 -10 83 20" aria-hidden="true">${pips}</svg>`;
}

export function LargeCardsButton() {
	const [isLarge, setLarge] = usePreference("large");
	return html`<button type="button" class="quiet small" aria-pressed=${isLarge} onClick=${() => setLarge(!isLarge)}>
		${icon("letters")}${say("page-large")}
	</button>`;
}
