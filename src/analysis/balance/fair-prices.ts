/**
 * From worth to prices. Raising a unit's price by a point costs its army what a point buys elsewhere, and gives the enemy
 * the share of that point that the unit concedes. Its fair price is where those two use up its surplus.
 */
import tQuantile from "@stdlib/stats-base-dists-t-quantile";
import type { Ware } from "../../content/market.js";
import { clamp } from "../../core/box.js";
import type { Estimate } from "../../core/stats.js";
import { chanceOf, discoveryThreshold } from "../discovery.js";
import { type Account, concededBy, type Evidence, SPEND_COLUMN } from "./evidence.js";
import { type Combination, combine, covariance, type Fit } from "./regression.js";

export type Verdict = "underpriced" | "fair" | "overpriced" | "unsure";

/** With fewer lists than this, one odd list could decide the verdict. */
const LEAST_LISTS = 10;
/** A price cannot be set finer than this, so a smaller error is always within the tolerance. */
const FINEST_PRICE = 0.5;
/** Where the games set no upper limit, the interval stops at this many times the price or the lower limit. */
const UNBOUNDED_MULTIPLE = 10;

export interface SizePrice {
  readonly models: number;
  readonly fair: Estimate;
}

export interface Price
  extends Pick<Ware, "id" | "kind" | "army" | "name" | "takers" | "points" | "usual" | "unsimulated" | "provisional"> {
  /** For one model, or one of an option, when `usual` are bought. */
  readonly fair: Estimate;
  readonly verdict: Verdict;
  /** The drawn lists that had it, and their games. */
  readonly lists: number;
  readonly games: number;
  /** As shares of the cost of the units that had it: their damage, and what the enemy scored for them. */
  readonly dealt: number;
  readonly conceded: number;
  /** The fair price in the smallest and the largest unit, for one whose size varies. */
  readonly sizes: readonly SizePrice[];
  readonly dependsOnSize: boolean;
}

export function isMispriced({ verdict }: Price): boolean {
  return verdict === "underpriced" || verdict === "overpriced";
}

export class Valuation {
  /** Victory points of margin for each point spent. */
  readonly pointWorth: Estimate;
  readonly fit: Fit;
  private readonly point: Combination;
  /** What the ordinary lists got for a point, beyond the term for spend. */
  private readonly drift: Combination;
  private readonly reach: number;

  constructor(readonly evidence: Evidence) {
    this.fit = evidence.fit();
    const { coefficients, freedom } = this.fit;
    const spent = evidence.usage[SPEND_COLUMN] || 1;
    this.drift = combine(
      coefficients.map((each, column) => [column === SPEND_COLUMN ? 0 : evidence.usage[column] / spent, each]),
    );
    this.point = combine([
      [1, coefficients[SPEND_COLUMN]],
      [1, this.drift],
    ]);
    this.reach = tQuantile(0.975, freedom);
    const half = this.reach * Math.sqrt(covariance(this.point, this.point));
    this.pointWorth = { mean: this.point.value, low: this.point.value - half, high: this.point.value + half };
  }

  /** `tolerance` is the share of its price by which a ware may be off and still be fair. */
  prices(ids: readonly string[], tolerance: number): Price[] {
    const accounts = ids.flatMap((id) => this.evidence.accounts.get(id) ?? []);
    const offChances = accounts.map((account) => this.chance(account, this.surplus(account, account.ware.usual)));
    const sizeChances = accounts.map((account) =>
      account.sizeColumn === null ? 1 : this.chance(account, this.surplus(account, 0)),
    );
    const offThreshold = discoveryThreshold(offChances);
    const sizeThreshold = discoveryThreshold(sizeChances.filter((_, index) => accounts[index].sizeColumn !== null));
    return accounts.map((account, index) => {
      const { ware, lists, games, listed, sizeColumn } = account;
      const { id, kind, army, name, takers, points, usual, unsimulated, provisional } = ware;
      const fair = this.fair(account, usual);
      const isKnown = lists >= LEAST_LISTS;
      return {
        ...{ id, kind, army, name, takers, points, usual, fair },
        verdict: isKnown ? verdictOf(ware, fair, offChances[index] <= offThreshold, tolerance) : "unsure",
        ...{ lists, games, unsimulated, provisional },
        dealt: listed > 0 ? account.dealt / listed : 0,
        conceded: concededBy(account),
        sizes:
          sizeColumn === null
            ? []
            : [ware.least, ware.most].map((models) => ({ models, fair: this.fair(account, models) })),
        dependsOnSize: isKnown && sizeChances[index] <= sizeThreshold,
      };
    });
  }

