/**
 * Estimates how a figure differs between two packs. One observation is a pair of games, played from both seats under
 * both packs. The error is the delta method's, from each observation's influence on the difference.
 */
import tQuantile from "@stdlib/stats-base-dists-t-quantile";
import { clamp } from "../../core/box.js";
import type { Estimate } from "../../core/stats.js";
import { chanceOf } from "../discovery.js";
import { hasInterval } from "../wording.js";
import { Moments } from "./moments.js";

/** With fewer pairs in which one side went first only once, the first turn's worth is too poorly known to give. */
const LEAST_FIRST_TURN_PAIRS = 10;

/** Squared influence for two imagined games that went the other way, which keeps a rare change from looking certain. */
const IMAGINED_UPSETS = 2;

/** A score or a share lies between 0 and 1, and so can move no further than this. */
export const MOST_SHARE_CHANGE = 1;
/** The first turn's worth is one score less another, and lies between -1 and 1. */
export const MOST_FIRST_TURN_CHANGE = 2;

export interface Change {
  readonly base: number;
  readonly variant: number;
  readonly delta: Estimate;
  /** The chance of so large a difference if there were none. */
  readonly p: number;
}

/** `differing` observations were not the same under both packs. */
function changeOf(base: number, variant: number, influence: number, count: number, differing: number): Change {
  const mean = variant - base;
  if (count < 2) return { base, variant, delta: { mean, low: -Infinity, high: Infinity }, p: 1 };
  const error = Math.sqrt((influence * count) / (count - 1));
  const freedom = Math.max(1, Math.min(count - 1, 2 * differing));
  const reach = differing === 0 ? tQuantile(0.975, count - 1) * error : tQuantile(0.975, freedom) * error;
  const byStudent = error === 0 ? 0 : chanceOf(mean / error, freedom);
  // A handful of observations that all point one way can do so by chance, however small their spread.
  const p = Math.min(1, Math.max(byStudent, 2 ** (1 - differing)));
  return { base, variant, delta: { mean, low: mean - reach, high: mean + reach }, p };
}

/** Cuts an interval down to the changes that are possible. Where there is no interval, it makes none. */
function within(most: number, change: Change): Change {
  if (!hasInterval(change.delta)) return change;
  const { mean, low, high } = change.delta;
  return { ...change, delta: { mean, low: clamp(low, -most, most), high: clamp(high, -most, most) } };
}

/** A total over a count, such as points a game or rounds a combat. */
export class RatioChange {
  private readonly moments = new Moments(4);
  private differing = 0;

  /** A share is of things that count from 0 to 1 each, such as wins. */
  constructor(private readonly isShare = false) {}

  add(baseTotal: number, baseCount: number, total: number, count: number): void {
    if (baseTotal !== total || baseCount !== count) this.differing++;
    this.moments.add([baseTotal, baseCount, total, count]);
  }

  /** Null if there was nothing to count. `anyAltered` says whether the packs ever played differently. */
  change(anyAltered: boolean): Change | null {
    const { sums, count } = this.moments;
    if (sums[1] === 0 || sums[3] === 0) return null;
    const [base, variant] = [sums[0] / sums[1], sums[2] / sums[3]];
    const weights = [-1 / sums[1], base / sums[1], 1 / sums[3], -variant / sums[3]];
    const observed = this.differing === 0 ? 0 : this.moments.squares(weights);
    const imagined = this.isShare && anyAltered ? IMAGINED_UPSETS / (sums[1] * sums[3]) : 0;
    const change = changeOf(base, variant, observed + imagined, count, this.differing);
    return this.isShare ? within(MOST_SHARE_CHANGE, change) : change;
  }
}

/** One pack's games of a pair: how many, in how many side A went first, its total score, and its score in those. */
export type FirstTurnCounts = [games: number, firsts: number, scores: number, firstScores: number];

/** The figure of `FirstTurnEffect`: the regression of score on going first, within each meeting of two lists. */
export class FirstTurnChange {
  private readonly meetings = new Map<number, Moments>();
  private differing = 0;
  private informative = [0, 0];

  add(meeting: number, base: FirstTurnCounts, variant: FirstTurnCounts): void {
    const moments = this.meetings.get(meeting) ?? new Moments(8);
    this.meetings.set(meeting, moments);
    moments.add([...base, ...variant]);
    if (base.some((value, index) => value !== variant[index])) this.differing++;
    for (const [pack, [games, firsts]] of [base, variant].entries())
      if (firsts > 0 && firsts < games) this.informative[pack]++;
  }

  change(): Change | null {
    if (Math.min(...this.informative) < LEAST_FIRST_TURN_PAIRS) return null;
    const meetings = [...this.meetings.values()];
    const [base, variant] = [0, 4].map((at) => regress(meetings.map(({ sums }) => [...sums.subarray(at, at + 4)])));
    const influence = meetings.reduce(
      (sum, moments, index) =>
        sum + moments.squares([...base.weights[index].map((weight) => -weight), ...variant.weights[index]]),
      0,
    );
    // Each meeting's own means are fitted, which costs an observation apiece.
    const pairs = meetings.reduce((sum, { count }) => sum + count, 0);
    const scale = pairs / Math.max(1, pairs - meetings.length + 1);
    const observed = this.differing === 0 ? 0 : influence * scale;
    return within(MOST_FIRST_TURN_CHANGE, changeOf(base.slope, variant.slope, observed, pairs, this.differing));
  }
}

/** The slope, and for each meeting the weights that turn a pair's counts into its influence on the slope. */
function regress(meetings: readonly number[][]): { slope: number; weights: number[][] } {
  const spread = meetings.reduce((sum, [games, firsts]) => sum + firsts - firsts ** 2 / games, 0);
  const gain = meetings.reduce(
    (sum, [games, firsts, scores, firstScores]) => sum + firstScores - (firsts * scores) / games,
    0,
  );
  const slope = gain / spread;
  const weights = meetings.map(([games, firsts, scores]) => {
    const [first, score] = [firsts / games, scores / games];
    return [first * score - slope * first ** 2, -score - slope * (1 - 2 * first), -first, 1].map(
      (weight) => weight / spread,
    );
  });
  return { slope, weights };
}
