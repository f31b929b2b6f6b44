// Opening a saved record. The page holds no rules, so the server is sent the file to replay.

import { useAsking } from "../connection/asking.js";
import { useSession } from "../connection/session.js";
import { say } from "../language/say.js";
import { Layer } from "../shared/layer.js";
import { html, useEffect, useState } from "../shared/ui.js";
import { PastGame } from "./past-game.js";
import { NoScoresYet, sheetIn } from "./sheet.js";

/** In base64, a part just fits a request. */
const PART_BYTES = 2970;
const PARTS_AT_ONCE = 32;

/** @param {{file: File, close: () => void}} props */
export function SavedGame({ file, close }) {
	const { connection } = useSession();
	const [upload] = useState(() => new Upload(connection, file));
	useEffect(() => () => upload.abandon(), []);
	const asking = useAsking({ type: "sheet" }, "", upload.ask);
	const sheet = sheetIn(asking);
	const opening = html`<${NoScoresYet} asking=${asking} working=${say("page-opening-file")} />`;
	return html`<${Layer} title=${say("page-saved-game")} close=${close}>
		<p class="aside"><bdi>${file.name}</bdi></p>
		${sheet ? html`<${PastGame} sheet=${sheet} ask=${upload.ask} />` : opening}
	<//>`;
}

/** The server keeps a file only for as long as the connection, so this sends it whenever it is missing. */
class Upload {
	#isSent = false;
	#isWanted = true;
	/** @type {Promise<P.Reply[]> | null} */
	#sending = null;

	/** @param {import("../connection/connection.js").Connection} connection @param {File} file */
	constructor(connection, file) {
		this.connection = connection;
		this.file = file;
	}

	/** @type {import("./past-game.js").Ask} */
	ask = async (request) => {
		while (this.#isWanted) {
			const isAsking = this.#isSent;
			const answer = await (isAsking ? this.connection.ask({ ...request, saved: true }) : this.#sendOnce());
			const refusal = refusalIn(answer);
			if (refusal?.code === "no_upload") this.#isSent = false;
			else if (refusal || isAsking) return answer;
		}
		return [];
	};

	abandon() {
		this.#isWanted = false;
	}

	/** However many requests are waiting for it. */
	#sendOnce() {
		this.#sending ??= this.#send()
			.catch(() => [unreadable()])
			.finally(() => {
				this.#sending = null;
			});
		return this.#sending;
	}

	/** Resolves to the first refusal, if there is one. @returns {Promise<P.Reply[]>} */
	async #send() {
		let offset = 0;
		do {
			// The first part goes alone, so that a file which is too large is refused before it is read.
			const end = offset + PART_BYTES * (offset ? PARTS_AT_ONCE : 1);
			const bytes = new Uint8Array(await this.file.slice(offset, end).arrayBuffer());
			if (!this.#isWanted) return [];
			const answers = await Promise.all(this.#sendParts(offset, bytes));
			const refusal = refusalIn(answers.flat());
			if (refusal) return [refusal];
			offset = end;
		} while (offset < this.file.size);
		this.#isSent = true;
		return [];
	}

	/** Even an empty file has one part. @param {number} offset @param {Uint8Array} bytes */
	*#sendParts(offset, bytes) {
		for (let start = 0; start === 0 || start < bytes.length; start += PART_BYTES) {
			const data = btoa(String.fromCharCode(...bytes.subarray(start, start + PART_BYTES)));
			yield this.connection.ask({ type: "upload", size: this.file.size, offset: offset + start, data });
		}
	}
}

/** @param {P.Reply[]} replies */
const refusalIn = (replies) => replies.find((reply) => reply.type === "error");

/** @returns {P.Error} */
const unreadable = () => ({ type: "error", code: "bad_record", message: say("page-file-unreadable") });
