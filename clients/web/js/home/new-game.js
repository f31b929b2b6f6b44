// "New game": against bots, or at a table for friends.

import { useSession } from "../connection/session.js";
import { say, sayRefusal } from "../language/say.js";
import { NewTableChoices, USUAL_CHOICES } from "../lobby/table-choices.js";
import { Dialog } from "../shared/dialog.js";
import { NameField, Problem, useAttempt, useName } from "../shared/entry-screen.js";
import { friends, splash } from "../shared/scene.js";
import { ToastArea } from "../shared/toasts.js";
import { html, onSubmit, useState } from "../shared/ui.js";
import { createTable } from "./new-table.js";
import { Segments } from "./segments.js";
import { SoloForm } from "./solo-form.js";

/** @param {{isForFriends?: boolean, playBots: () => void, close: () => void}} props */
export function NewGame({ isForFriends = false, playBots, close }) {
	const { catalogue } = useSession();
	const [isWithBots, setWithBots] = useState(!isForFriends);
	const kinds = [
		[true, say("page-against-bots")],
		[false, say("page-with-friends")],
	];

	function deal() {
		close();
		playBots();
	}

	return html`<${Dialog} title=${say("page-new-game")} close=${close}>
		<${Segments} label=${say("page-new-game")} hidesLabel value=${isWithBots} choices=${kinds} set=${setWithBots} />
		${isWithBots ? catalogue && html`<${SoloForm} deal=${deal} />` : html`<${FriendsForm} />`}
	<//>`;
}

function FriendsForm() {
	const [choices, setChoices] = useState(USUAL_CHOICES);
	return html`<div class="felt for-friends">${splash(friends())}<p>${say("page-what-a-table-offers")}</p></div>
	<${StartForm} isWithBots=${false} choices=${choices}>
		<${NewTableChoices} choices=${choices} set=${setChoices} />
	<//>`;
}

/** Before a game against bots, for someone new to a device that has people.
 * @param {{choices?: object, close: () => void}} props */
export function NameDialog({ choices, close }) {
	return html`<${Dialog} title=${say("page-who-is-playing")} kind="brief" close=${close}>
		<${StartForm} isWithBots choices=${choices} />
	<//>`;
}

/** @param {{isWithBots: boolean, choices?: object, children?: unknown}} props */
function StartForm({ isWithBots, choices, children }) {
	const session = useSession();
	const [name, setName] = useName();
	const { problem, attempt } = useAttempt();

	async function start() {
		const refusal = await createTable(session, name, isWithBots, choices);
		if (!refusal) session.people.noteName(name);
		return sayRefusal(refusal);
	}

	return html`<form class="entry-form" onSubmit=${onSubmit(() => attempt(start))}>
		<${NameField} value=${name} set=${setName} />
		${children}
		<${Problem} words=${problem} />
		<footer>
			<${ToastArea} session=${session} />
			<button class="primary">${isWithBots ? say("page-play-bots") : say("page-start-table")}</button>
		</footer>
	</form>`;
}
