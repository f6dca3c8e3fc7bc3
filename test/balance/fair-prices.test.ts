import { describe, expect, test } from "vitest";
import { confirmationOf } from "../../src/analysis/balance/confirmation.js";
import { type Price, Valuation } from "../../src/analysis/balance/fair-prices.js";
import { scheduleOf } from "../../src/analysis/balance/points/design.js";
import { changesOf } from "../../src/analysis/balance/points/proposal.js";
import { fairText, priceSentence } from "../../src/analysis/balance/points/wording.js";
import type { Estimate } from "../../src/core/stats.js";
import { unit, worldOf } from "./synthetic.js";

const holds = ({ low, high }: Estimate, truth: number) => low <= Math.max(0, truth) && truth <= high;
const share = (hits: boolean[]) => hits.filter(Boolean).length / hits.length;
const evenBooks = ["a", "b"].flatMap((army) =>
  [6, 8, 12, 100, 150, 200].map((points, index) => unit(`${army}/${index}`, points, points)),
);

describe("on results whose worths are known", () => {
  test.each([
    ["a small study", 150, 30, undefined],
    ["a larger one", 600, 20, undefined],
    ["one army against a field", 300, 40, "a"],
  ])("from 92 to 98 in 100 of the intervals of %s cover the truth", (_, matchups, studies, focus) => {
    const hits = Array.from({ length: studies }, (_, seed) => {
      const world = worldOf(seed, undefined, focus);
      return world.study(matchups).map(({ id, fair }) => holds(fair, world.fairPrice(id)));
    }).flat();
    expect(share(hits)).toBeGreaterThanOrEqual(0.92);
    expect(share(hits)).toBeLessThanOrEqual(0.98);
  });

  test("copies at half and double the price are found out, and priced as the original", () => {
    const world = worldOf(1, [...evenBooks, unit("a/half", 6, 12), unit("a/double", 24, 12, { conceded: 0.4 })]);
    const prices = new Map(world.study(4500).map((price) => [price.id, price]));
    expect(["a/half", "a/2", "a/double"].map((id) => prices.get(id)?.verdict)).toEqual([
      "underpriced",
      "fair",
      "overpriced",
    ]);
    for (const id of ["a/half", "a/double"])
      expect((prices.get(id)?.fair.mean ?? 0) / (prices.get("a/2")?.fair.mean ?? 0)).toBeCloseTo(1, 0.7);
    expect(holds(new Valuation(world.evidence).pointWorth, world.pointWorth)).toBe(true);
  });

  test("a book that is fairly priced seldom has a unit called mispriced", () => {
    const alarms = Array.from({ length: 40 }, (_, seed) =>
      worldOf(seed, evenBooks)
        .study(300)
        .some(({ verdict }) => verdict.endsWith("priced")),
    );
    expect(share(alarms)).toBeLessThanOrEqual(0.1);
  });

  test("a unit that is worth much merely for being on the table is worth more a model when it is small", () => {
    const world = worldOf(2, [...evenBooks, unit("a/chaff", 8, 1, { presence: 140 })]);
    const prices = world.study(3000);
    expect(prices.filter(({ dependsOnSize }) => dependsOnSize).map(({ id }) => id)).toEqual(["a/chaff"]);
    const sizes = prices.at(-1)?.sizes ?? [];
    expect(sizes.map(({ models, fair }) => [models, holds(fair, world.fairPrice("a/chaff", models))])).toEqual([
      [10, true],
      [30, true],
    ]);
  });

  test("more lists have a unit whose verdict is open than one that is plainly mispriced", () => {
    const prices = worldOf(3, [
      ...evenBooks,
      unit("a/plain", 100, 190),
      unit("a/open", 100, 100, { swing: 700 }),
    ]).study(900, 6);
    const [plain, open] = prices.slice(-2);
    expect([plain.verdict, open.verdict]).toEqual(["underpriced", "unsure"]);
    expect(open.lists).toBeGreaterThan(1.2 * plain.lists);
  });

  test.each([0, 1, 6])("%i matchups give no verdict, and every interval is finite", (matchups) => {
    const prices = worldOf(4).study(matchups, 1);
    expect(new Set(prices.map(({ verdict }) => verdict))).toEqual(new Set(["unsure"]));
    for (const { fair } of prices)
      expect(0 <= fair.low && fair.low <= fair.mean && fair.mean <= fair.high && fair.high < Infinity).toBe(true);
  });
});

