import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { GAMES_OF_TWINS, measureReaction, twinsFor } from "../../src/analysis/balance/points/false-prices.js";
import { estimateOf, LEAST_TWINS } from "../../src/analysis/balance/reaction.js";
import { conductStudy } from "../../src/analysis/balance/study.js";
import { loadMarket } from "../../src/content/games.js";
import { nodeFiles } from "../../src/content/node-files.js";
import { Rng } from "../../src/core/rng.js";
import { unit, worldOf } from "./synthetic.js";

const share = (hits: boolean[]) => hits.filter(Boolean).length / hits.length;

describe("where players react to prices", () => {
  test("the intervals cover the reaction, even from the fewest twins", () => {
    const hits = Array.from({ length: 400 }, (_, seed) => {
      const truth = seed % 2 === 0 ? 0 : 0.3;
      const { low, high } = estimateOf(worldOf(seed, undefined, undefined, truth).measureReaction(LEAST_TWINS));
      return low <= truth && truth <= high;
    });
    expect(share(hits)).toBeGreaterThanOrEqual(0.92);
    expect(share(hits)).toBeLessThanOrEqual(0.98);
  });

  test("from 92 to 98 in 100 of the prices' intervals cover the truth", () => {
    const hits = Array.from({ length: 20 }, (_, seed) => {
      const world = worldOf(seed, undefined, undefined, 0.3);
      const prices = world.study(600, 3, world.measureReaction(LEAST_TWINS));
      return prices.map(({ id, fair }) => fair.low <= world.fairPrice(id) && world.fairPrice(id) <= fair.high);
    }).flat();
    expect(share(hits)).toBeGreaterThanOrEqual(0.92);
    expect(share(hits)).toBeLessThanOrEqual(0.98);
  });

  test("a cheap copy is valued above a dear one, unless the reaction is measured", () => {
    const books = ["a", "b"].flatMap((army) => [8, 12, 150].map((points) => unit(`${army}/${points}`, points, points)));
    const world = worldOf(1, [...books, unit("a/half", 6, 12), unit("a/double", 24, 12)], undefined, 0.3);
    const ratioOf = ([half, double]) => half.fair.mean / double.fair.mean;
    expect(ratioOf(world.study(3000, 1).slice(-2))).toBeGreaterThan(1.25);
    expect(ratioOf(world.study(0, 1, world.measureReaction(300)).slice(-2))).toBeCloseTo(1, 0.7);
  });

  test("too few twins measure nothing", () => {
    expect(worldOf(1).measureReaction(LEAST_TWINS - 1)).toBeNull();
  });
});

test("a small study plays no twins, nor does one of a battle that points do not decide", () => {
  const games = (wanted: number, goesByPoints = true) => twinsFor({ goesByPoints }, wanted) * GAMES_OF_TWINS;
  expect([5999, 6000, 100_000, 1_000_000].map((wanted) => games(wanted))).toEqual([0, 480, 8000, 20_000]);
  expect(games(100_000, false)).toBe(0);
});

test.each(["whfb8", "warmaster"])(
  "under %s, a false price is the entry's cost in play, and the list keeps its own",
  (rules) => {
    const market = loadMarket({ rules }, nodeFiles);
    const muster = market.draw({ army: market.armies()[0].id, points: market.points }, new Rng(1));
    const costs = ({ list }) => list.units.map(({ points }) => points);
    const listed = costs(muster);
    const changed = market.mispriced(muster, (entry) => (entry === 1 ? 2 : 1));
    expect(costs(changed)).toEqual(listed.with(1, Math.round(2 * listed[1])));
    expect([costs(muster), changed.roster]).toEqual([listed, muster.roster]);
  },
);

test("twins have the same lists and dice, and each entry costs four times as much in one as in the other", async () => {
  const folder = mkdtempSync(join(tmpdir(), "sandtable-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const market = loadMarket({ points: 500 }, nodeFiles);
  const armies = ["empire", "ogre-kingdoms"];
  const sample = armies.map((army) => market.draw({ army, points: 500 }, new Rng(1)));
  const request = { market, agent: "scripted", seed: "twins", warnings: [], workers: 1, commandLine: "" };
  const db = join(folder, "twins.db");
  const { games, runs } = await conductStudy("twins", { ...request, db }, { sample, armies }, async (inquiry) => {
    const { store, id } = inquiry.campaign;
    await measureReaction(inquiry, { armies, field: [] }, 2);
    return { runs: store.studyRuns(id).map((run) => ({ ...store.run(run), ...store.matchup(run) })) };
  });
  expect(games).toBe(2 * GAMES_OF_TWINS);
  const [first, second, third] = runs;
  expect([second.seed, second.rosters]).toEqual([first.seed, first.rosters]);
  expect(third.seed).not.toBe(first.seed);
  const powers = first.units.flatMap(({ points }, row) =>
    points > 0 ? [Math.round(Math.log2(points / second.units[row].points))] : [],
  );
  expect(new Set(powers)).toEqual(new Set([2, -2]));
}, 60_000);
