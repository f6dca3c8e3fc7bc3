import { describe, expect, test } from "vitest";
import { type Change, FirstTurnChange, RatioChange } from "../../src/analysis/compare/change.js";
import { findingsOf, verdictOf } from "../../src/analysis/compare/findings.js";
import { meetingsOf } from "../../src/analysis/compare/plan.js";
import {
  COMPARISON_FORMAT,
  type Comparison,
  type Contrast,
  type Metric,
  precisionOf,
} from "../../src/analysis/compare/result.js";
import { discoveryThreshold } from "../../src/analysis/discovery.js";
import { Rng } from "../../src/core/rng.js";
import { RunningMean } from "../../src/core/stats.js";

const STUDIES = 400;

/** The share of studies whose interval holds the truth. */
function coverage(truth: number, study: (rng: Rng) => { delta: { low: number; high: number } } | null): number {
  const held = Array.from({ length: STUDIES }, (_, seed) => study(new Rng(seed, 5))?.delta).filter(
    (delta) => delta !== undefined && delta.low <= truth && truth <= delta.high,
  );
  return held.length / STUDIES;
}

describe("a change in a ratio", () => {
  test("with equal counts has the paired t interval", () => {
    const [ratio, differences, rng] = [new RatioChange(), new RunningMean(), new Rng(1, 1)];
    for (let pair = 0; pair < 50; pair++) {
      const [before, after] = [rng.fraction(), rng.fraction()];
      ratio.add(2 * before, 2, 2 * after, 2);
      differences.add(after - before);
    }
    const expected = differences.estimate();
    for (const key of ["mean", "low", "high"] as const)
      expect(ratio.change(true)?.delta[key]).toBeCloseTo(expected[key], 10);
  });

  test("with varying counts covers the truth 95 times in 100", () => {
    const share = coverage(0.5, (rng) => {
      const ratio = new RatioChange();
      for (let pair = 0; pair < 100; pair++) {
        const [a, b] = [1 + rng.below(9), 1 + rng.below(9)];
        ratio.add(2 * a + rng.below(5) - 2, a, 2.5 * b + rng.below(5) - 2, b);
      }
      return ratio.change(true);
    });
    expect(share).toBeGreaterThan(0.92);
    expect(share).toBeLessThan(0.98);
  });

  test("is not found from three pairs that agree, and a share that never moved keeps some doubt", () => {
    const [few, none] = [new RatioChange(), new RatioChange(true)];
    for (let pair = 0; pair < 100; pair++) {
      if (pair < 3) few.add(0, 2, 2, 2);
      none.add(1, 2, 1, 2);
    }
    expect(few.change(true)?.p).toBe(0.25);
    expect(none.change(true)).toMatchObject({ p: 1, delta: { mean: 0, high: expect.closeTo(0.014, 3) } });
    expect(none.change(false)?.delta).toEqual({ mean: 0, low: 0, high: 0 });
  });
});

