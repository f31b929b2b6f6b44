// How to play at this table. The server chooses what is said, and the cards that show it.

import { NotYet, useAsking } from "../connection/asking.js";
import { useRoom } from "../connection/session.js";
import { say, sayServerText } from "../language/say.js";
import { SettingsInWords } from "../lobby/settings.js";
import { row } from "../shared/card.js";
import { html } from "../shared/ui.js";
import { CardValuesHere, RulesInWords } from "./rules.js";

export function HowToPlay() {
	const { room } = useRoom();
	/** @type {P.AskHowToPlay} */
	const request = { type: "how_to_play", rules: room.options, seats: room.seats.length };
	const asking = useAsking(request, JSON.stringify(request));
	/** @type {P.TopicToKnow[] | undefined} */
	const topics = asking.replies?.[0].topics;
	if (!topics) {
		return html`<${NotYet} asking=${asking} working=${say("page-part-loading")} offline=${say("page-how-to-when-online")} />`;
	}
	return html`${topics.map((topic) => html`<${Topic} topic=${topic} />`)}
		<h3>${say("group-values")}</h3>
		<${CardValuesHere} />
		<h3>${say("page-at-this-table")}</h3>
		<${RulesInWords} rules=${room} />
		<${SettingsInWords} />
		<p>${say("page-how-to-read-figures")}</p>
		<h3>${say("page-controls")}</h3>
		<p>${say("page-how-to-tap")}</p>
		<p>${say("page-how-to-sort")}</p>
		<p>${say("page-how-to-use-keys")}</p>`;
}

/** @param {{topic: P.TopicToKnow}} props */
function Topic({ topic }) {
	return html`<h3>${sayServerText(topic.title)}</h3>
		<ul class="how-to">${topic.points.map((point) => html`<${Point} point=${point} />`)}</ul>`;
}

/** @param {{point: P.PointToKnow}} props */
function Point({ point }) {
	const stock = point.shows_stock && html`<span class="card back"></span>`;
	const hasCards = stock || point.examples.length > 0;
	return html`<li>
		<p>${sayServerText(point)}</p>
		${hasCards && html`<div class="examples">${stock}${point.examples.map(row)}</div>`}
	</li>`;
}
