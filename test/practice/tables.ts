import { loadScenario, type ScenarioChoice } from "../../src/content/index.js";
import { nodeFiles } from "../../src/content/node-files.js";
import { ActionList } from "../../src/core/action.js";
import { Dice } from "../../src/core/dice.js";
import { GAME_OVER, newState, type State } from "../../src/core/game.js";
import { Rng } from "../../src/core/rng.js";
import type { Umpire } from "../../src/core/umpire.js";
import { createUmpire } from "../../src/games/index.js";

export const BATTLES: ScenarioChoice[] = [
  {},
  { lists: ["vampire-counts-2000", "skaven-2000"], scenario: "watchtower-2000" },
  { lists: ["wood-elves-2000", "dwarfs-2000"], scenario: "dawn-attack-2000" },
  { lists: ["daemons-of-chaos-2000", "tomb-kings-2000"], scenario: "meeting-engagement-2000" },
  { lists: ["lizardmen-2000", "dark-elves-2000"], rules: "whfb8.5" },
  { scenario: "t9a-2400" },
  { scenario: "etc-2400" },
  { rules: "house" },
];

export function umpireOf(choice: ScenarioChoice): Umpire {
  return createUmpire(loadScenario(choice, nodeFiles));
}

/** Each decision of a battle in which the players mostly follow the script, with its candidates. */
export function* decisionsOf({ game }: Umpire, seed: number): Generator<{ state: State; candidates: Int32Array[] }> {
  const [state, dice, rng, list] = [newState(game), new Dice(seed), new Rng(seed), new ActionList()];
  game.start(state, seed, dice);
  while (game.toMove(state) !== GAME_OVER) {
    game.candidates(state, list);
    const candidates = Array.from({ length: list.length }, (_, index) => list.at(index).slice());
    yield { state: state.slice(), candidates };
    game.apply(state, candidates[rng.below(4) === 0 ? rng.below(candidates.length) : 0], dice);
  }
}
