// Where a practice's address leads: back to the hand that this tab was playing, or to an offer of one.

import { isPlayersOwn } from "../account/playing.js";
import { PlayingAs } from "../account/playing-as.js";
import { useAsking } from "../connection/asking.js";
import { useSession } from "../connection/session.js";
import { randomHex } from "../connection/storage.js";
import { soloChoice } from "../home/solo-choice.js";
import { seatOfThisTab } from "../join/address.js";
import { say, sayRefusal, sayServerText } from "../language/say.js";
import { cardBack, cardFace } from "../shared/card.js";
import { button } from "../shared/controls.js";
import { EntryScreen, Finding, HomeLink, NameField, Problem, useAttempt } from "../shared/entry-screen.js";
import { faceBetweenCards, Sign } from "../shared/scene.js";
import { html, useEffect, useState } from "../shared/ui.js";
import { noteArrival } from "./going.js";
import { practiceTitle } from "./title.js";
import { DaysScores, ShareDay, useDay } from "./today.js";
import { calendar } from "./today-tile.js";

/** @typedef {{link: P.DealLink, isAskedFor: boolean}} OfferProps */

/** @param {{secret: string}} props */
export function PracticeArrival({ secret }) {
	const { entry, people } = useSession();
	const [hasJustCome] = useState(noteArrival);
	const [isResuming, setResuming] = useState(true);

	async function resume() {
		await people.ready;
		const { code, token, ...place } = seatOfThisTab();
		const isOwn = code && token && isPlayersOwn(place, people.all);
		if (!isOwn || (await entry.enter({ type: "resume", code, token }))) setResuming(false);
	}

	useEffect(() => void resume(), []);
	return isResuming
		? html`<${Finding} />`
		: html`<${LookAtLink} secret=${secret} isAskedFor=${hasJustCome} />`;
}

/** @param {{secret: string, isAskedFor: boolean}} props */
function LookAtLink({ secret, isAskedFor }) {
	const { replies, refusal, askAgain } = useAsking({ type: "peek_deal", secret });
	if (refusal) {
		const scene = html`<${Sign} picture=${[cardBack(), cardBack(), cardFace("XX")]}>
			<p class="display" role="alert">${sayServerText(refusal)}</p>
		<//>`;
		const retry = refusal.code !== "bad_link" && button(say("page-try-again"), askAgain, "primary");
		return html`<${EntryScreen} scene=${scene} actions=${html`<${HomeLink} isMain=${!retry} />${retry}`} />`;
	}
	if (!replies) return html`<${Finding} />`;
	/** @type {P.DealLink} */
	const link = replies[0];
	return html`<${link.practice.kind === "today" ? TodayOffer : DealOffer} link=${link} isAskedFor=${isAskedFor} />`;
}

/** @param {OfferProps} props */
function DealOffer({ link, isAskedFor }) {
	const { practice } = link;
	const scene = html`<${Sign} picture=${faceBetweenCards(practice.face ?? "")} heading=${practiceTitle(practice)}>
		<p>${say("page-deal-offer")}</p>
	<//>`;
	return html`<${Offer} secret=${link.secret} scene=${scene} label=${say("page-play")}
		startsAtOnce=${isAskedFor && (practice.kind === "position" || history.state.isRepeat)} />`;
}

/** @param {OfferProps} props */
function TodayOffer({ link, isAskedFor }) {
	const person = useSession().people.current;
	const today = useDay(person?.id, null);
	if (!today) return html`<${Finding} />`;
	const isOver = today.points !== null;
	const scene = html`<${Sign} picture=${calendar(today.day)} heading=${say("page-today")}>
		<p>${isOver ? say("page-first-try-stands") : say("page-today-offer")}</p>
	<//>`;
	const label = isOver ? say("page-play-again") : today.code ? say("page-continue") : say("page-play");
	return html`<${Offer} secret=${link.secret} scene=${scene} label=${label} startsAtOnce=${isAskedFor && !isOver}
		mainAction=${isOver && html`<${ShareDay} today=${today} />`}>
		<${DaysScores} today=${today} face=${person?.face} />
	<//>`;
}

/** @param {{secret: string, scene: unknown, label: string, startsAtOnce: boolean, mainAction?: unknown, children?: unknown}} props */
function Offer({ secret, scene, label, startsAtOnce, mainAction, children }) {
	const { people, entry } = useSession();
	const [typed, setTyped] = useState("");
	const [isStarting, setStarting] = useState(startsAtOnce && !people.isSomeoneNew);
	const { problem, attempt } = useAttempt();

	async function play() {
		// A device's people are told apart by their names, and its first needs none.
		const name = people.isSomeoneNew
			? typed
			: people.current?.name || people.name || say("page-default-name");
		await people.introduce(name);
		const { bot_pace } = soloChoice();
		const refusal = await entry.enter({ type: "create", name, key: randomHex(), practice: secret, bot_pace });
		setStarting(false);
		return sayRefusal(refusal);
	}

	useEffect(() => void (isStarting && attempt(play)), []);
	if (isStarting) return html`<${Finding} />`;
	const actions = html`<${HomeLink} />${mainAction || html`<button class="primary">${label}</button>`}`;
	return html`<${EntryScreen} scene=${scene} actions=${actions} submit=${() => attempt(play)}>
		${children}
		${mainAction && html`<button>${label}</button>`}
		<${PlayingAs} choose=${(/** @type {string} */ id) => people.choose(id)} />
		${people.isSomeoneNew && html`<${NameField} value=${typed} set=${setTyped} />`}
		<${Problem} words=${problem} />
	<//>`;
}
