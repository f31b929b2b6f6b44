// A link to hand on: to copy, share or scan.
import { useRoom } from "../connection/session.js";
import { button, html, useEffect, useElement, useState } from "../shared/ui.js";

/** @param {{withSeat?: boolean}} props A seat's token goes after the #, which browsers never send. */
export function Share({ withSeat }) {
	const { session, room } = useRoom();
	const field = useElement();
	const [rows, setRows] = useState(/** @type {string[]} */ ([]));
	const given = session.welcome?.invite ?? "";
	// A server that knows only its loopback address is best reached the way that we reached it.
	const invite = /\/\/(127\.|localhost)/.test(given)
		? new URL(`r/${room.code}`, document.baseURI).href
		: given;
	const link = withSeat ? `${invite}#${session.welcome?.token}` : invite;
	useEffect(() => {
		session.send({ type: "qr", text: link }).then((parts) => setRows(parts?.[0].rows ?? []));
	}, [link]);

	async function copy() {
		field.current.select();
		// Over plain HTTP there is no navigator.clipboard.
		const isCopied = await navigator.clipboard?.writeText(link).then(
			() => true,
			() => false,
		);
		session.tell(isCopied || document.execCommand("copy") ? "Link copied." : "Copy the selected link.");
	}
	const share = () => navigator.share({ title: "Rummy 500", url: link }).catch(() => {});
	const dark = rows.flatMap((row, y) => [...row].map((bit, x) => (bit === "1" ? `M${x} ${y}h1v1h-1z` : "")));
	return html`<div class="share">
		<svg class="qr" role="img" aria-label="QR code of the link" viewBox="-4 -4 ${rows.length + 8} ${rows.length + 8}"><path d=${dark.join("")} /></svg>
		<div>
			${!withSeat && html`<p>Table code <b class="code">${room.code}</b></p>`}
			<input ref=${field} readonly aria-label="Link" value=${link} />
			<div class="buttons">${button("Copy link", copy)}${"share" in navigator && button("Share", share)}</div>
		</div>
	</div>
	${/\/\/(127\.|localhost)/.test(link) && html`<p class="aside">This link works on this computer only. To let others in, start the server with --lan.</p>`}`;
}
