import { type Action, newAction } from "../src/core/action.js";
import type { Agent } from "../src/core/agent.js";
import { clamp } from "../src/core/box.js";
import type { Game, Player, State } from "../src/core/game.js";
import type { Rng } from "../src/core/rng.js";
import type { FrozenScript, Script } from "../src/core/script.js";

/** The net and its search, in simulations for each turn, so that a level plays alike on every machine. */
export const LEVEL_SIMS = { captain: 0, general: 1200 };

/**
 * A player with habits. He follows the script under one of the game's frozen sets of weights, and misjudges each of
 * them by up to `waywardness` steps, the same way all through a battle: too rash today, too timid tomorrow.
 */
export function habitualAgent(game: Game, weights: FrozenScript, waywardness: number): Agent {
  const { dials, frozen, make } = game.scripts;
  const action = newAction();
  let script: Script | null = null;
  const temper = (rng: Rng): Script =>
    make(
      Object.fromEntries(
        dials.map(({ name, step, least, most }) => {
          const usual = frozen[weights][name];
          const error = waywardness * step * (2 * rng.fraction() - 1);
          return [name, clamp(usual + error, Math.min(least, usual), Math.max(most, usual))];
        }),
      ),
    );
  return {
    reset(): void {
      script = null;
    },
    choose(view: State, _player: Player, rng: Rng): Action {
      script ??= temper(rng);
      script(view, action);
      return action;
    },
  };
}
