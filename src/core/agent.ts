import type { Action } from "./action.js";
import type { Game, Player, State } from "./game.js";
import type { Rng } from "./rng.js";

/** One candidate that a search tried. */
export interface Attempt {
  readonly action: readonly number[];
  /** The mean result of its simulations, from 0 to 1, for the player who was to move. */
  readonly value: number;
  readonly sims: number;
  /** Its share of a better policy, if the search gives one. The shares of one decision add up to 1. */
  readonly share?: number;
}

/** A player of one game. It is made once and then plays many battles, one after another. */
export interface Agent {
  /** It remembers nothing between decisions, so it may be asked about several battles by turns. That is faster. */
  readonly isForgetful?: boolean;
  /** Called before each battle. An agent that remembers anything between decisions forgets it here. */
  reset?(): void;
  /**
   * Returns any legal action. `view` is a determinized copy that the agent may scribble on, and `rng` is the agent's
   * own stream for this battle. The result is read before the next call, so it may be a reused buffer.
   */
  choose(view: State, player: Player, rng: Rng): Action;
  /** What the search behind the last choice found, to be logged for training. Null if there was none. */
  attempts?(): Attempt[] | null;
}

/** The default export of an agent's module. `options` holds what followed the colon in "path:depth=2". */
export type AgentFactory = (game: Game, options: Readonly<Record<string, string>>) => Agent;

const VALUE_DIGITS = 4;

/** Its figures are rounded, so that they read back from a log exactly as they were. */
export function attemptOf(action: Action, value: number, sims: number, share?: number): Attempt {
  const attempt = { action: [...action], value: Number(value.toFixed(VALUE_DIGITS)), sims };
  return share === undefined ? attempt : { ...attempt, share: Number(share.toFixed(VALUE_DIGITS)) };
}
