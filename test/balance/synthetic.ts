/** An imaginary game whose units have known worths, to hold the estimator to. */
import { Evidence, type Sample } from "../../src/analysis/balance/evidence.js";
import { type Price, Valuation } from "../../src/analysis/balance/fair-prices.js";
import { favourOf } from "../../src/analysis/balance/points/design.js";
import { markedUp, type TrialPrices, trialPricesOf } from "../../src/analysis/balance/points/trial-prices.js";
import type { Purchase, Roster, Ware } from "../../src/content/market.js";
import { Rng } from "../../src/core/rng.js";

const POINTS = 2000;
const POINT_WORTH = 1.1;
const GAMES = 8;
/** Of a game's margin, and of what two lists make of each other. */
const LUCK = 800;
const CHEMISTRY = 150;

export interface Truth extends Ware {
  /** For each model, and for being a unit at all. */
  readonly worth: number;
  readonly presence: number;
  readonly conceded: number;
  /** The further margin that a point on its price costs, because the players go by prices. */
  readonly reaction: number;
  /** How much more its worth swings from one matchup to the next. */
  readonly swing: number;
}

export function normal(rng: Rng): number {
  return Math.sqrt(-2 * Math.log(1 - rng.fraction())) * Math.cos(2 * Math.PI * rng.fraction());
}

export function unit(id: string, points: number, worth: number, more: Partial<Truth> = {}): Truth {
  const plain = {
    takers: [],
    variants: [],
    unsimulated: [],
    provisional: [],
    fixed: 0,
    presence: 0,
    swing: 0,
    reaction: 0,
  };
  const sizes = points > 50 ? { least: 1, usual: 1, most: 1 } : { least: 10, usual: 20, most: 30 };
  return {
    id,
    name: id,
    kind: "unit",
    army: id.split("/")[0],
    points,
    worth,
    conceded: 0.4,
    ...plain,
    ...sizes,
    ...more,
  };
}

/** Two armies, whose prices are off by a third on average and by double or half at the ends. */
export function randomBooks(rng: Rng, size = 12): Truth[] {
  return ["a", "b"].flatMap((army) =>
    Array.from({ length: size }, (_, index) => {
      const points = index % 2 === 0 ? 5 + rng.below(10) : 80 + rng.below(200);
      const ratio = [0.5, 2][index] ?? Math.exp(0.3 * normal(rng));
      const presence = points > 50 ? 0 : 30 * normal(rng);
      return unit(`${army}/${index}`, points, points * ratio, {
        presence,
        conceded: 0.1 + 0.6 * rng.fraction(),
        reaction: 0.1 * (index % 3),
        swing: index % 4 === 1 ? 250 : 0,
      });
    }),
  );
}

/** The margin that a point on its price costs on the table. */
function burdenOf({ conceded, reaction }: Truth): number {
  return conceded + reaction;
}

export class World {
  readonly evidence: Evidence;
  private readonly totals = { worth: 0, spent: 0 };

  constructor(
    readonly truths: readonly Truth[],
    private readonly rng: Rng,
    private readonly focus?: string,
  ) {
    this.evidence = new Evidence(truths, ({ army }) => army === (focus ?? army), POINTS);
  }

  /** Plays in rounds that favour what is unsure, at the prices found so far, as a real study does. */
  study(matchups: number, rounds = 3): Price[] {
    let favour: (id: string) => number = () => 1;
    let prices: Price[] = [];
    for (let round = 0; round < rounds; round++) {
      const trial = trialPricesOf(prices);
      for (let count = 0; count < matchups / rounds; count++)
        this.evidence.add(this.play(favour, trial), [this.focus === undefined, true]);
      const priced = this.truths.filter(({ army }) => army === (this.focus ?? army));
      prices = new Valuation(this.evidence).prices(
        priced.map(({ id }) => id),
        0.15,
      );
      favour = favourOf(prices);
    }
    return prices;
  }

  /** What the ordinary lists got for a point. */
  get pointWorth(): number {
    return this.totals.worth / this.totals.spent;
  }

  fairPrice(id: string, models?: number): number {
    const truth = this.truths.find((each) => each.id === id) as Truth;
    const count = models ?? truth.usual;
    return (
      ((POINT_WORTH + burdenOf(truth)) * (truth.worth * count + truth.presence)) /
      (this.pointWorth + burdenOf(truth)) /
      count
    );
  }

  private draw(army: string, favour: (id: string) => number): { roster: Roster; strength: number } {
    const { rng } = this;
    const own = this.truths.filter((truth) => truth.army === army);
    const budget = POINTS * (0.82 + 0.36 * rng.fraction());
    const purchases: Purchase[] = [];
    let [points, worth, swing] = [0, 0, 0];
    for (let failures = 0; failures < 4; ) {
      const [{ truth }] = own
        .map((truth) => ({ truth, key: -Math.log(1 - rng.fraction()) / favour(truth.id) }))
        .sort((a, b) => a.key - b.key);
      const count = truth.least + rng.below(truth.most - truth.least + 1);
      if (points + count * truth.points > budget) failures++;
      else {
        purchases.push({ entry: purchases.length, id: truth.id, count, points: count * truth.points });
        points += count * truth.points;
        worth +=
          (POINT_WORTH + burdenOf(truth)) * (truth.worth * count + truth.presence) -
          burdenOf(truth) * count * truth.points;
        swing += truth.swing * normal(rng);
      }
    }
    if (army !== this.focus) {
      this.totals.worth += worth;
      this.totals.spent += points;
    }
    return { roster: { name: army, army, points, purchases, file: {} }, strength: worth + swing };
  }

  private play(favour: (id: string) => number, trial: TrialPrices): Sample {
    const [a, b] = ["a", "b"].map((army) => this.draw(army, favour));
    const tried = (roster: Roster) =>
      markedUp(
        roster,
        roster.purchases.map(({ points }) => points),
        trial,
      );
    const rosters = [tried(a.roster), tried(b.roster)] as const;
    const units = rosters.flatMap(({ purchases }, player) =>
      purchases.map(({ id, entry, count, points, markup = 0 }) => ({
        player: player as 0 | 1,
        id,
        name: id,
        models: count,
        points: points + markup,
        markup,
        entry,
      })),
    );
    const truths = units.map(({ id }) => this.truths.find((truth) => truth.id === id) as Truth);
    const burden = units.reduce(
      (sum, { player, markup }, row) => sum + (1 - 2 * player) * markup * burdenOf(truths[row]),
      0,
    );
    const results = Int32Array.from(
      units.flatMap(({ points }, row) => [0, 0, 0, 0, Math.round(points * truths[row].conceded)]),
    );
    const mean = a.strength - b.strength - burden + CHEMISTRY * normal(this.rng);
    const games = Array.from({ length: GAMES }, (_, game) => ({
      game,
      pair: game >> 1,
      outcome: { pointsA: mean + LUCK * normal(this.rng), pointsB: 0, units: results },
    }));
    return { run: 0, rosters, units, games } as unknown as Sample;
  }
}

export function worldOf(seed: number, truths?: readonly Truth[], focus?: string): World {
  const rng = new Rng(seed, 11);
  return new World(truths ?? randomBooks(rng), rng, focus);
}
