import type { Content } from "../content/content.js";
import type { Game } from "../core/game.js";
import type { Umpire } from "../core/umpire.js";
import { Regiments } from "./regiments/regiments.js";
import { RegimentsUmpire } from "./regiments/umpire/umpire.js";

/** The game that some content describes, with `content.lists[southList]` as player 0. */
export function createGame(content: Content, southList: 0 | 1): Game {
  return new Regiments(content, southList);
}

/** The same for people to play, with the first list in the south. */
export function createUmpire(content: Content): Umpire {
  return new RegimentsUmpire(content);
}

export { Encounter, type SideResult, type Trial } from "./regiments/encounter.js";
export { Exercise } from "./regiments/exercise.js";
