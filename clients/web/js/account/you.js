// "Name, face and devices": your name and face, where you are signed in, and being forgotten.

import { useSession } from "../connection/session.js";
import { linkTo } from "../join/links.js";
import { forgetPerson } from "../join/saved-seats.js";
import { date, dateAndTime } from "../language/dates.js";
import { say, sayServerText } from "../language/say.js";
import { avatar } from "../shared/avatar.js";
import { leaveFor } from "../shared/back-button.js";
import { button, listRow } from "../shared/controls.js";
import { Dialog } from "../shared/dialog.js";
import { Field, Problem, useAttempt } from "../shared/entry-screen.js";
import { icon } from "../shared/icons.js";
import { ToastArea } from "../shared/toasts.js";
import { html, onSubmit, useEffect, useState } from "../shared/ui.js";
import { AddDevice, RecoveryLink } from "./device-links.js";
import { FaceChooser } from "./face-chooser.js";
import { Figures } from "./figures.js";
import { RecoveryLinkEnded } from "./person-news.js";
import { closePage } from "./playing.js";
import { PlayingAs } from "./playing-as.js";

/** @type {Record<P.DeviceView["kind"], string>} */
const KINDS = {
	iphone: "page-device-iphone",
	ipad: "page-device-ipad",
	android: "page-device-android",
	mac: "page-device-mac",
	windows: "page-device-windows",
	linux: "page-device-linux",
	terminal: "page-device-terminal",
	other: "page-device-other",
};

/** @typedef {(level: string) => void} Play Starts a game against bots. */

const HANDHELD = ["iphone", "ipad", "android"];

/** @type {Record<string, {title: string, Content: (props: {person: P.PersonView, done: () => void, play?: Play}) => unknown}>} */
const PAGES = {
	add: { title: "page-add-device", Content: AddDevice },
	recovery: { title: "page-make-recovery-link", Content: RecoveryLink },
	figures: {
		title: "page-figures",
		Content: ({ person, play }) => html`<${Figures} person=${person.id} play=${play} />`,
	},
};

/** @param {{firstPage?: string, play?: Play, close: () => void}} props */
export function YouDialog({ firstPage, play, close }) {
	const session = useSession();
	return html`<${Dialog} title=${say("page-you")} close=${close}>
		<${You} firstPage=${firstPage} play=${play} close=${close} toasts=${html`<${ToastArea} session=${session} />`} />
	<//>`;
}

/** As a page of a room's menu. */
export function YouAtTable() {
	const { state, people } = useSession();

	/** @param {string} id */
	function switchTo(id) {
		closePage();
		people.choose(id);
		leaveFor(linkTo(state?.room.code ?? "", null, id));
	}

	return html`<${PlayingAs} choose=${switchTo} /><${You} />`;
}

