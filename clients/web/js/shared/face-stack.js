// A few people's faces, each overlapping the last.

import { html } from "./ui.js";

const MOST_FACES = 4;

/** @param {unknown[]} avatars */
export const faceStack = (avatars) =>
	html`<span class="faces face-stack">${avatars.filter(Boolean).slice(0, MOST_FACES)}</span>`;
