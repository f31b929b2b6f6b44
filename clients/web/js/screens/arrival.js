// Where a link leads: back to a seat, back to a request for one, or to the invitation.

import { tokenOfThisTab } from "../connection/address.js";
import { applicationAt } from "../connection/entry.js";
import { seatsAt } from "../connection/saved-seats.js";
import { say, sayRefusal, sayServerText } from "../shared/say.js";
import { button, html, useEffect, useState } from "../shared/ui.js";
import { Door, Finding, HomeLink, Problem, useSession } from "./door.js";
import { Invitation } from "./invitation.js";
import { NoTable } from "./no-table.js";
import { Waiting } from "./waiting.js";

/**
 * @typedef {import("../connection/links.js").Link} Link
 * @typedef {{token: string, name?: string, isFromLink?: boolean}} Candidate A seat that we might open.
 * @typedef {{at: "finding"}
 *   | {at: "choosing", candidates: Candidate[], problem: string}
 *   | {at: "invitation", problem: string}
 *   | {at: "stopped", refusal: P.Error, retry: () => void}} Step
 */

/** Refusals that say nothing of the seat. To offer another one then would leave the first a ghost. */
const DEAD_ENDS = ["no_such_room", "rate_limited", "unreadable_room", "server_full"];

/** @param {{link: Link}} props */
export function Arrival({ link }) {
	const { entry } = useSession();
	const { code } = link;
	const [step, setStep] = useState(/** @type {Step} */ ({ at: "finding" }));
	useEffect(() => void begin(), []);

	function begin() {
		const candidates = candidatesFor(link);
		const obvious = obviousAmong(candidates, link);
		if (obvious) return resume(obvious, candidates);
		if (candidates.length) return setStep({ at: "choosing", candidates, problem: "" });
		return comeWithNoSeat("");
	}

	/** @param {Candidate} chosen @param {Candidate[]} candidates */
	async function resume(chosen, candidates) {
		setStep({ at: "finding" });
		const refusal = await entry.enter({ type: "resume", code, token: chosen.token });
		if (!refusal || stopsAt(refusal, () => resume(chosen, candidates))) return;
		const problem = whyNotResumed(chosen, refusal);
		// Another seat here may be another person's, so it is never opened unasked.
		const others = candidates.filter((candidate) => candidate !== chosen);
		if (others.length) setStep({ at: "choosing", candidates: others, problem });
		else await comeWithNoSeat(problem);
	}

	/** @param {string} problem */
	async function comeWithNoSeat(problem) {
		const application = applicationAt(code);
		let refusal = null;
		if (application) refusal = await entry.pursue(application);
		else if (link.isToWatch) refusal = await entry.enter({ type: "watch", code });
		if (refusal && stopsAt(refusal, () => comeWithNoSeat(problem))) return;
		setStep({ at: "invitation", problem: sayRefusal(refusal) || problem });
	}

	/** @param {P.Error} refusal @param {() => void} retry */
	function stopsAt(refusal, retry) {
		const isDeadEnd = DEAD_ENDS.includes(refusal.code);
		if (isDeadEnd) setStep({ at: "stopped", refusal, retry });
		return isDeadEnd;
	}

	if (entry.waiting)
		return html`<${Waiting} cancelled=${() => setStep({ at: "invitation", problem: "" })} />`;
	switch (step.at) {
		case "choosing":
			return html`<${WhoIsPlaying} candidates=${step.candidates} problem=${step.problem} choose=${resume} />`;
		case "invitation":
			return html`<${Invitation} code=${code} firstProblem=${step.problem} />`;
		case "stopped":
			return html`<${NoTable} code=${code} refusal=${step.refusal} retry=${step.retry} />`;
		default:
			return html`<${Finding} />`;
	}
}

/** This browser's own seats, and then the link's. @param {Link} link @returns {Candidate[]} */
function candidatesFor({ code, token }) {
	const saved = seatsAt(code);
	const isNew = token && !saved.some((seat) => seat.token === token);
	return isNew ? [...saved, { token, isFromLink: true }] : saved;
}

/** The seat to open without asking, if there is one. @param {Candidate[]} candidates @param {Link} link */
function obviousAmong(candidates, link) {
	const earlier = link.token ? null : tokenOfThisTab();
	if (earlier) return candidates.find(({ token }) => token === earlier);
	return candidates.length === 1 ? candidates[0] : undefined;
}

/** @param {Candidate} chosen @param {P.Error} refusal */
function whyNotResumed(chosen, refusal) {
	if (refusal.code !== "bad_token") return sayServerText(refusal);
	return chosen.isFromLink ? say("page-link-opens-no-seat") : say("page-seat-no-longer-yours");
}

/** @param {{candidates: Candidate[], problem: string, choose: (one: Candidate, all: Candidate[]) => void}} props */
function WhoIsPlaying({ candidates, problem, choose }) {
	const isLinkRival = candidates.length > 1 && candidates.some((candidate) => candidate.isFromLink);
	const why = isLinkRival ? say("page-link-is-for-another-seat") : say("page-open-only-your-seat");
	const buttons = candidates.map((candidate) =>
		button(offerOf(candidate), () => choose(candidate, candidates)),
	);
	return html`<${Door}>
		<h2>${say("page-who-is-playing")}</h2>
		<${Problem} words=${problem} />
		<p>${why}</p>
		${buttons}
		<${HomeLink} />
	<//>`;
}

/** @param {Candidate} candidate */
function offerOf({ name, isFromLink }) {
	if (isFromLink) return say("page-open-link-seat");
	return name ? say("page-play-as", { name }) : say("page-open-browser-seat");
}
