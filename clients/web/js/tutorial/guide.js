// The speech bubble: one idea, and the one thing to do about it.

import { SessionContext } from "../connection/session.js";
import { spoken } from "../language/card-names.js";
import { say, sayServerText } from "../language/say.js";
import { html, useContext, useElement, useLayoutEffect } from "../shared/ui.js";
import { instructionFor, subjectOf, useMarking } from "./pointing.js";

export function useTutorial() {
	/** @type {import("./tutorial-session.js").TutorialSession} */
	const session = useContext(SessionContext).session;
	return { session, step: /** @type {P.TutorialStep} */ (session.step) };
}

/** @param {{turn: import("../turn/turn.js").Turn}} props */
export function GuideAtTable({ turn }) {
	const { session, step } = useTutorial();
	const { pile } = /** @type {P.GameView} */ (step.state.game);
	const instruction = step.wants && instructionFor(step.wants, turn, pile);
	useMarking("data-pointed", instruction?.targets.join() ?? "");
	useMarking("data-shown", subjectOf(step));
	useLayoutEffect(() => turn.hand.select([]), [step.at]);
	// A wrong try has been answered once the learner picks something else.
	useLayoutEffect(() => session.toasts.clear(), [turn.hand.selected.length]);
	return html`<${Guide} instruction=${instruction} />`;
}

/** @param {{instruction?: import("./pointing.js").Instruction | null}} props */
export function Guide({ instruction }) {
	const { session, step } = useTutorial();
	const idea = useElement();
	// A screen reader then reads each idea, and Tab leads on from it to what it is about.
	useLayoutEffect(() => idea.current.focus(), [step.at]);
	const hasNext = !step.wants && step.at + 1 < step.steps;
	const next = () => session.checkOnline() && session.goTo(step.at + 1);
	// There is no room for both on a small screen, and the instruction is enough to go on with.
	const isIdeaCovered = !!(session.remark && instruction);
	return html`<section class="guide paper" aria-label=${say("tutorial-guide")}>
		<div>
			<p key=${step.at} ref=${idea} tabindex="-1" class=${isIdeaCovered && "unseen"}>${sayServerText(step.says)}</p>
			<p class="remark" role="alert">${session.remark}</p>
			<p class="instruction" role="status">${instruction && html`<${Instruction} instruction=${instruction} />`}</p>
			${instruction && html`<p class="keys">${say("tutorial-keys")}</p>`}
		</div>
		${hasNext && html`<button type="button" class="primary" data-once onClick=${next}>${say("tutorial-next")}</button>`}
	</section>`;
}

/** @param {{instruction: import("./pointing.js").Instruction}} props */
function Instruction({ instruction: { key, args } }) {
	return html`<span aria-hidden="true">${say(key, args)}</span>
		<span class="unseen">${say(key, args, spoken)}</span>`;
}