  /** The margin that a point more on its price would cost. */
  costOfPoint(account: Account): number {
    return this.point.value + concededBy(account);
  }

  /** The margin that so many of a ware gain, over an ordinary purchase of the same cost. */
  surplus({ ware, column, sizeColumn }: Account, count: number): Combination {
    const { coefficients } = this.fit;
    const share = count / ware.usual;
    return combine([
      [share, coefficients[column]],
      ...(sizeColumn === null ? [] : [[1 - share, coefficients[sizeColumn]] as const]),
      [-(ware.fixed + ware.points * count), this.drift],
    ]);
  }

  private variance({ column }: Account, surplus: Combination): number {
    return this.fit.unrest[column] * covariance(surplus, surplus);
  }

  private chance(account: Account, surplus: Combination): number {
    return chanceOf(surplus.value / Math.sqrt(this.variance(account, surplus)), this.fit.freedom);
  }

  /** Fieller's interval for the ratio of the surplus to the cost of a point, both of which are uncertain. */
  private fair(account: Account, count: number): Estimate {
    const { points, fixed } = account.ware;
    const surplus = this.surplus(account, count);
    const cost = this.costOfPoint(account);
    const reach = this.reach ** 2;
    const a = cost ** 2 - reach * covariance(this.point, this.point);
    const b = surplus.value * cost - reach * covariance(surplus, this.point);
    const c = surplus.value ** 2 - reach * this.variance(account, surplus);
    const priceAt = (rise: number): number => Math.max(0, points + rise / count);
    const half = Math.sqrt(Math.max(0, b ** 2 - a * c));
    const [lower, upper] = [priceAt((b - half) / a), priceAt((b + half) / a)];
    if (account.lists > 0 && cost > 0 && a > 0) return { mean: priceAt(surplus.value / cost), low: lower, high: upper };
    // A point may cost nothing, for all that the games show. A clear surplus then still bounds the price on one side.
    const sign = account.lists > 0 && c > 0 && a < 0 ? Math.sign(surplus.value) : 0;
    const low = sign > 0 ? lower : 0;
    const high = sign < 0 ? upper : UNBOUNDED_MULTIPLE * Math.max(1, low, points + fixed / count);
    return {
      mean: clamp(account.lists > 0 && cost > 0 ? priceAt(surplus.value / cost) : points, low, high),
      low,
      high,
    };
  }
}

function verdictOf({ points }: Ware, { low, high }: Estimate, isOff: boolean, tolerance: number): Verdict {
  const leeway = Math.max(FINEST_PRICE, tolerance * points);
  if (low >= points - leeway && high <= points + leeway) return "fair";
  if (isOff && low > points) return "underpriced";
  return isOff && high < points ? "overpriced" : "unsure";
}

/**
 * Each fair price drawn toward the listed one, the more so the less it is known. The most extreme of many estimates
 * owe something to luck, so these are the better guesses to act on.
 */
export function temperedPrices(prices: readonly Price[]): Map<string, number> {
  const known = prices.filter(({ points, lists }) => points > 0 && lists >= LEAST_LISTS);
  const offOf = ({ fair, points }: Price): number => fair.mean / points - 1;
  // The lower bound may have been cut off at 0.
  const noiseOf = ({ fair, points }: Price): number =>
    (Math.max(fair.high - fair.mean, fair.mean - fair.low) / points / 2) ** 2;
  const tempered = new Map<string, number>();
  for (const kind of new Set(known.map((price) => price.kind))) {
    const alike = known.filter((price) => price.kind === kind);
    const spread = spreadOf(alike.map(offOf), alike.map(noiseOf));
    for (const price of alike) {
      const drawn = price.points * (1 + (offOf(price) * spread) / (spread + noiseOf(price) || 1));
      // One that is far from all the rest is not drawn past what its own games allow.
      tempered.set(price.id, clamp(drawn, price.fair.low, price.fair.high));
    }
  }
  return tempered;
}

const SPREAD_ROUNDS = 50;

/** The likeliest variance of true values about 0, given each as measured and the variance of its error. */
function spreadOf(measured: readonly number[], noises: readonly number[]): number {
  let spread = 1;
  for (let round = 0; round < SPREAD_ROUNDS; round++) {
    const weights = noises.map((noise) => 1 / (spread + noise + Number.EPSILON) ** 2);
    const excess = measured.reduce((sum, value, index) => sum + weights[index] * (value ** 2 - noises[index]), 0);
    spread = Math.max(0, excess / weights.reduce((sum, weight) => sum + weight, 0));
  }
  return spread;
}
