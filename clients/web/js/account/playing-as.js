// Who is playing on this device, and a tap to be someone else.

import { useSession } from "../connection/session.js";
import { say } from "../language/say.js";
import { avatar } from "../shared/avatar.js";
import { vacancy } from "../shared/scene.js";
import { html } from "../shared/ui.js";
import { SOMEONE_NEW } from "./people.js";

/** A newcomer sees none of it. @param {{choose: (id: string) => void}} props */
export function PlayingAs({ choose }) {
	const { all, current } = useSession().people;
	if (!all.length) return null;
	const others = all.filter((person) => person !== current);
	const words = current ? say("page-playing-as", { name: current.name }) : say("page-playing-as-someone-new");
	/** @param {unknown} face @param {string} label @param {string} id */
	const choice = (face, label, id) =>
		html`<button type="button" class="small" onClick=${() => choose(id)}>${face}${label}</button>`;
	return html`<div class="playing-as">
		<p role="status">${words}</p>
		${others.map(({ id, name, face }) => choice(avatar(face), say("page-i-am", { name }), id))}
		${current && choice(vacancy(), say("page-i-am-someone-else"), SOMEONE_NEW)}
	</div>`;
}
