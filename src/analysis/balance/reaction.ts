/**
 * Players go by prices: a dear unit draws more fire, and is risked less. So a point on a price costs its army more than
 * the share of it that the unit concedes. Twins measure how much: the same two lists on the same tables, with each entry
 * priced high in one twin and low in the other.
 */
import type { Estimate } from "../../core/stats.js";
import type { Played } from "../../harness/campaign.js";
import { finishedOf, marginOf, meanOf, stakeOf } from "./outcomes.js";

type Twin = Pick<Played, "rosters" | "units" | "games">;

/** Victory points of margin lost for each point on a price, beyond what the unit concedes of it. */
export interface Reaction {
  readonly value: number;
  readonly variance: number;
}

export const NO_REACTION: Reaction = { value: 0, variance: 0 };

/** With fewer, the error would be about as large as the script's whole reaction. */
export const LEAST_TWINS = 30;
/** Standard errors in half of a 95% interval, from the fewest twins. */
const REACH = 2.05;

export interface Contrast {
  /** How much dearer side A's entries were in the first twin, less how much dearer side B's were. */
  readonly rise: number;
  /** The margin that side A lost by it, beyond the points that were conceded. */
  readonly loss: number;
}

/** Null if either twin has no finished game. */
export function contrastOf(twins: readonly [Twin, Twin]): Contrast | null {
  const games = twins.map((twin) => finishedOf(twin.games));
  if (games.some(({ length }) => length === 0)) return null;
  let rise = 0;
  let loss = meanOf(games[1], marginOf) - meanOf(games[0], marginOf);
  for (const list of [0, 1] as const) {
    for (const entry of new Set(twins[0].rosters[list].purchases.map((purchase) => purchase.entry))) {
      const [first, second] = twins.map(({ units }, twin) => stakeOf(units, games[twin], list, entry));
      if (first.cost === 0 || second.cost === 0) continue;
      const change = (list === 0 ? 1 : -1) * (first.cost - second.cost);
      rise += change;
      loss -= (change * (first.conceded / first.cost + second.conceded / second.cost)) / 2;
    }
  }
  return { rise, loss };
}

/** The slope of loss on rise, or null from too few twins. Its variance is the jackknife's, as a few large rises can decide it. */
export function reactionOf(contrasts: readonly Contrast[]): Reaction | null {
  const total = (of: (contrast: Contrast) => number): number => contrasts.reduce((sum, each) => sum + of(each), 0);
  const weight = total(({ rise }) => rise ** 2);
  if (contrasts.length < LEAST_TWINS || weight === 0) return null;
  const value = total(({ rise, loss }) => rise * loss) / weight;
  return { value, variance: total(({ rise, loss }) => ((rise * (loss - value * rise)) / (weight - rise ** 2)) ** 2) };
}

export function estimateOf({ value, variance }: Reaction): Estimate {
  const half = REACH * Math.sqrt(variance);
  return { mean: value, low: value - half, high: value + half };
}
