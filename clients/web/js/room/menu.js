// The menu, and the pages that it leads to.

import { ChatPage, Log } from "../chat/chat.js";
import { useRoom } from "../connection/session.js";
import { load, save } from "../connection/storage.js";
import { isSolo } from "../home/solo-choice.js";
import { LanguageField } from "../language/language-field.js";
import { say } from "../language/say.js";
import { BotControls } from "../lobby/bot-controls.js";
import { Seats } from "../lobby/seats.js";
import { Share } from "../lobby/share.js";
import { HowLongKept } from "../lobby/table-choices.js";
import { finishedHands, SaveRecord } from "../results/record.js";
import { Sheet } from "../results/sheet.js";
import { CardValuesHere } from "../rules/rules.js";
import { onDemand } from "../shared/on-demand.js";
import { button, html, toggle } from "../shared/ui.js";
import { chime } from "../table/sounds.js";
import { HostControls, useHasHostControls } from "./host-controls.js";
import { Rename } from "./rename.js";

const FiguresAtTable = onDemand("FiguresAtTable");
const HowToPlay = onDemand("HowToPlay");
const PastGames = onDemand("PastGames");
const Review = onDemand("Review");
const Standings = onDemand("Standings");
const TurnAlertsSwitch = onDemand("TurnAlertsSwitch", { isQuiet: true });
const YouAtTable = onDemand("YouAtTable");

/** @typedef {{open: (page: string) => void}} PageProps */

/** @param {PageProps} props */
function Menu({ open }) {
	const { session, room, game, member, nextSeat } = useRoom();
	const hasHostControls = useHasHostControls();
	const link = (/** @type {string} */ page) => button(say(DIALOGS[page].title), () => open(page));
	const hasSeat = !!member || nextSeat !== null;
	return html`${room.name && html`<h3><bdi>${room.name}</bdi></h3>`}
		<div class="menu">
			${hasHostControls && isSolo(room) && link("bots")}
			${link("rules")}
			${link("values")}
			${link("seats")}
			${link("invite")}
			${game && link("log")}
			${link("standings")}
			${link("past")}
			${game && hasHostControls && link("host")}
			${member && link("rename")}
			${session.people.seatOwner ? link("you") : member && link("move")}
			<${SaveLatestRecord} />
			<${TakeOver} open=${open} />
			<${Leave} />
			<a class="button" href=".">${hasSeat ? say("page-home-keeps-seat") : say("page-home")}</a>
		</div>
		<${LanguageField} />
		${room.slow && html`<${TurnAlertsSwitch} />`}
		<${Preference} label=${say("page-large")} name="large" />
		<${Preference} label=${say("page-four-colours")} name="four colours" />
		<${Preference} label=${say("page-sound")} name="sound" demonstrate=${chime} />`;
}

/** Of the latest game that has a finished hand, if any has. */
function SaveLatestRecord() {
	const { room, game } = useRoom();
	const number = game && finishedHands(game) === 0 ? room.games - 1 : room.games;
	return number > 0 && html`<${SaveRecord} number=${number} />`;
}

/** Asking to be the host, or withdrawing that. @param {PageProps} props */
function TakeOver({ open }) {
	const { session, state, room } = useRoom();
	/** @param {boolean} on */
	async function send(on) {
		if (await session.sendIfOnline({ type: "take_over", on })) open("");
	}
	if (state.player === null) return null;
	if (room.takeover?.player === state.player) return button(say("page-cancel-takeover"), () => send(false));
	const ask = () => confirm(say("page-confirm-take-over")) && send(true);
	return room.may_take_over.includes(state.player) && button(say("page-take-over"), ask);
}

function Leave() {
	const { session, game, me, member } = useRoom();
	function question() {
		if (!me) return say("page-confirm-leave-unseated");
		return game && !game.winners ? say("page-confirm-leave-game") : say("page-confirm-give-up-seat");
	}
	function leave() {
		if (session.checkOnline() && confirm(question())) session.entry.leave();
	}
	return member && button(say("page-leave-table"), leave);
}

/** @param {{label: string, name: string, demonstrate?: () => void}} props */
function Preference({ label, name, demonstrate }) {
	const { session } = useRoom();
	/** @param {boolean} isOn */
	function set(isOn) {
		save(name, isOn);
		if (isOn) demonstrate?.();
		session.changed();
	}
	return toggle(label, load(name, false), set);
}

/** For a seat that has only its token, as where cookies are blocked. */
function MoveToAnotherDevice() {
	return html`<p>${say("page-move-device-warning")}</p>
		<${Share} withSeat />`;
}

function Invite() {
	return html`<${Share} /><${HowLongKept} />`;
}

/** @type {Record<string, {title: string, Content: (props: PageProps) => unknown}>} */
export const DIALOGS = {
	menu: { title: "page-menu", Content: Menu },
	chat: { title: "page-chat", Content: ChatPage },
	review: { title: "page-review", Content: Review },
	scores: { title: "page-scores", Content: Sheet },
	standings: { title: "page-standings", Content: Standings },
	rename: { title: "page-change-name-here", Content: Rename },
	past: { title: "page-past-games", Content: PastGames },
	seats: { title: "page-players", Content: Seats },
	invite: { title: "page-invite", Content: Invite },
	rules: { title: "page-how-to-play", Content: HowToPlay },
	values: { title: "group-values", Content: CardValuesHere },
	log: { title: "page-this-hand", Content: Log },
	host: { title: "page-host-controls", Content: HostControls },
	bots: { title: "page-bots", Content: BotControls },
	figures: { title: "page-figures", Content: FiguresAtTable },
	you: { title: "page-you", Content: YouAtTable },
	move: { title: "page-move-device", Content: MoveToAnotherDevice },
};
