// Ways to say "your turn" to someone who is not looking.

import { language } from "../language/language.js";
import { say } from "../language/say.js";
import { useEffect } from "../shared/ui.js";
import { chime } from "../table/sounds.js";
import { keepScreenAwake } from "./wake-lock.js";

/** @param {boolean} isMyTurn @param {boolean} isSlow */
export function useAlerts(isMyTurn, isSlow) {
	useEffect(() => {
		document.title = isMyTurn ? say("page-title-your-turn") : say("page-title");
		return () => {
			document.title = say("page-title");
		};
	}, [isMyTurn, language.tag]);
	useEffect(() => {
		if (isMyTurn) chime();
	}, [isMyTurn]);
	useEffect(() => (isSlow ? undefined : keepScreenAwake()), [isSlow]);
}
