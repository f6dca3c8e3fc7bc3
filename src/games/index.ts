import type { Content } from "../content/content.js";
import type { Game } from "../core/game.js";
import { Regiments } from "./regiments/regiments.js";

/** The game that some content describes, with `content.lists[southList]` as player 0. */
export function createGame(content: Content, southList: 0 | 1): Game {
  return new Regiments(content, southList);
}

export { Encounter, type SideResult, type Trial } from "./regiments/encounter.js";
export { Exercise } from "./regiments/exercise.js";
