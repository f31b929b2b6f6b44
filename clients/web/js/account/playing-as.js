// Who is playing on this device, and a tap to be someone else.

import { useSession } from "../connection/session.js";
import { say } from "../language/say.js";
import { button, html } from "../shared/ui.js";
import { SOMEONE_NEW } from "./people.js";

/** A newcomer sees none of it. @param {{choose: (id: string) => void, children?: unknown}} props */
export function PlayingAs({ choose, children }) {
	const { all, current } = useSession().people;
	if (!all.length) return null;
	const others = all.filter((person) => person !== current);
	const words = current ? say("page-playing-as", { name: current.name }) : say("page-playing-as-someone-new");
	return html`<div class="playing-as">
		<p role="status">${words}</p>
		<div class="buttons">
			${others.map(({ id, name }) => button(say("page-i-am", { name }), () => choose(id), "small"))}
			${current && button(say("page-i-am-someone-else"), () => choose(SOMEONE_NEW), "small")}
			${children}
		</div>
	</div>`;
}
