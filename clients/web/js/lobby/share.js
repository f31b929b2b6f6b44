// A link to hand on: to copy, share or scan.

import { useAsking } from "../connection/asking.js";
import { useRoom, useSession } from "../connection/session.js";
import { linkTo } from "../join/links.js";
import { say } from "../language/say.js";
import { button } from "../shared/controls.js";
import { html, useElement } from "../shared/ui.js";

/** The blank border that a scanner needs, in squares. */
const QUIET_ZONE = 4;

export const isLoopback = (/** @type {string} */ link) => /\/\/(127\.|localhost)/.test(link);

export function useInvite() {
	const { session, room } = useRoom();
	const given = session.welcome?.invite ?? "";
	// A server that knows only its loopback address is best reached the way that we reached it.
	return isLoopback(given) ? linkTo(room.code) : given;
}

/** Likewise. @param {P.DeviceLink} link */
export const reachableLink = ({ url, secret }) =>
	isLoopback(url) ? new URL(`me#${secret}`, document.baseURI).href : url;

/** @param {string} code */
export const tableCode = (code) =>
	html`<span class="table-code"><span>${say("page-table-code")}</span> <b class="code">${code}</b></span>`;

/** By the device's own means. It is rejected when the person only changes their mind. @param {string} link */
export const sendLink = (link) => navigator.share({ title: say("page-title"), url: link }).catch(() => {});

export function Invite() {
	const { room } = useRoom();
	return html`<${Share} /><p class="aside">${say("page-kept-for", { days: room.kept_days })}</p>`;
}

/** @param {{withSeat?: boolean}} props A seat's token goes after the #, which browsers never send. */
export function Share({ withSeat }) {
	const { session, room } = useRoom();
	const invite = useInvite();
	const link = withSeat ? `${invite}#${session.welcome?.token}` : invite;
	return html`<${LinkToShare} link=${link}>${!withSeat && tableCode(room.code)}<//>`;
}

/** @param {{link: string, children?: unknown}} props */
export function LinkToShare({ link, children }) {
	return html`<div class="share">
			<${QrCode} text=${link} />
			<div>
				${children}
				<${LinkToCopy} link=${link} />
			</div>
		</div>
		<${LocalWarning} link=${link} />`;
}

/** @param {{link: string}} props */
export function LocalWarning({ link }) {
	return isLoopback(link) && html`<p class="aside">${say("page-link-is-local")}</p>`;
}

/** @param {{link: string}} props */
function LinkToCopy({ link }) {
	const session = useSession();
	const field = useElement();

	async function copy() {
		field.current.select();
		session.tell((await copySelected(link)) ? say("page-link-copied") : say("page-copy-selected-link"));
	}

	const copyButton = button(say("page-copy-link"), copy);
	const shareButton = "share" in navigator && button(say("page-share"), () => sendLink(link));
	return html`<input ref=${field} readonly aria-label=${say("page-link")} value=${link} />
		<div class="buttons">${copyButton}${shareButton}</div>`;
}

/** Resolves to whether it was copied. @param {string} text */
export async function copySelected(text) {
	try {
		await navigator.clipboard.writeText(text);
		return true;
	} catch {
		// Over plain HTTP there is no navigator.clipboard.
		return document.execCommand("copy");
	}
}

/** @param {{text: string}} props */
export function QrCode({ text }) {
	const { replies } = useAsking({ type: "qr", text }, text);
	const rows = replies?.[0].rows ?? [];
	const side = rows.length + 2 * QUIET_ZONE;
	const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`;
	return html`<svg class="qr" role="img" aria-label=${say("page-qr-code")} viewBox=${viewBox}>
		<path d=${darkSquares(rows)} />
	</svg>`;
}

/** @param {string[]} rows */
function darkSquares(rows) {
	let path = "";
	for (const [y, row] of rows.entries()) {
		for (const [x, bit] of [...row].entries()) {
			if (bit === "1") path += `M${x} ${y}h1v1h-1z`;
		}
	}
	return path;
}
