import type { Content } from "../content/content.js";
import type { Fight, Trial } from "../content/fight.js";
import type { Dice } from "../core/dice.js";
import type { Game } from "../core/game.js";
import type { Umpire } from "../core/umpire.js";
import { Encounter } from "./regiments/encounter.js";
import { Regiments } from "./regiments/regiments.js";
import { RegimentsUmpire } from "./regiments/umpire/umpire.js";
import { Skirmish } from "./warmaster/skirmish.js";
import { WarmasterUmpire } from "./warmaster/umpire/umpire.js";
import { Warmaster } from "./warmaster/warmaster.js";

/** The game that some content describes, with `content.lists[southList]` as player 0. */
export function createGame(content: Content, southList: 0 | 1): Game {
  return content.game === "warmaster" ? new Warmaster(content, southList) : new Regiments(content, southList);
}

/** The same for people to play, with the first list in the south. */
export function createUmpire(content: Content): Umpire {
  return content.game === "warmaster" ? new WarmasterUmpire(content) : new RegimentsUmpire(content);
}

/** What plays one trial after another of a fight. */
export function createEncounter({ content, ...fight }: Fight, dice: Dice): { play(): Trial } {
  return content.game === "warmaster"
    ? new Skirmish({ ...fight, content }, dice)
    : new Encounter({ ...fight, content }, dice);
}

export { Exercise } from "./regiments/exercise.js";
