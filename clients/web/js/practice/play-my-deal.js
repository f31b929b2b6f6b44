// A link by which a friend plays your cards from a finished hand.

import { NotYet, useAsking } from "../connection/asking.js";
import { useRoom } from "../connection/session.js";
import { say } from "../language/say.js";
import { isLoopback, LinkToShare } from "../lobby/share.js";
import { picturedButton } from "../shared/controls.js";
import { Layer } from "../shared/layer.js";
import { html, useState } from "../shared/ui.js";
import { linkToDeal } from "./going.js";

/** As with an invitation, a server that knows only its loopback address is reached as we reached it.
 * @param {{url?: string, secret: string}} link */
export const reachableDeal = ({ url, secret }) => (url && !isLoopback(url) ? url : linkToDeal(secret));

/** The content of a dialog. The default is the latest hand. @param {{game?: number, hand?: number}} props */
export function PlayMyDeal({ game, hand }) {
	const asking = useAsking({ type: "share_deal", game, hand });
	/** @type {P.DealLink | undefined} */
	const link = asking.replies?.[0];
	if (!link) {
		return html`<${NotYet} asking=${asking} working=${say("page-part-loading")} offline=${say("page-not-connected")} />`;
	}
	return html`<p>${say("page-play-my-deal-line")}</p>
		<${LinkToShare} link=${reachableDeal(link)} />
		<p class="aside">${say("page-deal-link-lasts", { days: link.days })}</p>`;
}

/** Not for today's deal, whose cards are to stay a surprise, nor a position, which may be from it.
 * @param {{game: number, hand: number}} props */
export function PlayMyDealButton(props) {
	const [isOpen, setOpen] = useState(false);
	const { practice } = useRoom().room;
	if (practice && practice.kind !== "deal") return null;
	const layer = html`<${Layer} title=${say("page-play-my-deal")} kind="brief" close=${() => setOpen(false)}>
		<${PlayMyDeal} ...${props} />
	<//>`;
	return html`${picturedButton("share", say("page-play-my-deal"), () => setOpen(true), "")}${isOpen && layer}`;
}
