// Chooses the screen.

import { watchForSwitches } from "./account/playing.js";
import { followTappedNotices } from "./connection/service-worker.js";
import { Session, SessionContext } from "./connection/session.js";
import { load, markTab } from "./connection/storage.js";
import { isOutdated } from "./connection/version.js";
import { Home } from "./home/home.js";
import { dealInAddress, startFromAddress, takeDeviceLink, televisionCode } from "./join/address.js";
import { Arrival } from "./join/arrival.js";
import { Farewell } from "./join/farewell.js";
import { languageChoice, showLanguage } from "./language/language-choice.js";
import { useChosenLanguage } from "./language/language-field.js";
import { say } from "./language/say.js";
import { limitStackedAccents } from "./language/stacked-accents.js";
import { Room } from "./room/room.js";
import { addStyleSheet, fetchScreens, onDemand } from "./shared/on-demand.js";
import { ToastArea } from "./shared/toasts.js";
import { html, render, useState } from "./shared/ui.js";

const Linking = onDemand("Linking");
const PracticeArrival = onDemand("PracticeArrival");
const Television = onDemand("Television");

const MS_BETWEEN_TRIES = 2000;

followTappedNotices();
const deviceLink = takeDeviceLink();
const link = startFromAddress();
const deal = dealInAddress();

function App() {
	const [, redraw] = useState({});
	const [session] = useState(() => openSession(() => redraw({})));
	const chosenLanguage = useChosenLanguage(session);
	// Before the screens are drawn, since some measure their cards.
	document.documentElement.classList.toggle("large", load("large", false));
	document.documentElement.classList.toggle("four-colours", load("four colours", false));
	const toast = html`<${ToastArea} session=${session} />`;
	return html`<${SessionContext.Provider} value=${{ session, chosenLanguage }}>
		<${Screen} session=${session} toast=${toast} />
	<//>`;
}

/** @param {() => void} changed */
function openSession(changed) {
	const session = new Session(changed);
	session.people.deviceLink = deviceLink;
	watchForSwitches(changed);
	if (markTab("linking", false) && !deviceLink) session.tell(say("page-link-was-not-used"));
	return session;
}

/** @param {{session: Session, toast: unknown}} props */
function Screen({ session, toast }) {
	if (session.state) return html`<${Room} />`;
	if (session.entry.ending) return html`<${Farewell} />${toast}`;
	const secret = session.people.deviceLink;
	if (secret) return html`<${Linking} secret=${secret} />${toast}`;
	if (link) return html`<${Arrival} link=${link} />${toast}`;
	if (deal !== null) return html`<${PracticeArrival} secret=${deal} />${toast}`;
	return html`<${Home} />${toast}`;
}

/** A television and a practice have nothing to show without them. */
const fetchLaterScreens = async () => !(await fetchScreens());

async function start() {
	const code = televisionCode();
	const fetchAll = async () =>
		(await showLanguage(languageChoice())) && ((code ?? deal) === null || fetchLaterScreens());
	const apology = /** @type {HTMLElement} */ (document.querySelector("#not-loaded"));
	while (!(await fetchAll())) {
		apology.hidden = false;
		await new Promise((wake) => setTimeout(wake, MS_BETWEEN_TRIES));
		if (await isOutdated()) return location.reload();
	}
	apology.remove();
	limitStackedAccents();
	render(code === null ? html`<${App} />` : html`<${Television} code=${code} />`, document.body);
	fetchArt();
}

/** Court figures, faces and the headings' font. The page is plain without them, and works. */
function fetchArt() {
	addStyleSheet("art.css").catch(() => setTimeout(fetchArt, MS_BETWEEN_TRIES));
}

start();
