// The games that the page can show, by id.
import { chronoMots } from "./chrono-mots/index.js";
import { timeNoTime } from "./time-no-time/index.js";

/** @type {Record<string, import("../room/types.js").Screens>} */
export const GAMES = { [chronoMots.id]: chronoMots, [timeNoTime.id]: timeNoTime };
