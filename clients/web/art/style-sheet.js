// All of the page's art as one style sheet, so that it is one request, and nothing waits for it.

import { readFileSync } from "node:fs";
import { courts } from "./courts.js";
import { faces } from "./faces.js";

const FONT = "node_modules/@fontsource/fraunces/files/fraunces-latin-700-normal.woff2";

/** As text, since gzip does badly with base64. */
function urlOf({ viewBox, body }) {
	const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}">${body}</svg>`;
	return `url("data:image/svg+xml,${svg.replaceAll('"', "'").replace(/[#%]/g, encodeURIComponent)}")`;
}

export async function artStyleSheet() {
	const font = `url(data:font/woff2;base64,${readFileSync(FONT, "base64")})`;
	return [
		`@font-face{font-family:Fraunces;font-weight:700;src:${font}}`,
		...faces().map((face) => `.avatar[data-face=${face.name}]{background-image:${urlOf(face)}}`),
		...(await courts()).map((court) => `.figure.${court.name}{background-image:${urlOf(court)}}`),
		// Until now, a court card had a large pip, like the others.
		".figure+svg .pip{display:none}",
	].join("\n");
}
