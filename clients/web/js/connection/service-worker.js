// The page's side of worker/worker.js.

/** Resolves to null where there can be none, as on plain HTTP or with storage blocked. */
export const registration = register();

async function register() {
	try {
		await navigator.serviceWorker.register(new URL("worker.js", document.baseURI));
		return await navigator.serviceWorker.ready;
	} catch {
		return null;
	}
}

/** Takes a table's notice out of the device's tray. @param {string} code @param {string} person */
export async function clearNotice(code, person) {
	// Safari on an iPhone has a worker before it is installed, but no notices.
	const notices = await (await registration)?.getNotifications?.();
	for (const notice of notices ?? []) {
		if (notice.data.code === code && notice.data.person === person) notice.close();
	}
}
