// What someone who came by an invitation may want first, having never seen the first screen.

import { say } from "../language/say.js";
import { LargeSwitch } from "../room/switches.js";
import { listRow } from "../shared/controls.js";
import { icon } from "../shared/icons.js";
import { onDemand } from "../shared/on-demand.js";
import { html, useState } from "../shared/ui.js";

const LearnDialog = onDemand("LearnDialog");

export function BeforeTheDeal() {
	const [isLearning, setLearning] = useState(false);
	return html`<div class="extras">
			<${LargeSwitch} />
			${listRow(icon("book"), say("page-how-to-play"), () => setLearning(true))}
		</div>
		${isLearning && html`<${LearnDialog} close=${() => setLearning(false)} />`}`;
}