describe("a comparison of very few games", () => {
  /** Each pair's total under the base and under the variant. */
  function changeOver(pairs: readonly number[][], isShare = true): Change {
    const ratio = new RatioChange(isShare);
    for (const [before, after] of pairs) ratio.add(before, 2, after, 2);
    return ratio.change(true) as Change;
  }
  const repeated = (times: number, pairs: number[][]) => Array.from({ length: times }, () => pairs).flat();
  const MIXED = [
    [0, 2],
    [1, 0],
  ];
  const [lone, few, many] = [changeOver([[0, 2]]), changeOver(MIXED), changeOver(repeated(10, MIXED))];

  const score = (change: Change): Metric => ({
    ...change,
    name: "score",
    label: "Score of A",
    kind: "score",
    significant: false,
  });
  const draws = (change: Change): Metric => ({
    ...score(change),
    name: "draws",
    label: "Share of games drawn",
    kind: "share",
  });
  const contrast = (...metrics: Metric[]): Contrast => ({ name: "club", games: 4, altered: 2, metrics, units: [] });
  const findings = (more: Partial<Comparison>) =>
    findingsOf({
      ...contrast(),
      format: COMPARISON_FORMAT,
      base: "whfb8",
      variant: "club",
      scenario: "starter",
      lists: ["A", "B"],
      agents: ["scripted", "scripted"],
      seed: "1",
      commandLine: "",
      status: "finished",
      gamesPlayed: 8,
      errors: 0,
      precision: null,
      differences: [],
      illegal: [],
      each: null,
      sweep: null,
      warnings: [],
      ...more,
    });

  test("keeps the interval of a share within what is possible, and no other", () => {
    expect(few.delta).toEqual({ mean: 0.25, low: -1, high: 1 });
    expect(changeOver(MIXED, false).delta.high).toBeGreaterThan(1);
    expect(lone.delta).toEqual({ mean: 1, low: -Infinity, high: Infinity });
  });

  test("is no more precise for an interval that was cut short", () => {
    const sweeping = changeOver(repeated(10, [[0, 2]]));
    expect(sweeping.delta).toEqual({ mean: 1, low: expect.closeTo(0.83, 2), high: 1 });
    expect(precisionOf(contrast(score(sweeping)))).toBeCloseTo(0.17, 2);
  });

  test("gives a bound only where it rules something out", () => {
    expect(verdictOf(contrast(score(few)))).toBe("had too few games to tell");
    expect(verdictOf(contrast(score(many)))).toMatch(/^made no detectable change, smaller than 0\.6\d\d,/);
    expect(verdictOf(contrast(score(few), { ...draws(many), significant: true }))).toMatch(
      /^changed how.*too few games/,
    );
    expect(findings({ metrics: [score(many), draws(few)] }).sentences).toContain(
      "There were too few games to tell whether the share of games drawn changed.",
    );
  });

  test("does not say that a swept knob made no difference", () => {
    const headline = (...changes: Change[]) =>
      findings({
        sweep: { knob: "k", points: changes.map((change, value) => ({ ...contrast(score(change)), value })) },
      }).headline;
    const tooFew = "There were too few games to tell whether k matters to the score.";
    expect([headline(many, few), headline(lone, lone)]).toEqual([tooFew, tooFew]);
    expect(headline(many, many)).toMatch(/^No value of k mattered.*smaller than 0\.6/);
  });
});

test("the change in the first turn's worth is not fooled by a stronger list that goes first more often", () => {
  const share = coverage(0.2, (rng) => {
    const change = new FirstTurnChange();
    const pairOf = (meeting: number, worth: number): [number, number, number, number] => {
      const firsts = [0, 1].map(() => Number(rng.fraction() < 0.3 + 0.4 * meeting));
      const wins = firsts.map((first) => Number(rng.fraction() < 0.2 + 0.4 * meeting + worth * first));
      return [2, firsts[0] + firsts[1], wins[0] + wins[1], firsts[0] * wins[0] + firsts[1] * wins[1]];
    };
    for (let pair = 0; pair < 200; pair++) change.add(pair % 2, pairOf(pair % 2, 0), pairOf(pair % 2, 0.2));
    return change.change();
  });
  expect(share).toBeGreaterThan(0.92);
  expect(share).toBeLessThan(0.98);
});

test("false-discovery control steps up", () => {
  expect(discoveryThreshold([0.011, 0.6, 0.03, 0.02])).toBe(0.03);
  expect(discoveryThreshold([0.04, 0.6, 0.3, 0.2])).toBe(-1);
});

test.each([
  [2, 4000, 1],
  [3, 4000, 3],
  [16, 4000, 120],
  [16, 400, 16],
  [51, 4000, 153],
])("%i lists over %i games have %i meetings, shared evenly", (lists, games, count) => {
  const meetings = meetingsOf(lists, games);
  expect(new Set(meetings.map((pair) => pair.toSorted().join())).size).toBe(count);
  const counts = Array.from({ length: lists }, (_, list) => meetings.flat().filter((each) => each === list).length);
  expect(new Set(counts)).toEqual(new Set([(2 * count) / lists]));
});
