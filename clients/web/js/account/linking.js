// Where a link for adding a device leads. It is spent only by a tap, so a chat app's preview can't use it up.

import { useSession } from "../connection/session.js";
import { markTab } from "../connection/storage.js";
import { claimLanguage } from "../language/language-choice.js";
import { say, sayServerText } from "../language/say.js";
import { EntryScreen, Problem, useAttempt } from "../shared/entry-screen.js";
import { button, html, toggle, useEffect, useLayoutEffect, useState } from "../shared/ui.js";

/** @param {{secret: string}} props */
export function Linking({ secret }) {
	const { people, connection } = useSession();
	const [found, setFound] = useState(/** @type {P.Reply | null} */ (null));

	async function look() {
		await people.ready;
		const [reply] = await connection.ask({ type: "peek_link", secret });
		setFound(reply);
	}

	useEffect(() => void look(), []);
	const leave = found?.type === "link_offer" ? say("page-not-now") : say("page-home");
	return html`<${EntryScreen}>
		${!found && html`<p role="status">${say("page-checking-link")}</p>`}
		${found?.type === "error" && html`<p role="alert">${sayServerText(found)}</p>`}
		${found?.type === "link_offer" && html`<${Offer} secret=${secret} offer=${found} />`}
		${button(leave, () => people.showDeviceLink(null))}
	<//>`;
}

/** @param {{secret: string, offer: P.LinkOffer}} props */
function Offer({ secret, offer }) {
	const session = useSession();
	const { people } = session;
	const { name } = offer;
	const [merged, setMerged] = useState(/** @type {string | null} */ (null));
	const [wasHere] = useState(!!people.withId(offer.person));
	const { problem, attempt } = useAttempt();
	// The link itself is kept nowhere, for whoever uses the device next. So a reload can only say that it has gone.
	useLayoutEffect(() => {
		markTab("linking", true);
		return () => void markTab("linking", false);
	}, []);

	async function use() {
		const reply = await people.ask({ type: "use_link", secret, merged });
		if (reply.type === "error") return sayServerText(reply);
		people.switchTo(offer.person);
		claimLanguage(!wasHere);
		people.showDeviceLink(null);
		session.tell(say("page-device-linked", { name }));
	}

	/** @param {P.PersonView} other */
	function mergeChoice(other) {
		const label = say("page-merge-me", { other: other.name, name });
		return toggle(label, merged === other.id, (isOn) => setMerged(isOn ? other.id : null));
	}

	const mergeable = people.all.filter(({ id, devices }) => id !== offer.person && devices.length === 1);
	const heading = offer.recovery ? say("page-recovery-link-of", { name }) : say("page-link-of", { name });
	return html`<h2>${heading}</h2>
		<p>${wasHere ? say("page-already-this-device", { name }) : say("page-link-would-add", { name })}</p>
		<p class="problem">${say("page-only-your-own-link")}</p>
		${mergeable.map(mergeChoice)}
		<${Problem} words=${problem} />
		${button(say("page-yes-i-am", { name }), () => attempt(use), "primary")}`;
}
