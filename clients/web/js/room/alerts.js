// Ways to say "your turn" to someone who is not looking.

import { load } from "../connection/storage.js";
import { language } from "../language/language.js";
import { say } from "../language/say.js";
import { useEffect } from "../shared/ui.js";
import { keepScreenAwake } from "./wake-lock.js";

const CHIME_HERTZ = [660, 880];
const SECONDS_BETWEEN_NOTES = 0.12;
const SECONDS_OF_A_NOTE = 0.4;

/** @type {AudioContext | undefined} */
let audio;

const wantsSound = () => load("sound", false);

// A browser lets a page make sound only after a tap.
addEventListener("click", () => {
	if (wantsSound()) wakeAudio();
});

function wakeAudio() {
	audio ??= new AudioContext();
	audio.resume();
	return audio;
}

export function chime() {
	const context = wakeAudio();
	for (const [index, frequency] of CHIME_HERTZ.entries()) {
		playNote(context, frequency, context.currentTime + index * SECONDS_BETWEEN_NOTES);
	}
}

/** @param {AudioContext} context @param {number} frequency @param {number} start */
function playNote(context, frequency, start) {
	const end = start + SECONDS_OF_A_NOTE;
	const volume = new GainNode(context);
	volume.gain.setValueAtTime(0.2, start);
	volume.gain.exponentialRampToValueAtTime(0.001, end);
	volume.connect(context.destination);
	const tone = new OscillatorNode(context, { frequency });
	tone.connect(volume);
	tone.start(start);
	tone.stop(end);
}

/** @param {boolean} isMyTurn @param {boolean} isSlow */
export function useAlerts(isMyTurn, isSlow) {
	useEffect(() => {
		document.title = isMyTurn ? say("page-title-your-turn") : say("page-title");
		return () => {
			document.title = say("page-title");
		};
	}, [isMyTurn, language.tag]);
	useEffect(() => {
		if (isMyTurn && wantsSound()) chime();
	}, [isMyTurn]);
	useEffect(() => (isSlow ? undefined : keepScreenAwake()), [isSlow]);
}
