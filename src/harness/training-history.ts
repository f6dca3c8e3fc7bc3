/** What a training run has found, as plain data. It is kept with the study, so that its report needs no engine. */
import type { Estimate } from "../core/stats.js";

export const HISTORY_FORMAT = 1;
export const HEADS = ["policy", "result", "margin", "survival"] as const;
export type Head = (typeof HEADS)[number];
export type Losses = Readonly<Record<Head, number>>;

/** Held-out positions that the net gave much the same chance. */
export interface CalibrationBin {
  readonly positions: number;
  readonly predicted: number;
  readonly actual: number;
}

export interface Trial {
  readonly games: number;
  readonly score: Estimate;
}

export interface Generation {
  /** Counts from 1. */
  readonly generation: number;
  /** Who played its games, how many, and the positions that they gave. */
  readonly teacher: string;
  readonly games: number;
  /** Those of them that were in the database already, from other runs. */
  readonly borrowed: number;
  readonly errors: number;
  readonly positions: number;
  /** These two are totals since the start. */
  readonly steps: number;
  readonly seconds: number;
  readonly training: Losses;
  /** On games that it has not learned from. */
  readonly heldOut: Losses;
  readonly calibration: readonly CalibrationBin[];
  /** Against the best net so far, in the pack's own result. Null for the first, which has no rival. */
  readonly gate: (Trial & { readonly isDecided: boolean }) | null;
  readonly isPromoted: boolean;
  /** Without search, against the fixed mark. */
  readonly mark: Trial;
}

export interface History {
  readonly format: typeof HISTORY_FORMAT;
  readonly commandLine: string;
  readonly signature: string;
  /** The agent that every generation is rated against. */
  readonly mark: string;
  readonly generations: readonly Generation[];
}

const ELO_PER_DECADE = 400;
/** A clean sweep has no finite rating, so a score is kept this far from 0 and 1. */
const LEAST_SHARE = 0.01;

/** With the opponent at 0. */
export function eloOf({ mean, low, high }: Estimate): Estimate {
  const elo = (score: number): number => {
    const share = Math.min(1 - LEAST_SHARE, Math.max(LEAST_SHARE, score));
    return ELO_PER_DECADE * Math.log10(share / (1 - share));
  };
  return { mean: elo(mean), low: elo(low), high: elo(high) };
}
