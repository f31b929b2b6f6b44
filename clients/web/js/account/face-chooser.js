// Choosing the face that a person has on all their devices.

import { useSession } from "../connection/session.js";
import { say, sayServerText } from "../language/say.js";
import { avatar } from "../shared/avatar.js";
import { FACES } from "../shared/faces.js";
import { html, useState } from "../shared/ui.js";

/** @param {{person: P.PersonView}} props */
export function FaceChooser({ person }) {
	const session = useSession();
	// Arrow keys move on from the one that is checked, which can't wait for the server.
	const [unanswered, setUnanswered] = useState("");

	/** @param {string} face */
	async function choose(face) {
		setUnanswered(face);
		const reply = await session.people.ask({ type: "set_me", person: person.id, face });
		setUnanswered((latest) => (latest === face ? "" : latest));
		if (reply.type === "error") session.tell(sayServerText(reply));
	}

	const choices = FACES.map((face) => {
		const name = say("page-face", { face });
		return html`<label title=${name}>
			<input type="radio" name="face" aria-label=${name} checked=${face === (unanswered || person.face)}
				onChange=${() => choose(face)} />
			${avatar(face)}
		</label>`;
	});
	return html`<div class="face-chooser" role="radiogroup" aria-label=${say("page-your-face")}>${choices}</div>`;
}
