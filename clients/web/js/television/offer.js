// How to put this table on a shared screen.

import { RequestButton } from "../banners/banner.js";
import { useRoom } from "../connection/session.js";
import { say } from "../language/say.js";
import { LocalWarning, useInvite } from "../lobby/share.js";
import { icon } from "../shared/icons.js";
import { html } from "../shared/ui.js";
import { serverOf, toType } from "./address.js";

/** It opens in a tab of its own, since leaving this one would leave the seat empty. */
export function TelevisionOffer() {
	const { room } = useRoom();
	const server = serverOf(useInvite());
	return html`<p>${say("page-television-explained")}</p>
		${room.locked && html`<${Locked} />`}
		<p>${say("page-television-type-this")}</p>
		<p class="felt television-address"><bdi>${toType(server)}<wbr />/tv/<b>${room.code}</b></bdi></p>
		<${LocalWarning} link=${server} />
		<footer>
			<a class="button primary" href="tv/${room.code}" target="_blank">${icon("screen")}${say("page-television-here")}</a>
		</footer>`;
}

function Locked() {
	const { can } = useRoom();
	const unlock = html`<${RequestButton} label=${say("page-unlock")} request=${{ type: "set_up", locked: false }} />`;
	return html`<p class="problem" role="status">${say("page-television-locked")}</p>${can("set_up") && unlock}`;
}
