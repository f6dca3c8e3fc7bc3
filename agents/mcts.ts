import type { ActionList } from "../src/core/action.js";
import type { Game, Player, State } from "../src/core/game.js";
import type { Guide } from "./search/guide.js";
import { TUNING } from "./search/tuning.js";

/** The game's own judgement: how its script ranks the candidates, and its evaluation. */
export function scriptsGuide(game: Game): Guide {
  const armyPoints = Math.max(1, game.units.reduce((sum, { points }) => sum + points, 0) / 2);
  return {
    readings: TUNING.readings.script,
    prefer(_state: State, _player: Player, candidates: ActionList, gains: Float32Array): void {
      for (let rank = 0; rank < candidates.length; rank++) {
        const regret = Math.max(0, candidates.regrets[rank]) / armyPoints;
        gains[rank] = -TUNING.costOfRank * Math.log(1 + rank) - TUNING.costOfRegret * Math.sqrt(regret);
      }
    },
    evaluate: (state: State, player: Player): number => game.evaluate(state, player),
  };
}
