// Chooses the screen.

import { startFromAddress, takeDeviceLink } from "./connection/address.js";
import { languageChoice, showLanguage } from "./connection/language-choice.js";
import { watchForSwitches } from "./connection/playing.js";
import { Session, SessionContext } from "./connection/session.js";
import { load, markTab } from "./connection/storage.js";
import { Arrival } from "./screens/arrival.js";
import { Farewell } from "./screens/farewell.js";
import { Home } from "./screens/home.js";
import { useChosenLanguage } from "./screens/language-field.js";
import { Room } from "./screens/room.js";
import { onDemand } from "./shared/on-demand.js";
import { say } from "./shared/say.js";
import { ToastArea } from "./shared/toasts.js";
import { html, render, useState } from "./shared/ui.js";

const Linking = onDemand("Linking");

const MS_BETWEEN_TRIES = 2000;

const deviceLink = takeDeviceLink();
const link = startFromAddress();

function App() {
	const [, redraw] = useState({});
	const [session] = useState(() => openSession(() => redraw({})));
	const chosenLanguage = useChosenLanguage(session);
	// Before the screens are drawn, since some measure their cards.
	document.documentElement.classList.toggle("large", load("large", false));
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
	if (session.state) return html`<${Room} toast=${toast} />`;
	if (session.entry.ending) return html`<${Farewell} />${toast}`;
	const secret = session.people.deviceLink;
	if (secret) return html`<${Linking} secret=${secret} />${toast}`;
	if (link) return html`<${Arrival} link=${link} />${toast}`;
	return html`<${Home} />${toast}`;
}

async function start() {
	const apology = /** @type {HTMLElement} */ (document.querySelector("#not-loaded"));
	while (!(await showLanguage(languageChoice()))) {
		apology.hidden = false;
		await new Promise((wake) => setTimeout(wake, MS_BETWEEN_TRIES));
	}
	apology.remove();
	render(html`<${App} />`, document.body);
}

start();
