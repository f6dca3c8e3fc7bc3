import type { ActionList } from "../../src/core/action.js";
import type { Player, State } from "../../src/core/game.js";

/** The judgement that a search starts from and ends on. Its figures are expected results, where a win is worth 1. */
export interface Guide {
  /** A simulation is worth the mean of its values at the ends of this many player turns, from the enemy's reply on. */
  readonly readings: number;
  /** Fills `gains` with each candidate's worth at first sight to `player`, who is to move. Only their differences matter. */
  prefer(state: State, player: Player, candidates: ActionList, gains: Float32Array): void;
  /** `player`'s expected result, from 0 to 1. */
  evaluate(state: State, player: Player): number;
}

/** The first of the best. */
export function favouriteOf(gains: Float32Array, count: number): number {
  let best = 0;
  for (let index = 1; index < count; index++) if (gains[index] > gains[best]) best = index;
  return best;
}
