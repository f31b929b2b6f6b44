// The people who use this browser, whom the server knows by its cookie, and which of them is playing.

import { load, randomHex, save } from "../connection/storage.js";
import { noteOwner } from "../join/saved-seats.js";
import { claimLanguage, dropUnclaimedLanguage, isDefaultName } from "../language/language-choice.js";
import { isSameName } from "../shared/names.js";
import { Adoption } from "./adoption.js";
import { followDevice, notePlaying, playing } from "./playing.js";
import { Preferences } from "./preferences.js";

/** In place of a person's id: someone who has yet to sit down on this device. */
export const SOMEONE_NEW = "new";

export class People {
	/** Whoever played last comes first. Nobody, where cookies are blocked. @type {P.PersonView[]} */ all = [];
	/** A link for adding this device, until it is used or turned down. @type {string | null} */ deviceLink =
		null;
	/** False where cookies are blocked. */ hasKey = false;
	/** Whether `ready` has resolved once. */ isKnown = false;
	/** @type {string | null} */ #seatOwnerId = null;
	#adoption = new Adoption(this);
	#preferences = new Preferences(this);

	/** @param {import("../connection/session.js").Session} session */
	constructor(session) {
		this.session = session;
		/** Resolves once the people are known, and have their saved seats. */
		this.ready = this.#catchUp();
	}

	/** Whether whoever is playing has said that they are none of the people. */
	get isSomeoneNew() {
		return this.all.length > 0 && !!playing?.startsWith(SOMEONE_NEW);
	}

	get current() {
		return this.isSomeoneNew ? undefined : (this.withId(playing) ?? this.all.at(0));
	}

	/** For a link to a table, where the plain one would ask who is playing. */
	get idForLink() {
		if (this.isSomeoneNew) return SOMEONE_NEW;
		return this.all.length > 1 ? this.current?.id : null;
	}

	/** Whose seat this tab is in. One that was opened by its token may be nobody's here. */
	get seatOwner() {
		return this.withId(this.#seatOwnerId);
	}

	/** What to offer in a form. */
	get name() {
		const name = this.isSomeoneNew ? "" : (this.current?.name ?? load("name", ""));
		return isDefaultName(name) ? "" : name;
	}

	/** @param {string | null} [id] */
	withId(id) {
		return this.all.find((person) => person.id === id);
	}

	/** @param {string} name */
	named(name) {
		return this.all.find((person) => isSameName(person.name, name));
	}

	/** @param {string} id */
	choose(id) {
		if (this.withId(id)) dropUnclaimedLanguage();
		if (id === SOMEONE_NEW) save("name", null);
		this.switchTo(id);
	}

	/** Like `choose`, on the way to a seat, so a language that was just picked stays. @param {string} id */
	switchTo(id) {
		const isFirstAlready = this.all.length < 2 || (id === playing && id === this.all[0].id);
		// One newcomer must not pass for the next.
		notePlaying(id === SOMEONE_NEW ? `${SOMEONE_NEW} ${randomHex()}` : id);
		// The server's order outlasts the browser's storage.
		if (this.withId(id) && !isFirstAlready) this.ask({ type: "set_me", person: id });
		this.session.changed();
	}

	/** The name that is given in a form says who is playing. @param {string} name */
	async introduce(name) {
		await this.nameIfUnnamed(name);
		const person = this.named(name);
		if (person || this.current) this.switchTo(person?.id ?? SOMEONE_NEW);
	}

	/** For the next form, where there is no person to keep it. @param {string} name */
	noteName(name) {
		if (!this.current) save("name", name);
	}

	/** @param {string | null} deviceLink */
	showDeviceLink(deviceLink) {
		this.deviceLink = deviceLink;
		this.session.changed();
	}

	/** For a request that is answered by `me`. @param {P.Request} request */
	async ask(request) {
		const reply = /** @type {P.Me | P.Error} */ ((await this.session.connection.ask(request))[0]);
		if (reply.type === "me") this.all = reply.people;
		this.session.changed();
		return reply;
	}

	/** After something may have changed on another device. */
	refresh() {
		this.ready = this.ready.then(() => this.#catchUp());
		return this.ready;
	}

	/** Finds out whose seat this tab has just entered, or is waiting for. @param {string} [token] */
	async identify(token) {
		const known = this.all.map(({ id }) => id);
		const reply = await this.ask({ type: "me" });
		if (reply.type === "error" || !followDevice()) return;
		const hasJustSatDown = reply.seat_owner !== this.#seatOwnerId;
		this.#seatOwnerId = reply.seat_owner;
		if (reply.seat_owner) this.switchTo(reply.seat_owner);
		if (token) noteOwner(token, reply.seat_owner);
		this.#handOverToPerson();
		if (reply.seat_owner && hasJustSatDown) claimLanguage(!known.includes(reply.seat_owner));
		this.session.changed();
	}

	/** The first name that someone gives is their own, though any later one would be another person's.
	 * @param {string} name */
	async nameIfUnnamed(name) {
		const person = this.current;
		if (!person || !isDefaultName(person.name) || !name || this.named(name)) return;
		await this.ask({ type: "set_me", person: person.id, name });
	}

	async #catchUp() {
		const reply = await this.ask({ type: "me" });
		this.hasKey = reply.type === "me" && reply.has_key;
		if (this.hasKey) await this.#adoption.offerSavedSeats();
		this.isKnown = true;
		this.#handOverToPerson();
		this.session.changed();
	}

	/** What the browser kept while it had nobody must not pass to the next person who uses it. */
	#handOverToPerson() {
		if (!this.current) return;
		save("name", null);
		this.#preferences.takeOverFromBrowser();
	}
}
