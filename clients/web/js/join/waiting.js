// A request for a seat that has not been answered yet.

import { useSession } from "../connection/session.js";
import { say, sayServerText } from "../language/say.js";
import { cardBack } from "../shared/card.js";
import { button } from "../shared/controls.js";
import { EntryScreen, HomeLink } from "../shared/entry-screen.js";
import { faceBetweenCards, Sign } from "../shared/scene.js";
import { html, useEffect, useState } from "../shared/ui.js";
import { BeforeTheDeal } from "./before-the-deal.js";

/** @param {{code: string, cancelled: () => void}} props */
export function Waiting({ code, cancelled }) {
	const { entry } = useSession();
	const waiting = /** @type {P.Waiting} */ (entry.waiting);
	const { answerer } = waiting;
	const { application } = entry;
	const [table, setTable] = useState(/** @type {P.Invitation | null} */ (null));
	const isSlow = !!table?.slow;
	const [isListed, setListed] = useState(false);
	useEffect(() => {
		entry.relyOnList(code).then(setListed);
		entry.peek(code).then((found) => found.type === "peek" && setTable(found));
	}, []);

	function cancel() {
		entry.leave();
		cancelled();
	}

	const heading = answerer === "nobody" ? say("page-nobody-can-answer") : say("page-waiting-for-answer");
	const hostsFace = answerer === "host" && table?.host_face;
	const picture = hostsFace ? faceBetweenCards(hostsFace) : [cardBack(), cardBack(), cardBack()];
	const scene = html`<${Sign} heading=${heading} picture=${picture}>
		<p role="status">${sayServerText(waiting)}</p>
	<//>`;
	const actions = html`<${HomeLink} />${button(say("page-cancel-request"), cancel)}`;
	return html`<${EntryScreen} kind="unanswered" scene=${scene} actions=${actions}>
		${(isListed || isSlow) && html`<p>${say(isListed ? "page-request-is-listed" : "page-close-and-come-back")}</p>`}
		${application && html`<p class="aside">${say("page-asked-as", { name: application.request.name })}</p>`}
		${application?.isForPersonsSeat && !isListed && !isSlow && html`<${WithoutTheHost} answerer=${answerer} />`}
		<${BeforeTheDeal} />
	<//>`;
}

/** What becomes of a request for a person's seat at a live table. @param {{answerer: P.Waiting["answerer"]}} props */
function WithoutTheHost({ answerer }) {
	if (answerer === "host") return null;
	const words = answerer === "nobody" ? say("page-old-browser-can-open") : say("page-can-only-be-lent");
	return html`<p class="aside">${words}</p>`;
}
