import { expect, test } from "vitest";
import { atTrialPrices, markedUp, trialPricesOf } from "../../src/analysis/balance/points/trial-prices.js";
import { loadMarket } from "../../src/content/games.js";
import { nodeFiles } from "../../src/content/node-files.js";
import { Rng } from "../../src/core/rng.js";
import { unit, worldOf } from "./synthetic.js";

const books = ["a", "b"].flatMap((army) => [8, 12, 150].map((points) => unit(`${army}/${points}`, points, points)));
const costs = ({ list }) => list.units.map(({ points }) => points);

test("where players react to a price, a cheap copy is valued above a dear one unless both are tried at the price found", () => {
  const copies = [6, 24].map((points) => unit(`a/at-${points}`, points, 12, { reaction: 0.3 }));
  const ratioAfter = (rounds: number) => {
    const prices = worldOf(1, [...books, ...copies]).study(3000, rounds);
    return prices.at(-2).fair.mean / prices.at(-1).fair.mean;
  };
  expect(ratioAfter(1)).toBeGreaterThan(1.25);
  expect(Math.abs(ratioAfter(6) - 1)).toBeLessThan(0.1);
});

test("a trial price is within three times the listed one, and needs some evidence", () => {
  const truths = [...books, unit("a/useless", 100, 0), unit("a/mighty", 60, 400)];
  const trial = trialPricesOf(worldOf(2, truths).study(600, 1));
  expect([trial.get("a/useless"), trial.get("a/mighty")]).toEqual([1 / 3, 3]);
  expect(trialPricesOf(worldOf(2, truths).study(4, 1)).size).toBe(0);
});

test("a unit whose first models come at a discount keeps a third of its cost", () => {
  const roster = { purchases: [{ entry: 0, id: "a", count: 10, points: 120 }] };
  expect(markedUp(roster, [61], new Map([["a", 1 / 3]])).purchases[0].markup).toBe(-40);
});

test.each(["whfb8", "warmaster"])("under %s, only the entries that bought a ware pay its markup", (rules) => {
  const market = loadMarket({ rules }, nodeFiles);
  const muster = market.draw({ army: market.armies()[0].id, points: market.points }, new Rng(1));
  const listed = costs(muster);
  const { purchases } = muster.roster;
  const { id } = purchases[0];
  const tried = atTrialPrices(market, muster, new Map([[id, 2]]));
  const paidBy = (entry: number) => purchases.find((each) => each.id === id && each.entry === entry)?.points ?? 0;
  expect(costs(tried)).toEqual(listed.map((cost, entry) => cost + paidBy(entry)));
  expect(tried.roster.purchases[0].markup).toBe(purchases[0].points);
  expect([costs(muster), tried.roster.points, tried.list.points]).toEqual([
    listed,
    muster.roster.points,
    muster.list.points,
  ]);
});
