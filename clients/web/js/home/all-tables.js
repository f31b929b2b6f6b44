// Every one of your tables, and taking one off the list.

import { say } from "../language/say.js";
import { iconButton } from "../shared/controls.js";
import { Layer } from "../shared/layer.js";
import { html, useEffect } from "../shared/ui.js";
import { TableRow } from "./table-row.js";

/** @param {{tables: import("./your-tables.js").YourTable[], close: () => void}} props */
export function AllTables({ tables, close }) {
	useEffect(() => void (tables.length || close()), [tables.length]);
	const rows = tables.map(
		(table) => html`<${TableRow} key=${table.code} table=${table}>
			${iconButton("close", say("page-remove-game", { code: table.code }), table.remove)}
		<//>`,
	);
	return html`<${Layer} title=${say("page-your-games")} kind="brief" close=${close}>
		<ul class="your-tables">${rows}</ul>
	<//>`;
}
