/**
 * Players go by prices: a dear unit draws more fire, and is risked less, by an amount that differs from unit to unit. So
 * games at a wrong price overstate its error, and a study's later rounds are played at the prices found so far.
 */
import type { Market, Muster, Purchase, Roster } from "../../../content/market.js";
import { clamp } from "../../../core/box.js";
import { type Price, temperedPrices } from "../fair-prices.js";

/** A trial price is at most this many times the listed one, or as many times less. A unit that costs nothing is not played sensibly. */
const MOST_FACTOR = 3;

/** For each ware that has one, its trial price as a multiple of the listed. */
export type TrialPrices = ReadonlyMap<string, number>;

export function trialPricesOf(prices: readonly Price[]): TrialPrices {
  const tempered = temperedPrices(prices);
  const factors = new Map<string, number>();
  for (const { id, points } of prices) {
    const price = tempered.get(id);
    if (price !== undefined) factors.set(id, clamp(price / points, 1 / MOST_FACTOR, MOST_FACTOR));
  }
  return factors;
}

/** `costs` are those of the entries. The markups are whole points, so that they are just what the battle charges. */
export function markedUp(roster: Roster, costs: readonly number[], trial: TrialPrices): Roster {
  const bought = costs.map(() => 0);
  for (const { entry, points } of roster.purchases) bought[entry] += Math.abs(points);
  const marked = (purchase: Purchase): Purchase => {
    const { id, entry, points } = purchase;
    // Where a unit's first models come at a discount, a full cut for each of them could leave it costing less than nothing.
    const paid = costs[entry] < bought[entry] ? (points * costs[entry]) / bought[entry] : points;
    const markup = Math.trunc(((trial.get(id) ?? 1) - 1) * paid);
    return markup === 0 ? purchase : { ...purchase, markup };
  };
  return { ...roster, purchases: roster.purchases.map(marked) };
}

/** The same list, which was bought at the listed prices, to be played at the trial ones. */
export function atTrialPrices(market: Market, muster: Muster, trial: TrialPrices): Muster {
  const costs = muster.list.units.map(({ points }) => points);
  const roster = markedUp(muster.roster, costs, trial);
  const markups = costs.map(() => 0);
  for (const { entry, markup = 0 } of roster.purchases) markups[entry] += markup;
  return { roster, list: market.surcharged(muster, markups) };
}
