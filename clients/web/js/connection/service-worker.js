// The page's side of worker/worker.js.

/** @type {(made: ServiceWorkerRegistration | null) => void} */
let noteRegistration;

/** Resolves to null where there can be none, as on plain HTTP or with storage blocked.
 * @type {Promise<ServiceWorkerRegistration | null>} */
export const registration = new Promise((resolve) => {
	noteRegistration = resolve;
});

/** Each language has a worker, with its own offline screen. A change of worker keeps the registration.
 * @param {string} language */
export async function registerWorker(language) {
	try {
		await navigator.serviceWorker.register(new URL(`${language}.worker.js`, document.baseURI));
		noteRegistration(await navigator.serviceWorker.ready);
	} catch {
		noteRegistration(null);
	}
}

/** Takes a table's push out of the device's tray. @param {string} code @param {string} person */
export async function clearPush(code, person) {
	// Safari on an iPhone has a worker before it is installed, but no pushes.
	const pushes = await (await registration)?.getNotifications?.();
	for (const push of pushes ?? []) {
		if (push.data.code === code && push.data.person === person) push.close();
	}
}
