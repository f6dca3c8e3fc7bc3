import type { Action } from "./action.js";
import type { State } from "./game.js";

/** One number that steers a game's script. */
export interface Dial {
  readonly name: string;
  /** A change that is large enough to show in results, and small enough to leave play sensible. */
  readonly step: number;
  readonly least: number;
  readonly most: number;
}

/** Values of dials, by name. */
export type Weights = Readonly<Record<string, number>>;

/** Writes the action that it would take. It depends on the state alone. */
export type Script = (state: State, out: Action) => void;

export const FROZEN_SCRIPTS = ["v1", "novice"] as const;
export type FrozenScript = (typeof FROZEN_SCRIPTS)[number];

/** A game's script under other weights than the usual ones. */
export interface Scripts {
  readonly dials: readonly Dial[];
  /** The weights of `Game.script`. */
  readonly current: Weights;
  /** Weights that tuning leaves alone: "v1", the fixed mark to measure progress by, and "novice", a beginner's habits. */
  readonly frozen: Readonly<Record<FrozenScript, Weights>>;
  /** A dial that is left out has its current value. */
  make(weights: Weights): Script;
}
