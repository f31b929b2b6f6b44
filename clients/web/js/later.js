// The screens that few visits need. They are fetched together, when `onDemand` first shows one.
// To add one, export it here, and import its file from nothing that main.js reaches.

import "./main.js";

export { PastGames } from "./past/past-games.js";
export { SavedGame } from "./past/saved-record.js";
export { SinceYourTurn, UnreadResult } from "./screens/catching-up.js";
export { Figures, FiguresAtTable } from "./screens/figures.js";
export { HowToPlay } from "./screens/how-to-play.js";
export { LastGame } from "./screens/last-game.js";
export { Linking } from "./screens/linking.js";
export { NoTable } from "./screens/no-table.js";
export { RecoveryLinkEnded, Restored } from "./screens/person-news.js";
export { Review } from "./screens/review.js";
export { RulesChooser } from "./screens/rules-chooser.js";
export { SoloDialog } from "./screens/solo-form.js";
export { Leaders, Standings } from "./screens/standings.js";
export { TurnAlertsOffer, TurnAlertsSwitch } from "./screens/turn-alerts.js";
export { Waiting } from "./screens/waiting.js";
export { YouAtTable, YouDialog } from "./screens/you.js";
export { Tutorial } from "./tutorial/tutorial.js";
