// Where a link leads: back to a seat, back to a request for one, or to the invitation.

import { SOMEONE_NEW } from "../account/people.js";
import { followDevice } from "../account/playing.js";
import { useSession } from "../connection/session.js";
import { say, sayRefusal, sayServerText } from "../language/say.js";
import { avatar } from "../shared/avatar.js";
import { cardBack } from "../shared/card.js";
import { listRow } from "../shared/controls.js";
import { EntryScreen, Finding, HomeLink, Problem } from "../shared/entry-screen.js";
import { onDemand } from "../shared/on-demand.js";
import { Sign, vacancy } from "../shared/scene.js";
import { html, useEffect, useState } from "../shared/ui.js";
import { Invitation } from "./invitation.js";
import { obviousAmong, placesAt } from "./places.js";

const NoTable = onDemand("NoTable");
const Waiting = onDemand("Waiting");

/**
 * @typedef {import("./links.js").Link} Link
 * @typedef {import("./places.js").Place} Place
 * @typedef {{at: "finding"}
 *   | {at: "choosing", places: Place[], problem: string}
 *   | {at: "invitation", problem: string}
 *   | {at: "stopped", refusal: P.Error, retry: () => void}} Step
 */

/** Refusals that say nothing of the seat. To offer another one then would leave the first a ghost. */
const DEAD_ENDS = ["no_such_room", "rate_limited", "unreadable_room", "server_full"];

/** @param {{link: Link}} props */
export function Arrival({ link }) {
	const { entry, people } = useSession();
	const { code } = link;
	const [step, setStep] = useState(/** @type {Step} */ ({ at: "finding" }));
	useEffect(() => void begin(), []);

	async function begin() {
		await people.ready;
		followDevice();
		const places = placesAt(link, people);
		const obvious = obviousAmong(places, link, people);
		// Whoever brings a link to a seat may be none of the people here.
		if (obvious?.isFromLink && people.current) people.switchTo(SOMEONE_NEW);
		if (obvious || !places.length) await open(obvious ?? {}, places);
		else setStep({ at: "choosing", places, problem: "" });
	}

	/** @param {Place} chosen @param {Place[]} places */
	async function open(chosen, places) {
		setStep({ at: "finding" });
		const { token, person } = chosen;
		if (person) people.switchTo(person);
		const byToken = token ? await entry.enter({ type: "resume", code, token }) : undefined;
		// A person's place outlasts any one token of it.
		const mayAskAsPerson = person && (!token || byToken?.code === "bad_token");
		const refusal = mayAskAsPerson ? await entry.enter({ type: "resume", code, person }) : byToken;
		if (refusal === null || (refusal && stopsAt(refusal, () => open(chosen, places)))) return;
		const problem = whyNotResumed(chosen, refusal);
		// Another seat here may be another person's, so it is never opened unasked.
		const others = places.filter((place) => place !== chosen);
		const mayBeAnother = token && !chosen.application && others.length;
		if (mayBeAnother) setStep({ at: "choosing", places: others, problem });
		else await comeWithNoSeat(chosen, problem);
	}

	/** @param {Place} chosen @param {string} problem */
	async function comeWithNoSeat(chosen, problem) {
		let refusal = null;
		if (chosen.application) refusal = await entry.pursue(chosen.application);
		else if (link.isToWatch) refusal = await entry.enter({ type: "watch", code });
		if (refusal && stopsAt(refusal, () => comeWithNoSeat(chosen, problem))) return;
		setStep({ at: "invitation", problem: sayRefusal(refusal) || problem });
	}

	/** @param {P.Error} refusal @param {() => void} retry */
	function stopsAt(refusal, retry) {
		const isDeadEnd = DEAD_ENDS.includes(refusal.code);
		if (isDeadEnd) setStep({ at: "stopped", refusal, retry });
		return isDeadEnd;
	}

	if (entry.waiting)
		return html`<${Waiting} code=${code} cancelled=${() => setStep({ at: "invitation", problem: "" })} />`;
	switch (step.at) {
		case "choosing":
			return html`<${WhoIsPlaying} places=${step.places} problem=${step.problem} choose=${open} />`;
		case "invitation":
			return html`<${Invitation} code=${code} firstProblem=${step.problem} />`;
		case "stopped":
			return html`<${NoTable} code=${code} refusal=${step.refusal} retry=${step.retry} />`;
		default:
			return html`<${Finding} />`;
	}
}

/** Nothing, for someone who simply has no place here yet. @param {Place} chosen @param {P.Error} [refusal] */
function whyNotResumed({ token, isFromLink }, refusal) {
	if (refusal && refusal.code !== "bad_token" && refusal.code !== "not_seated") return sayServerText(refusal);
	if (!token) return "";
	return isFromLink ? say("page-link-opens-no-seat") : say("page-seat-no-longer-yours");
}

/** @param {{places: Place[], problem: string, choose: (one: Place, all: Place[]) => void}} props */
function WhoIsPlaying({ places, problem, choose }) {
	const { people } = useSession();
	const isLinkRival = places.length > 1 && places.some((place) => place.isFromLink);
	const why = isLinkRival ? say("page-link-is-for-another-seat") : say("page-open-only-your-seat");

	/** @param {Place} place */
	function choosePlace(place) {
		if (!place.person) people.switchTo(place.usedBy ?? SOMEONE_NEW);
		choose(place, places);
	}

	function chooseNone() {
		people.choose(SOMEONE_NEW);
		choose({}, places);
	}

	const rows = places.map((place) => {
		const person = people.withId(place.person);
		return listRow(person ? avatar(person.face) : cardBack(), offerOf(place), () => choosePlace(place));
	});
	const scene = html`<${Sign} heading=${say("page-who-is-playing")}><p>${why}</p><//>`;
	return html`<${EntryScreen} scene=${scene} actions=${html`<${HomeLink} />`}>
		<${Problem} words=${problem} />
		<div class="people">${rows}${listRow(vacancy(), say("page-i-am-someone-else"), chooseNone)}</div>
	<//>`;
}

/** @param {Place} place */
function offerOf({ name, isFromLink }) {
	if (isFromLink) return say("page-open-link-seat");
	return name ? say("page-play-as", { name }) : say("page-open-browser-seat");
}
