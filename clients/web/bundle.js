// Joins the page's modules and style sheets into the two files that the server sends, and
// shrinks the service worker.
// With --check, it writes nothing, and fails if those are out of date.
import { readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

const banner = "/* Made from clients/web by `make page`. For its libraries, see LICENSES.txt. */";
const { outputFiles } = await build({
	entryPoints: [
		{ in: "js/main.js", out: "page" },
		{ in: "css/page.css", out: "page" },
		{ in: "worker/worker.js", out: "worker" },
	],
	outdir: "rummy_web/static",
	bundle: true,
	minify: true,
	format: "esm",
	target: ["safari15.4", "chrome105", "firefox121"],
	banner: { js: banner, css: banner },
	write: false,
});

for (const { path, text } of outputFiles) {
	if (!process.argv.includes("--check")) {
		writeFileSync(path, text);
	} else if (readFileSync(path, "utf8") !== text) {
		console.error(`${path} is out of date. Run: make page`);
		process.exitCode = 1;
	}
}
