// The service worker. It shows notices, and a plain screen when the server can't be reached.
// It stores nothing, so it has no stale code to serve.

/** @typedef {{code: string, person: string, title: string, body: string}} TurnNotice */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** The server puts offline.html here, with the catalogue's words in it. */
const OFFLINE_SCREEN = "<!-- offline.html -->";

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("activate", (event) => {
	event.waitUntil(Promise.all([worker.registration.navigationPreload.enable(), worker.clients.claim()]));
});

worker.addEventListener("fetch", (event) => {
	if (event.request.mode === "navigate") event.respondWith(pageOrOfflineScreen(event));
});

// Every push shows a notice, or iOS withdraws the permission.
worker.addEventListener("push", (event) => event.waitUntil(show(event.data?.json())));

worker.addEventListener("notificationclick", (event) => {
	event.notification.close();
	event.waitUntil(openTable(event.notification.data));
});

/** A preload is the browser's own request, so it has the cookie just as if there were no worker.
 * @param {FetchEvent} event */
async function pageOrOfflineScreen(event) {
	try {
		const response = (await event.preloadResponse) ?? (await fetch(event.request));
		// Firefox resolves a failed preload, and a proxy answers for a server that is down.
		return response.type === "error" || response.status >= 500 ? offlineScreen() : response;
	} catch {
		return offlineScreen();
	}
}

function offlineScreen() {
	const headers = { "Content-Type": "text/html; charset=utf-8" };
	return new Response(OFFLINE_SCREEN, { status: 503, headers });
}

/** @param {TurnNotice} notice */
function show({ code, person, title, body }) {
	const options = {
		body,
		icon: "icon-192.png",
		data: { code, person },
		// It replaces this person's last one for the table, and is heard all the same.
		tag: `${code} ${person}`,
		renotify: true,
	};
	return worker.registration.showNotification(title, options);
}

/** @param {TurnNotice} notice */
async function openTable({ code, person }) {
	const table = new URL(`r/${code}`, worker.registration.scope);
	table.searchParams.set("as", person);
	const tabs = await worker.clients.matchAll({ type: "window" });
	const tab = tabs.find(({ url }) => new URL(url).pathname === table.pathname);
	if (!tab) return worker.clients.openWindow(table);
	// On a shared tablet, the tab may be showing someone else's seat.
	return Promise.all([tab.focus(), tab.navigate(table)]);
}
