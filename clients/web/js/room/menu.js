// The menu, and the pages that it leads to.

import { ChatPage, Log } from "../chat/chat.js";
import { useRoom } from "../connection/session.js";
import { isSolo } from "../home/solo-choice.js";
import { LanguageField } from "../language/language-field.js";
import { say } from "../language/say.js";
import { notesOnGame } from "../lobby/game-card.js";
import { nameAndNotes } from "../lobby/notes.js";
import { tableName } from "../lobby/round-table.js";
import { Invite, Share } from "../lobby/share.js";
import { practiceTitle } from "../practice/title.js";
import { finishedHands, SaveRecord } from "../results/record.js";
import { avatar } from "../shared/avatar.js";
import { button, listRow, picturedButton } from "../shared/controls.js";
import { faceStack } from "../shared/face-stack.js";
import { icon } from "../shared/icons.js";
import { onDemand } from "../shared/on-demand.js";
import { html } from "../shared/ui.js";
import { Switches } from "./switches.js";

const Bots = onDemand("Bots");
const CardValuesHere = onDemand("CardValuesHere");
const FiguresAtTable = onDemand("FiguresAtTable");
const GamePage = onDemand("GamePage");
const HostControls = onDemand("HostControls");
const HowToPlay = onDemand("HowToPlay");
const PastGames = onDemand("PastGames");
const PlayersAndInvite = onDemand("PlayersAndInvite");
const PlayMyDeal = onDemand("PlayMyDeal");
const Rename = onDemand("Rename");
const Review = onDemand("Review");
const Scores = onDemand("Scores");
const Standings = onDemand("Standings");
const TelevisionOffer = onDemand("TelevisionOffer");
const TurnAlertsSwitch = onDemand("TurnAlertsSwitch", { isQuiet: true });
const YouAtTable = onDemand("YouAtTable");

/** @typedef {{open: (page: string) => void}} PageProps */
/** @typedef {import("../shared/icons.js").IconName} IconName */

/** The powers that have no button but among the host's controls. @type {P.Request["type"][]} */
const OWN_POWERS = ["pause", "end_game", "set_up"];

export function useHasHostControls() {
	return OWN_POWERS.some(useRoom().can);
}

function MenuHeading() {
	const { session, room, game } = useRoom();
	if (room.practice) return practiceTitle(room.practice);
	const hand = game && say("page-hand-number", { hand: game.hand });
	return nameAndNotes(tableName(room), [hand, ...notesOnGame(room, session.catalogue)]);
}

/** @param {PageProps} props */
function Menu({ open }) {
	const { room, game, member, nextSeat } = useRoom();
	/** @param {IconName} picture @param {string} page */
	const tile = (picture, page) => picturedButton(picture, say(DIALOGS[page].title), () => open(page), "felt");
	const hasPlace = !room.practice && (!!member || nextSeat !== null);
	const keepsSeat = hasPlace && html`<small>${say("page-keeps-your-seat")}</small>`;
	return html`<div class="tiles">
			${room.games > 0 && tile("chart", "scores")}
			${game ? tile("list", "log") : tile("meld", "game")}
			${tile("book", "rules")}
		</div>
		${room.practice ? rowTo(open, icon("meld"), "values") : html`<${TheTable} open=${open} />`}
		<${JustForYou} open=${open} />
		<${SaveLatestRecord} />
		<footer class="ways-out">
			<a class="button" href=".">${icon("home")}<span>${say("page-home")} ${keepsSeat}</span></a>
			<${Leave} />
		</footer>`;
}

/** @param {PageProps["open"]} open @param {unknown} picture @param {string} page @param {unknown} [detail] */
const rowTo = (open, picture, page, detail) =>
	listRow(picture, say(DIALOGS[page].title), () => open(page), detail);

