// Keeping a phone's screen on while others take their turns.

/** A browser takes the lock back when the tab is hidden, and WebKit grants it only after a tap. */
const CHANCES_TO_ASK = ["visibilitychange", "click"];

/** @returns {() => void} Lets the screen sleep again. */
export function keepScreenAwake() {
	/** @type {WakeLockSentinel | null} */
	let lock = null;
	let isAsking = false;
	let isWanted = true;

	async function ask() {
		const isHeld = lock !== null && !lock.released;
		// Plain HTTP has no wake lock.
		if (isHeld || isAsking || document.hidden || !navigator.wakeLock) return;
		isAsking = true;
		lock = await navigator.wakeLock.request("screen").catch(() => null);
		isAsking = false;
		if (!isWanted) lock?.release();
	}

	ask();
	for (const type of CHANCES_TO_ASK) addEventListener(type, ask, true);
	return () => {
		isWanted = false;
		for (const type of CHANCES_TO_ASK) removeEventListener(type, ask, true);
		lock?.release();
	};
}