/** @param {{firstPage?: string, play?: Play, close?: () => void, toasts?: unknown}} props */
function You({ firstPage = "", play, close, toasts }) {
	const session = useSession();
	const { people } = session;
	// Held, so that signing out does not leave the dialog open on the device's next person.
	const [id] = useState(people.current?.id);
	const [page, setPage] = useState(firstPage);
	useEffect(() => void people.refresh(), []);
	const person = people.withId(id);
	if (!person) return html`<p role="status">${say("goodbye-signed-out")}</p>`;

	const back = () => setPage("");
	if (page) {
		const { title, Content } = PAGES[page];
		return html`<h3>${say(title)}</h3>
			<${Content} person=${person} done=${back} play=${play} />
			<footer>${toasts}${button(say("page-back"), back)}</footer>`;
	}

	/** Ends the person on this device. @param {P.SignOut | P.ForgetMe} request @param {string} farewell */
	const go = async (request, farewell) => {
		const isAtTable = !!session.state;
		const reply = await people.ask(request);
		// A request that was sent twice finds them gone already.
		if (reply.type === "error" && reply.code !== "no_such_person") return session.tell(sayServerText(reply));
		forgetPerson(person.id, person.name);
		if (isAtTable) return leaveFor(document.baseURI);
		close?.();
		session.tell(farewell);
		await people.refresh();
	};

	const signOut = async (/** @type {P.DeviceView} */ device) => {
		if (!session.checkOnline() || !confirm(signOutQuestion(person, device))) return;
		/** @type {P.SignOut} */
		const request = { type: "sign_out", person: person.id, device: device.id };
		if (device.is_this) return go(request, say("goodbye-signed-out"));
		const reply = await people.ask(request);
		if (reply.type === "error") session.tell(sayServerText(reply));
	};

	const forget = () => {
		if (!session.checkOnline() || !confirm(say("page-confirm-forget-me", { name: person.name }))) return;
		go({ type: "forget_me", person: person.id }, say("page-forgotten"));
	};

	const openRecovery = () => {
		if (person.has_recovery_link && !confirm(say("page-confirm-replace-recovery-link"))) return;
		setPage("recovery");
	};

	const devices = person.devices.map(
		(device) => html`<${Device} person=${person} device=${device} signOut=${signOut} />`,
	);
	const recovery = person.has_recovery_link
		? say("page-replace-recovery-link")
		: say("page-make-recovery-link");
	return html`<${Rename} key=${person.name} person=${person} />
		<${FaceChooser} person=${person} />
		${person.has_figures && listRow(icon("chart"), say("page-figures"), () => setPage("figures"))}
		<h3>${say("page-your-devices")}</h3>
		<ul class="devices">${devices}</ul>
		${person.is_recovery_link_ended && html`<${RecoveryLinkEnded} makeAnother=${openRecovery} />`}
		${!person.is_recovery_link_ended && listRow(icon("key"), recovery, openRecovery)}
		<div class="inline">
			<p class="aside">${say("page-forgetting-keeps-games")}</p>
			${button(say("page-forget-me"), forget, "small danger")}
		</div>
		<footer>${toasts}${button(say("page-add-device"), () => setPage("add"), "primary")}</footer>`;
}

/** @param {P.PersonView} person @param {P.DeviceView} device */
function signOutQuestion(person, device) {
	const { name, devices, has_recovery_link: hasLink } = person;
	const about = { name, device: deviceName(person, device), note: deviceNote(device) };
	if (devices.length > 1) return say("page-confirm-sign-out", about);
	return hasLink ? say("page-confirm-sign-out-last") : say("page-confirm-sign-out-for-good");
}

/** @param {{person: P.PersonView}} props */
function Rename({ person }) {
	const session = useSession();
	const [name, setName] = useState(person.name);
	const { problem, attempt } = useAttempt();

	async function rename() {
		const reply = await session.people.ask({ type: "set_me", person: person.id, name });
		if (reply.type === "error") return sayServerText(reply);
		session.tell(say("page-renamed"));
	}

	return html`<form onSubmit=${onSubmit(() => attempt(rename))}>
		<div class="field-and-button own-name">
			${avatar(person.face)}
			<${Field} label=${say("page-your-name")} value=${name} set=${setName} />
			${name !== person.name && html`<button>${say("page-change-name")}</button>`}
		</div>
		<${Problem} words=${problem} />
	</form>`;
}

/** Two of a kind are numbered, in the order in which they were added.
 * @param {P.PersonView} person @param {P.DeviceView} device */
function deviceName({ devices }, device) {
	const alike = devices.filter(({ kind }) => kind === device.kind);
	const kind = say(KINDS[device.kind]);
	return alike.length > 1 ? say("page-device-numbered", { kind, number: alike.indexOf(device) + 1 }) : kind;
}

/** @param {P.DeviceView} device */
function deviceNote(device) {
	if (device.is_this) return say("page-this-device");
	return say("page-device-dates", { added: dateAndTime(device.added_at), seen: date(device.seen_at) });
}

/** @param {{person: P.PersonView, device: P.DeviceView, signOut: (device: P.DeviceView) => void}} props */
function Device({ person, device, signOut }) {
	return html`<li class="inline">
		${icon(HANDHELD.includes(device.kind) ? "device" : "screen")}
		<p>${deviceName(person, device)}<small>${deviceNote(device)}</small></p>
		${button(say("page-sign-out"), () => signOut(device), "small")}
	</li>`;
}
