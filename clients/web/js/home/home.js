// The first screen: what waits for you, your other tables, and the ways to begin.

import { PlayingAs } from "../account/playing-as.js";
import { RecoveryNudge } from "../account/recovery-nudge.js";
import { useSession } from "../connection/session.js";
import { markTab } from "../connection/storage.js";
import { say } from "../language/say.js";
import { OpenSavedGame } from "../past/open-saved-game.js";
import { TodayTile } from "../practice/today-tile.js";
import { LargeSwitch } from "../room/switches.js";
import { avatar } from "../shared/avatar.js";
import { useBackButton } from "../shared/back-button.js";
import { listRow, picturedButton } from "../shared/controls.js";
import { EntryScreen, Problem } from "../shared/entry-screen.js";
import { icon } from "../shared/icons.js";
import { onDemand } from "../shared/on-demand.js";
import { html, useState } from "../shared/ui.js";
import { stepBeforeReload } from "../tutorial/place.js";
import { JoinDialog } from "./code-form.js";
import { BotsHero, TurnHero } from "./hero.js";
import { usePlayBots } from "./new-table.js";
import { USUAL_SOLO_CHOICE } from "./solo-choice.js";
import { TableRow } from "./table-row.js";
import { BotsTile, FriendsTile, LadderTile, TeachTile } from "./tiles.js";
import { useYourTables } from "./your-tables.js";

const AllTables = onDemand("AllTables");
const LearnDialog = onDemand("LearnDialog");
const NameDialog = onDemand("NameDialog");
const NewGame = onDemand("NewGame");
const RecoveryLinkEnded = onDemand("RecoveryLinkEnded");
const Restored = onDemand("Restored");
const ServerPage = onDemand("ServerPage");
const Tutorial = onDemand("Tutorial");
const YouDialog = onDemand("YouDialog");

const MOST_ROWS = 4;

/** The game that follows the guided hand, whatever was last chosen. */
const EASY_GAME = { ...USUAL_SOLO_CHOICE, bots: "easy" };

function firstPage() {
	if (markTab("new owner", false)) return "server";
	return location.hash === "#new" ? "friends" : "";
}

export function Home() {
	const [page, open] = useState(firstPage);
	const [taughtFrom, teachFrom] = useState(stepBeforeReload);
	const yours = useYourTables();
	const bots = usePlayBots(() => open("name"));
	const close = () => open("");

	function teach() {
		close();
		teachFrom(0);
	}

	function askNameAfterLesson() {
		teachFrom(undefined);
		open("name for easy game");
	}

	/** @param {string} level */
	function playLevel(level) {
		close();
		bots.startAt(level);
	}

	if (taughtFrom !== undefined) {
		return html`<${TeachMe} from=${taughtFrom} close=${() => teachFrom(undefined)} askName=${askNameAfterLesson} />`;
	}
	/** @type {Record<string, unknown>} */
	const dialogs = {
		bots: html`<${NewGame} playBots=${bots.start} close=${close} />`,
		friends: html`<${NewGame} playBots=${bots.start} close=${close} isForFriends />`,
		name: html`<${NameDialog} close=${close} />`,
		"name for easy game": html`<${NameDialog} choices=${EASY_GAME} close=${close} />`,
		join: html`<${JoinDialog} close=${close} />`,
		learn: html`<${LearnDialog} teach=${teach} close=${close} />`,
		tables: html`<${AllTables} tables=${yours.tables} close=${close} />`,
		server: html`<${ServerPage} close=${close} />`,
		you: html`<${YouDialog} play=${playLevel} close=${close} />`,
		recovery: html`<${YouDialog} firstPage="recovery" close=${close} />`,
	};
	return html`<${FirstScreen} ...${yours} bots=${bots} open=${open} teach=${teach} />${dialogs[page]}`;
}

/** @param {{from: number, close: () => void, askName: () => void}} props */
function TeachMe({ from, close, askName }) {
	const { problem, start } = usePlayBots(askName, EASY_GAME);
	useBackButton(close);
	return html`<${Tutorial} from=${from} close=${close} play=${start} opponents=${EASY_GAME.seats - 1} problem=${problem} />`;
}

/** @typedef {{open: (page: string) => void}} Opener */

/** @param {Opener & ReturnType<useYourTables> & {bots: ReturnType<usePlayBots>, teach: () => void}} props */
function FirstScreen({ tables, isComing, bots, open, teach }) {
	const { people } = useSession();
	const person = people.current;
	const due = tables.find(({ listed }) => listed?.is_waiting_for_you);
	const others = tables.filter((table) => table !== due).slice(0, MOST_ROWS);
	const hasSomethingToLose = tables.some(
		({ listed }) => listed?.slow || listed?.name || listed?.stage === "over",
	);
	const isShared = people.all.some((other) => other !== person);
	const playingAs = html`<${PlayingAs} choose=${(/** @type {string} */ id) => people.choose(id)} />`;

	const scene = due
		? html`<${TurnHero} table=${due} />`
		: html`<${BotsHero} play=${bots.start} change=${() => open("bots")} />`;
	const face =
		person &&
		html`<button type="button" class="icon-button own-face" aria-label=${say("page-you")} title=${say("page-you")}
			onClick=${() => open("you")}>${avatar(person.face)}</button>`;
	const wayOn = person?.has_figures
		? html`<${LadderTile} ladder=${person.ladder} play=${bots.startAt} />`
		: html`<${TeachTile} act=${teach} />`;
	const frame = {
		key: person?.id,
		kind: "home",
		corner: face,
		actions: html`<${WaysToBegin} open=${open} />`,
	};
	// Otherwise the gold button would turn into another under a finger.
	if (isComing) return html`<${EntryScreen} ...${frame} scene=${html`<div class="felt hero" />`} />`;
	return html`<${EntryScreen} ...${frame} scene=${scene}>
		<${Problem} words=${bots.problem} />
		${!!person?.restored_to && html`<${Restored} person=${person} />`}
		${person?.is_recovery_link_ended && html`<${RecoveryLinkEnded} makeAnother=${() => open("recovery")} />`}
		${isShared && playingAs}
		${person?.is_owner && listRow(icon("sliders"), say("page-server"), () => open("server"))}
		${others.length > 0 && html`<ul class="your-tables">${others.map((table) => html`<${TableRow} key=${table.code} table=${table} />`)}</ul>`}
		<div class="offers">
			${due && html`<${BotsTile} act=${bots.start} />`}
			<${FriendsTile} act=${() => open("friends")} />
			${!due && wayOn}
			<${TodayTile} />
		</div>
		${hasSomethingToLose && html`<${RecoveryNudge} />`}
		<div class="extras">
			<${LargeSwitch} />
			${tables.length > 0 && listRow(icon("list"), say("page-your-games"), () => open("tables"))}
			<${OpenSavedGame} />
		</div>
		${!isShared && playingAs}
	<//>`;
}

/** @param {Opener} props */
function WaysToBegin({ open }) {
	return html`${picturedButton("plus", say("page-new-game"), () => open("bots"), "")}
		<button type="button" aria-label=${say("page-join-with-code")} onClick=${() => open("join")}>
			${icon("code")}${say("page-join")}
		</button>
		${picturedButton("book", say("page-learn"), () => open("learn"), "")}`;
}
