// What the server says that some rules mean: the page itself holds none.

import { useSession } from "../connection/session.js";
import { sayServerText } from "../language/say.js";
import { useEffect, useState } from "../shared/ui.js";

/** One waits at a time, or the server would also play out the rules that a host only passed through.
 * @type {Promise<unknown>} */
let waiting = Promise.resolve();

/** So that a table's card values can be read again while offline. @type {{about: string, preview?: P.Preview}} */
let latest = { about: "" };

/** An earlier preview stays until the next has come, and while the rules are refused.
 * @param {import("./own-rules.js").Options} options @param {number} seats */
export function usePreview(options, seats, { needsLength = false } = {}) {
	const { connection } = useSession();
	const about = JSON.stringify([options, seats]);
	const [preview, setPreview] = useState(latest.about === about ? latest.preview : undefined);
	const [problem, setProblem] = useState("");
	useEffect(() => {
		let isWanted = true;
		async function ask(wait = false) {
			if (!isWanted) return;
			const [reply] = await connection.ask({ type: "preview", rules: options, seats, wait });
			if (!isWanted) return;
			setProblem(reply.type === "error" ? sayServerText(reply) : "");
			if (reply.type !== "preview") return;
			latest = { about, preview: reply };
			setPreview(reply);
			if (needsLength && reply.pending) waiting = waiting.then(() => ask(true));
		}
		ask();
		return () => {
			isWanted = false;
		};
	}, [about]);
	return { preview, problem };
}
