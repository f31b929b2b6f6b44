// Chooses the screen.
import { Home, Invitation, outside } from "./door.js";
import { Room } from "./room.js";
import { Session, SessionContext } from "./session.js";
import { html, render, useEffect, useState } from "./ui.js";

const codeInAddress = () => location.pathname.match(/\/r\/([^/]*)\/?$/i)?.[1].toUpperCase();
const linkedCode = codeInAddress();

function App() {
	const [, redraw] = useState({});
	const [session] = useState(() => new Session(() => redraw({})));
	const { state, welcome } = session;
	useEffect(() => {
		// So that a reload comes back to the same table.
		const mark = welcome?.token ? "" : "#watch";
		if (!welcome) return;
		const address = new URL(`r/${welcome.code}${mark}`, document.baseURI);
		history[codeInAddress() ? "replaceState" : "pushState"](history.state, "", address);
	}, [welcome]);

	const toast = html`<div class="toasts" role="alert">
		${!session.online && html`<p class="offline">Reconnecting…</p>`}${session.toast && html`<p>${session.toast}</p>`}
	</div>`;
	if (state) return html`<${SessionContext.Provider} value=${{ session }}><${Room} toast=${toast} /><//>`;
	if (session.outside) return [outside(session.outside), toast];
	return [
		html`<${linkedCode === undefined ? Home : Invitation} session=${session} code=${linkedCode} />`,
		toast,
	];
}

// Following a link that differs only after the # does not load the page again.
addEventListener("hashchange", () => location.reload());
addEventListener("popstate", () => codeInAddress() || location.reload());
render(html`<${App} />`, document.body);
