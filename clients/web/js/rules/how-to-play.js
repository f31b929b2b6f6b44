// How to play at a table, or before finding one. The server chooses what is said, and the cards that show it.

import { NotYet, useAsking } from "../connection/asking.js";
import { useRoom } from "../connection/session.js";
import { say, sayServerText } from "../language/say.js";
import { SettingsInWords } from "../lobby/settings.js";
import { cardBack, row } from "../shared/card.js";
import { button } from "../shared/controls.js";
import { Dialog } from "../shared/dialog.js";
import { html } from "../shared/ui.js";
import { CardValuesUnder } from "./card-values.js";
import { RulesInWords } from "./rules.js";

/** @typedef {{options: import("./own-rules.js").Options, seats: number}} Game */

/** The usual game, for someone who is at no table. @type {Game} */
const USUAL_GAME = { options: {}, seats: 4 };

export function HowToPlay() {
	const { room } = useRoom();
	return html`<${Guide} options=${room.options} seats=${room.seats.length}>
		<section>
			<h3>${say("page-at-this-table")}</h3>
			<${RulesInWords} rules=${room} />
			<${SettingsInWords} />
			<p>${say("page-how-to-read-figures")}</p>
		</section>
	<//>`;
}

/** @param {{teach?: () => void, close: () => void}} props `teach` begins the guided hand. */
export function LearnDialog({ teach, close }) {
	return html`<${Dialog} title=${say("page-how-to-play")} close=${close}>
		<${Guide} ...${USUAL_GAME} />
		${teach && html`<footer>${button(say("page-teach-me"), teach, "primary")}</footer>`}
	<//>`;
}

/** @param {Game & {children?: unknown}} props */
function Guide({ options, seats, children }) {
	/** @type {P.AskHowToPlay} */
	const request = { type: "how_to_play", rules: options, seats };
	const asking = useAsking(request, JSON.stringify(request));
	/** @type {P.TopicToKnow[] | undefined} */
	const topics = asking.replies?.[0].topics;
	if (!topics) {
		return html`<${NotYet} asking=${asking} working=${say("page-part-loading")} offline=${say("page-how-to-when-online")} />`;
	}
	return html`<div class="how-to">
		${topics.map((topic) => html`<${Topic} topic=${topic} />`)}
		<section>
			<h3>${say("group-values")}</h3>
			<${CardValuesUnder} options=${options} seats=${seats} />
		</section>
		${children}
		<section>
			<h3>${say("page-controls")}</h3>
			<p>${say("page-how-to-tap")}</p>
			<p>${say("page-how-to-sort")}</p>
			<p>${say("page-how-to-use-keys")}</p>
		</section>
	</div>`;
}

/** @param {{topic: P.TopicToKnow}} props */
function Topic({ topic }) {
	return html`<section>
		<h3>${sayServerText(topic.title)}</h3>
		${topic.points.map((point) => html`<${Point} point=${point} />`)}
	</section>`;
}

/** @param {{point: P.PointToKnow}} props */
function Point({ point }) {
	const stock = point.shows_stock && cardBack();
	const hasCards = stock || point.examples.length > 0;
	return html`<div class="point">
		<p>${sayServerText(point)}</p>
		${hasCards && html`<div class="felt examples">${stock}${point.examples.map(row)}</div>`}
	</div>`;
}
