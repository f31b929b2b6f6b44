// What is kept with the person who is playing, on the server, and so follows them to every device.

import { keepElsewhere, loadHere, saveHere } from "../connection/storage.js";
import { sayServerText } from "../language/say.js";

/**
 * To keep something with the person, add its key here, and `load` and `save` it as usual. With nobody
 * to keep it, it stays in the browser. A value has to fit in one request, of 4,096 bytes.
 * Sound is not here: the phone on the bus and the laptop at home differ.
 */
const PERSONAL = [
	"language",
	"solo",
	"four colours",
	"large",
	"by rank",
	"by melds",
	"recovery link offered",
	"kept rules",
	"last rules",
];

export class Preferences {
	/** Changes that the server has yet to answer, by person and key. @type {Map<string, {json: string | null}>} */
	#unanswered = new Map();

	/** @param {import("./people.js").People} people */
	constructor(people) {
		this.people = people;
		keepElsewhere(this);
	}

	/** @param {string} key */
	keeps(key) {
		return PERSONAL.includes(key) && !!this.people.current;
	}

	/** @param {string} key @returns {unknown} Null if there is none. */
	load(key) {
		const { id, settings } = /** @type {P.PersonView} */ (this.people.current);
		const { json } = this.#unanswered.get(`${id} ${key}`) ?? { json: settings[key] };
		try {
			return JSON.parse(json ?? "null");
		} catch {
			// Another client may have written anything.
			return null;
		}
	}

	/** Resolves to whether the server has it. A refusal is shown. @param {string} key @param {unknown} value */
	async save(key, value) {
		const { id } = /** @type {P.PersonView} */ (this.people.current);
		const place = `${id} ${key}`;
		const change = { json: value === null ? null : JSON.stringify(value) };
		this.#unanswered.set(place, change);
		const reply = await this.people.ask({ type: "set_me", person: id, settings: { [key]: change.json } });
		if (this.#unanswered.get(place) === change) this.#unanswered.delete(place);
		if (reply.type === "error") this.people.session.tell(sayServerText(reply));
		return reply.type !== "error";
	}

	/** What the person has chosen already, on another device, stands. */
	takeOverFromBrowser() {
		for (const key of PERSONAL) {
			const value = loadHere(key);
			if (value !== null && this.load(key) === null) this.save(key, value);
			saveHere(key, null);
		}
	}
}
