// Quiet sounds for the cards, and a chime and a buzz for your turn. All are made here, from noise and tones.

import { load, save } from "../connection/storage.js";
import { useEffect } from "../shared/ui.js";

/** A burst of noise round one pitch. @typedef {{hertz: number, seconds: number, volume: number}} Rustle */

/** @type {Rustle} */ const SLIDE = { hertz: 3200, seconds: 0.13, volume: 0.12 };
/** @type {Rustle} */ const SNAP = { hertz: 1500, seconds: 0.05, volume: 0.3 };
/** @type {Rustle} */ const FLICK = { hertz: 2400, seconds: 0.04, volume: 0.16 };

/** @type {Partial<Record<P.Event["type"], Rustle>>} */
const RUSTLES = {
	dealt: FLICK,
	reshuffled: FLICK,
	drew: SLIDE,
	took: SLIDE,
	undone: SLIDE,
	melded: SNAP,
	laid_off: SNAP,
	swapped: SNAP,
	discarded: SNAP,
};
const MOST_RUSTLES = 8;
const SECONDS_BETWEEN_RUSTLES = 0.07;

const YOUR_TURN_HERTZ = [660, 880];
const GOING_OUT_HERTZ = [523, 659, 784];
const NOTE = { seconds: 0.4, apart: 0.12, volume: 0.1 };
const MS_TO_ANSWER_A_TAP = 150;
const BUZZ_MS = [40, 60, 40];

/** @type {AudioContext | undefined} */
let audio;
/** @type {AudioBuffer | undefined} */
let noise;

export const wantsSound = () => load("sound", true);

/** Turning it on lets it be heard. @param {boolean} isOn */
export function setSound(isOn) {
	save("sound", isOn);
	wakeAudio();
	chime();
}

// A browser lets a page make sound, or buzz, only after a tap.
// Starting it takes long, so the first tap is answered first.
addEventListener("click", () => (audio ? wakeAudio() : setTimeout(wakeAudio, MS_TO_ANSWER_A_TAP)));

function wakeAudio() {
	if (!wantsSound()) return;
	audio ??= new AudioContext();
	if (audio.state !== "running") audio.resume();
}

/** Nothing is queued while a phone has put sound to sleep, since it would all be heard later, at once.
 * @param {(context: AudioContext) => void} play */
function ifHeard(play) {
	if (wantsSound() && audio?.state === "running") play(audio);
}

export function chime() {
	ifHeard((context) => playNotes(context, YOUR_TURN_HERTZ));
	if (wantsSound() && audio) navigator.vibrate?.(BUZZ_MS);
}

/** @param {P.Event[]} news */
export function useCardSounds(news) {
	useEffect(() => {
		if (!document.hidden) ifHeard((context) => playNews(context, news));
	}, [news]);
}

/** @param {AudioContext} context @param {P.Event[]} news */
function playNews(context, news) {
	const rustles = news
		.flatMap((event) => Array(cardsMovedBy(event)).fill(RUSTLES[event.type]))
		.filter(Boolean);
	for (const [index, rustle] of rustles.slice(0, MOST_RUSTLES).entries()) {
		playRustle(context, rustle, context.currentTime + index * SECONDS_BETWEEN_RUSTLES);
	}
	const isOut = news.some((event) => event.type === "hand_ended" && event.reason === "went_out");
	if (isOut) playNotes(context, GOING_OUT_HERTZ);
}

/** @param {P.Event} event */
function cardsMovedBy(event) {
	if (event.type === "dealt" || event.type === "reshuffled") return MOST_RUSTLES;
	return "cards" in event ? event.cards.length : 1;
}

/** @param {AudioContext} context @param {Rustle} rustle @param {number} start */
function playRustle(context, { hertz, seconds, volume }, start) {
	noise ??= whiteNoise(context);
	const source = new AudioBufferSourceNode(context, { buffer: noise });
	// No two cards sound quite alike.
	const filter = new BiquadFilterNode(context, {
		type: "bandpass",
		frequency: hertz * (0.9 + 0.2 * Math.random()),
	});
	source.connect(filter).connect(fading(context, volume, start, seconds));
	source.start(start);
}

/** @param {AudioContext} context */
function whiteNoise({ sampleRate }) {
	const buffer = new AudioBuffer({ sampleRate, length: Math.ceil(sampleRate * SLIDE.seconds) });
	buffer.copyToChannel(
		Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1),
		0,
	);
	return buffer;
}

/** @param {AudioContext} context @param {number[]} pitches */
function playNotes(context, pitches) {
	for (const [index, frequency] of pitches.entries()) {
		const start = context.currentTime + index * NOTE.apart;
		const tone = new OscillatorNode(context, { frequency });
		tone.connect(fading(context, NOTE.volume, start, NOTE.seconds));
		tone.start(start);
		tone.stop(start + NOTE.seconds);
	}
}

/** The way out to the speaker. @param {AudioContext} context @param {number} volume @param {number} start @param {number} seconds */
function fading(context, volume, start, seconds) {
	const node = new GainNode(context);
	node.gain.setValueAtTime(volume, start);
	node.gain.exponentialRampToValueAtTime(0.001, start + seconds);
	node.connect(context.destination);
	return node;
}
