// The screens that few visits need. They are fetched together, when `onDemand` first shows one.
// To add one, export it here, and import its file from nothing that main.js reaches.
// Styles that nothing else uses go in css/later.css.

import "./main.js";

export { FiguresAtTable } from "./account/figures.js";
export { Linking } from "./account/linking.js";
export { RecoveryLinkEnded, Restored } from "./account/person-news.js";
export { TurnAlertsOffer, TurnAlertsSwitch } from "./account/turn-alerts.js";
export { YouAtTable, YouDialog } from "./account/you.js";
export { Verdict } from "./deal-check/verdict.js";
export { AllTables } from "./home/all-tables.js";
export { NameDialog, NewGame } from "./home/new-game.js";
export { NoTable } from "./join/no-table.js";
export { Waiting } from "./join/waiting.js";
export { LevelBeaten } from "./ladder/steps.js";
export { GamePage } from "./lobby/game-page.js";
export { LastGame } from "./lobby/last-game.js";
export { PlayersAndInvite, SeatSheet } from "./lobby/seats.js";
export { ServerPage } from "./owner/server-page.js";
export { GameStory } from "./past/game-story.js";
export { PastGames } from "./past/past-games.js";
export { SavedGame } from "./past/saved-record.js";
export { Scores } from "./past/scores.js";
export { PracticeArrival } from "./practice/arrival.js";
export { PlayMyDeal } from "./practice/play-my-deal.js";
export { PracticeResult } from "./practice/result.js";
export { UnreadResult } from "./results/catching-up.js";
export { SinceYourTurn } from "./results/missed.js";
export { Review } from "./results/review.js";
export { Standings } from "./results/standings.js";
export { Bots, HostControls } from "./room/host-controls.js";
export { Rename } from "./room/rename.js";
export { CardValuesHere } from "./rules/card-values.js";
export { HowToPlay, LearnDialog } from "./rules/how-to-play.js";
export { TelevisionOffer } from "./television/offer.js";
export { Television } from "./television/television.js";
export { Tutorial } from "./tutorial/tutorial.js";