test.each([1, 7, 500, 20_001, 1_000_000])("a schedule of %i games plays just that many, in whole pairs", (games) => {
  const { gamesEach, rounds } = scheduleOf(games, 200);
  expect(gamesEach % 2).toBe(0);
  expect(rounds.reduce((sum, count) => sum + count)).toBe(Math.ceil((2 * Math.ceil(games / 2)) / gamesEach));
});

test("a large study spends its games on more lists, and not on more games between the same two", () => {
  const [small, large] = [400_000, 1_600_000].map((games) => scheduleOf(games, 1200));
  expect(large.gamesEach).toBe(small.gamesEach);
});

describe("a proposal", () => {
  const price = (id: string, points: number, mean: number, verdict: string) =>
    ({
      id,
      name: id,
      takers: [],
      kind: "unit",
      points,
      lists: 500,
      verdict,
      fair: { mean, low: 0.99 * mean, high: 1.01 * mean },
    }) as unknown as Price;
  const prices = [
    price("up", 7, 9.4, "underpriced"),
    price("down", 100, 41, "overpriced"),
    price("useless", 2, 0, "overpriced"),
    price("open", 10, 20, "unsure"),
  ];
  const proposed = (step: number, cap?: number) =>
    Object.fromEntries(changesOf(prices, { step, cap }).map(({ id, to }) => [id, to]));

  test("changes only what is shown to be mispriced, and makes nothing free", () => {
    expect(proposed(1)).toEqual({ up: 9, down: 41, useless: 1 });
    expect(proposed(0.5)).toEqual({ up: 9.5, down: 41, useless: 0.5 });
  });

  test("never rounds past its cap", () => {
    expect(proposed(1, 0.2)).toEqual({ up: 8, down: 80 });
    expect(proposed(0.5, 0.25)).toEqual({ up: 8.5, down: 75, useless: 1.5 });
  });
});

test.each([
  [0.55, 0.65, "holds"],
  [0.4, 0.8, "unconfirmed"],
  [0.42, 0.58, "does not hold"],
  [0.2, 0.4, "does not hold"],
])("a score of 0.7 that a stronger agent puts at %f to %f %s", (low, high, verdict) => {
  const mirror = (estimate: Estimate) => ({ mean: 1 - estimate.mean, low: 1 - estimate.high, high: 1 - estimate.low });
  const [first, again] = [
    { mean: 0.7, low: 0.65, high: 0.75 },
    { mean: (low + high) / 2, low, high },
  ];
  expect(confirmationOf(first, again, 0.5, 100, "").verdict).toBe(verdict);
  expect(confirmationOf(mirror(first), mirror(again), 0.5, 100, "").verdict).toBe(verdict);
});

test("a worth whose whole interval is cut off at 0 is not given as an exact figure", () => {
  const prices = worldOf(1, [...evenBooks, unit("a/harmful", 12, -12)]).study(1500);
  const [harmful, sound] = ["a/harmful", "a/2"].map((id) => prices.find((price) => price.id === id));
  expect(fairText(harmful.fair, harmful)).toBe("0 or less");
  expect(priceSentence(harmful, "A")).toMatch(/^Overpriced: .*, worth nothing in these games, at a price of 12\.$/);
  expect(priceSentence(sound, "A")).toMatch(/worth [\d.]+ \([\d.]+ to [\d.]+\) points/);
  expect(fairText({ mean: 0, low: 0, high: 1.5 }, harmful)).toBe("0.0 (0.0 to 1.5)");
});
