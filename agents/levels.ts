import { type Action, ActionList, newAction } from "../src/core/action.js";
import type { Agent } from "../src/core/agent.js";
import { clamp } from "../src/core/box.js";
import type { Game, Player, State } from "../src/core/game.js";
import type { Rng } from "../src/core/rng.js";
import type { FrozenScript, Script } from "../src/core/script.js";

/** The net and its search, in simulations for each turn, so that a level plays alike on every machine. */
export const LEVEL_SIMS = { captain: 0, general: 1200 };

export interface Habits {
  readonly weights: FrozenScript;
  /** The share of his decisions at which he settles for the next best idea, if it is not much worse. */
  readonly slips: number;
}

export const LEVEL_HABITS: Readonly<Record<"recruit" | "veteran", Habits>> = {
  recruit: { weights: "novice", slips: 0.5 },
  veteran: { weights: "v1", slips: 0.1 },
};

/** A slip throws away at most this share of an army's points, as the script reckons them. */
const WORST_SLIP = 0.05;

/**
 * A player with habits. He follows the script under one of the game's frozen sets of weights, and misjudges each of
 * them by up to a step, the same way all through a battle: too rash today, too timid tomorrow.
 */
export function habitualAgent(game: Game, { weights, slips }: Habits): Agent {
  const worst = (WORST_SLIP * game.units.reduce((sum, { points }) => sum + points, 0)) / 2;
  const candidates = new ActionList();
  const { dials, frozen, make } = game.scripts;
  const action = newAction();
  let script: Script | null = null;
  const temper = (rng: Rng): Script =>
    make(
      Object.fromEntries(
        dials.map(({ name, step, least, most }) => {
          const usual = frozen[weights][name];
          const error = step * (2 * rng.fraction() - 1);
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
      if (rng.fraction() >= slips) return action;
      game.candidates(view, candidates);
      return candidates.length > 1 && candidates.regrets[1] <= worst ? candidates.at(1) : action;
    },
  };
}
