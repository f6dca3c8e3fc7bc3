/** Scores, where a win is 1 and a draw a half. */
import { type Estimate, Z_95 } from "../../core/stats.js";
import { chanceOf, discoveryThreshold } from "../discovery.js";
import { figure, interval } from "../wording.js";
import { runningMeanOf } from "./outcomes.js";

/** Enough degrees of freedom to make Student's distribution the normal one. */
const NORMAL = 1e6;

/** The mean of independent scores. One that is NaN stands for no games. */
export function shareOf(scores: readonly number[]): Estimate {
  return runningMeanOf(scores.filter((score) => !Number.isNaN(score))).share();
}

export function scoreText(score: Estimate): string {
  return `${figure(score.mean, 3)} (${interval(score, 3)})`;
}

/** Those whose score differs from a half by more than chance, given how many were looked at. */
export function lopsided<T extends { readonly score: Estimate }>(all: readonly T[]): T[] {
  const chances = all.map(({ score: { mean, low, high } }) =>
    chanceOf((Z_95 * (mean - 0.5)) / (mean > 0.5 ? mean - low : high - mean), NORMAL),
  );
  const threshold = discoveryThreshold(chances);
  return all.filter((_, index) => chances[index] <= threshold);
}