/** @param {PageProps} props */
function TheTable({ open }) {
	const { room } = useRoom();
	const isHost = useHasHostControls();
	const faces = room.seats.map((player, seat) => player && avatar(player.face, seat));
	return html`<section>
		<h3>${say("page-the-table")}</h3>
		${isHost && isSolo(room) && rowTo(open, icon("robot"), "bots")}
		${rowTo(open, icon("people"), "seats", faceStack(faces))}
		${rowTo(open, icon("trophy"), "standings")}
		${rowTo(open, icon("clock"), "past")}
		${rowTo(open, icon("meld"), "values")}
		${rowTo(open, icon("screen"), "television")}
		${isHost && rowTo(open, icon("sliders"), "host")}
		<${TakeOver} open=${open} />
	</section>`;
}

/** @param {PageProps} props */
function JustForYou({ open }) {
	const { session, room, member, you } = useRoom();
	const devices = session.people.seatOwner ? "you" : member && !room.practice && "move";
	return html`<section class="just-for-you">
		<h3>${say("page-just-for-you")}</h3>
		<${Switches} />
		${room.slow && html`<${TurnAlertsSwitch} />`}
		<${LanguageField} />
		${devices && rowTo(open, avatar(member?.face, you?.seat), devices)}
		${member && !room.practice && rowTo(open, icon("pencil"), "rename")}
	</section>`;
}

/** Of the latest game that has a finished hand, if any has. */
function SaveLatestRecord() {
	const { room, game } = useRoom();
	const number = game && finishedHands(game) === 0 ? room.games - 1 : room.games;
	return number > 0 && html`<${SaveRecord} number=${number} kind="quiet" />`;
}

/** Asking to be the host, or withdrawing that. @param {PageProps} props */
function TakeOver({ open }) {
	const { session, state, room } = useRoom();
	/** @param {boolean} on */
	async function send(on) {
		if (await session.sendIfOnline({ type: "take_over", on })) open("");
	}
	if (state.player === null) return null;
	const flag = icon("pass");
	if (room.takeover?.player === state.player)
		return listRow(flag, say("page-cancel-takeover"), () => send(false));
	const ask = () => confirm(say("page-confirm-take-over")) && send(true);
	return room.may_take_over.includes(state.player) && listRow(flag, say("page-take-over"), ask);
}

function Leave() {
	const { session, room, game, me, member } = useRoom();
	function question() {
		if (!me) return say("page-confirm-leave-unseated");
		return game && !game.winners ? say("page-confirm-leave-game") : say("page-confirm-give-up-seat");
	}
	function leave() {
		if (session.checkOnline() && confirm(question())) session.entry.leave();
	}
	return member && !room.practice && button(say("page-leave-table"), leave, "danger");
}

/** For a seat that has only its token, as where cookies are blocked. */
function MoveToAnotherDevice() {
	return html`<p>${say("page-move-device-warning")}</p>
		<${Share} withSeat />`;
}

/** A `Heading` is shown in place of the title.
 * @type {Record<string, {title: string, kind?: string, Heading?: () => unknown, Content: (props: PageProps) => unknown}>} */
export const DIALOGS = {
	menu: { title: "page-menu", Heading: MenuHeading, Content: Menu },
	chat: { title: "page-chat", Content: ChatPage },
	review: { title: "page-review", Content: Review, kind: "review" },
	deal: { title: "page-play-my-deal", Content: PlayMyDeal, kind: "brief" },
	scores: { title: "page-scores", Content: Scores },
	standings: { title: "page-standings", Content: Standings },
	rename: { title: "page-change-name-here", Content: Rename, kind: "brief" },
	past: { title: "page-past-games", Content: PastGames },
	seats: { title: "page-players-and-invite", Content: PlayersAndInvite },
	invite: { title: "page-invite-friends", Content: Invite, kind: "brief" },
	television: { title: "page-television", Content: TelevisionOffer, kind: "brief" },
	game: { title: "page-rules", Content: GamePage },
	rules: { title: "page-how-to-play", Content: HowToPlay },
	values: { title: "group-values", Content: CardValuesHere },
	log: { title: "page-this-hand", Content: Log },
	host: { title: "page-host-controls", Content: HostControls },
	bots: { title: "page-bots", Content: Bots, kind: "brief" },
	figures: { title: "page-figures", Content: FiguresAtTable },
	you: { title: "page-you", Content: YouAtTable },
	move: { title: "page-move-device", Content: MoveToAnotherDevice },
};
