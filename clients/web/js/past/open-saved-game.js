// Choosing a saved record's file.

import { say } from "../language/say.js";
import { listRow } from "../shared/controls.js";
import { icon } from "../shared/icons.js";
import { onDemand } from "../shared/on-demand.js";
import { html, useElement, useState } from "../shared/ui.js";

const SavedGame = onDemand("SavedGame");

export function OpenSavedGame() {
	const input = useElement();
	const [file, setFile] = useState(/** @type {File | null} */ (null));
	function takeFile() {
		setFile(input.current.files[0]);
		// Or else choosing the same file again would be no change.
		input.current.value = "";
	}
	return html`${listRow(icon("folder"), say("page-open-saved-game"), () => input.current.click())}
		<input ref=${input} type="file" hidden onChange=${takeFile} />
		${file && html`<${SavedGame} file=${file} close=${() => setFile(null)} />`}`;
}
