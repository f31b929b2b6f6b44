// Chooses the screen.

import { Session, SessionContext } from "./connection/session.js";
import { Home, Invitation, outside } from "./screens/door.js";
import { Room } from "./screens/room.js";
import { ToastArea } from "./shared/toasts.js";
import { html, render, useEffect, useState } from "./shared/ui.js";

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

	const toast = html`<${ToastArea} session=${session} />`;
	if (state) return html`<${SessionContext.Provider} value=${{ session }}><${Room} toast=${toast} /><//>`;
	if (session.entry.outside) return [outside(session.entry.outside), toast];
	return [
		html`<${linkedCode === undefined ? Home : Invitation} session=${session} code=${linkedCode} />`,
		toast,
	];
}

// Following a link that differs only after the # does not load the page again.
addEventListener("hashchange", () => location.reload());
addEventListener("popstate", () => codeInAddress() || location.reload());
render(html`<${App} />`, document.body);
