// What the server says that some rules mean: the page itself holds none.

import { useSession } from "../connection/session.js";
import { sayServerText } from "../language/say.js";
import { useEffect, useState } from "../shared/ui.js";

const ASK_AGAIN_MS = 500;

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
		async function ask() {
			const [reply] = await connection.ask({ type: "preview", rules: options, seats, wait: false });
			if (!isWanted) return;
			setProblem(reply.type === "error" ? sayServerText(reply) : "");
			if (reply.type !== "preview") return;
			latest = { about, preview: reply };
			setPreview(reply);
			if (needsLength && reply.pending) setTimeout(() => isWanted && ask(), ASK_AGAIN_MS);
		}
		ask();
		return () => {
			isWanted = false;
		};
	}, [about]);
	return { preview, problem };
}
