/** Telling findings from chance, when many figures are looked at. */
import betainc from "@stdlib/math-base-special-betainc";

/** The share of flagged findings that may be false, on average. */
export const FALSE_DISCOVERY_RATE = 0.05;

/** The chance of a figure so many standard errors from nothing, either way, by Student's distribution. */
export function chanceOf(errors: number, freedom: number): number {
  return Number.isNaN(errors) ? 1 : betainc(freedom / (freedom + errors ** 2), freedom / 2, 0.5);
}

/** Benjamini and Hochberg's rule: the greatest p that is flagged, or -1 if none is. */
export function discoveryThreshold(ps: readonly number[]): number {
  const sorted = ps.toSorted((a, b) => a - b);
  return sorted.findLast((p, index) => p <= (FALSE_DISCOVERY_RATE * (index + 1)) / sorted.length) ?? -1;
}
