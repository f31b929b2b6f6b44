// Asking the server for something to show, and saying why it is not there yet.

import { say, sayServerText } from "../language/say.js";
import { button } from "../shared/controls.js";
import { html, useEffect, useState } from "../shared/ui.js";
import { useSession } from "./session.js";

/** @typedef {object} Asking
 * @property {any[] | null} replies Null until they have come.
 * @property {P.Error | null} refusal
 * @property {() => void} askAgain */

/** Asks again whenever `edition` changes, and keeps the earlier replies meanwhile.
 * @param {P.Request} request @param {string} edition
 * @param {(request: P.Request) => Promise<P.Reply[]>} [ask] In place of the connection's.
 * @returns {Asking} */
export function useAsking(request, edition = "", ask = undefined) {
	const { connection } = useSession();
	const [answer, setAnswer] = useState(/** @type {P.Reply[]} */ ([]));
	const [tries, setTries] = useState(1);
	useEffect(() => {
		let isWanted = true;
		(ask ? ask(request) : connection.ask(request)).then((replies) => {
			if (isWanted) setAnswer(replies);
		});
		return () => {
			isWanted = false;
		};
	}, [edition, tries]);

	function askAgain() {
		setAnswer([]);
		setTries(tries + 1);
	}
	const outcome = answer.at(-1);
	return {
		replies: outcome?.type === "ok" ? answer.slice(0, -1) : null,
		refusal: outcome?.type === "error" ? outcome : null,
		askAgain,
	};
}

/** In place of replies that have not come. @param {{asking: Asking, working: string, offline: string}} props */
export function NotYet({ asking, working, offline }) {
	const session = useSession();
	const { refusal, askAgain } = asking;
	if (!refusal) return html`<p role="status">${session.online ? working : offline}</p>`;
	const mayPass = refusal.code === "busy" || refusal.code === "rate_limited";
	return html`<p role="status">${sayServerText(refusal)}</p>
		${mayPass && button(say("page-try-again"), askAgain)}`;
}
