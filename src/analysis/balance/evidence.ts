/**
 * The model of worth. A matchup's mean margin is what a point buys times the difference in spend, plus what each side's
 * purchases are worth beyond that. A unit has a second term, for how its worth departs from proportion to its size.
 * A margin at trial prices is first restated at the listed ones.
 */
import type { Roster, Ware } from "../../content/market.js";
import type { Played } from "../../harness/campaign.js";
import type { ListIndex } from "../../harness/records.js";
import { byPair, costOf, finishedOf, marginOf, meanOf, rowsOf, totalOf } from "./outcomes.js";
import { type Fit, Regression, type Row } from "./regression.js";

export const SPEND_COLUMN = 0;

/** Plausible sizes of effects in victory points, as multiples of a price or of the game's size. Those of what is being priced are too wide to pull it. */
const SPREADS = {
  point: 10,
  unit: { price: 3, game: 0.15 },
  option: { price: 1.5, game: 0.015 },
  background: { price: 0.6, game: 0.015 },
  size: 0.1,
  variant: 0.04,
  /** How far two lists' mean margin lies from the model's, before any is measured. */
  misfit: 0.12,
};
const MOST_RUNS_KEPT = 24;

/** What has been seen of one ware. */
export interface Account {
  readonly ware: Ware;
  readonly column: number;
  /** For a unit whose size varies. */
  readonly sizeColumn: number | null;
  lists: number;
  games: number;
  /** Sums over the entries that had it, for each game: their cost as listed and in play, what the enemy scored of that, and their damage. */
  listed: number;
  cost: number;
  conceded: number;
  dealt: number;
  /** Some matchups that had it, to draw examples from. They were at the listed prices, if any was. */
  readonly runs: { readonly run: number; readonly list: ListIndex }[];
}

/** The share of their cost that the enemy scored for the entries that had it. */
export function concededBy({ cost, conceded }: Account): number {
  return cost > 0 ? conceded / cost : 0;
}

type Fortunes = Pick<Account, "listed" | "cost" | "conceded" | "dealt">;

/** A matchup's mean margin, and the markups of side A's purchases and, negated, of side B's. */
interface Observation {
  readonly margin: number;
  readonly marked: readonly Account[];
  readonly markups: readonly number[];
}

export type Sample = Pick<Played, "run" | "rosters" | "units" | "games">;

export class Evidence {
  readonly accounts = new Map<string, Account>();
  /** The sum of the ordinary lists' rows. A point is worth what those lists got for one. */
  readonly usage: Float64Array;
  private readonly observations: Observation[] = [];
  private readonly variants = new Map<string, number>();
  private readonly regression: Regression;
  /** Sums, over matchups, of the variance that the dice alone give a mean margin. */
  private luck = 0;
  private luckCount = 0;

  /** `points` is the size of the game. */
  constructor(
    wares: readonly Ware[],
    isPriced: (ware: Ware) => boolean,
    private readonly points: number,
  ) {
    const spreads = [SPREADS.point];
    const addColumn = (spread: number): number => spreads.push(spread) - 1;
    for (const ware of wares) {
      const { price, game } = ware.kind === "item" || !isPriced(ware) ? SPREADS.background : SPREADS[ware.kind];
      const column = addColumn(price * Math.abs(ware.fixed + ware.points * ware.usual) + game * points);
      const hasSizes = ware.kind === "unit" && ware.most > ware.least && isPriced(ware);
      const sizeColumn = hasSizes ? addColumn(SPREADS.size * points) : null;
      this.accounts.set(ware.id, {
        ware,
        column,
        sizeColumn,
        lists: 0,
        games: 0,
        listed: 0,
        cost: 0,
        conceded: 0,
        dealt: 0,
        runs: [],
      });
      for (const variant of ware.variants.length > 1 ? ware.variants : [])
        if (!this.variants.has(variant)) this.variants.set(variant, addColumn(SPREADS.variant * points));
    }
    this.usage = new Float64Array(spreads.length);
    this.regression = new Regression(spreads);
  }

  get matchups(): number {
    return this.observations.length;
  }

  /** `isOrdinary` says of each side whether its list helps to set the worth of a point. */
  add(sample: Sample, isOrdinary: readonly [boolean, boolean]): void {
    const games = finishedOf(sample.games);
    if (games.length === 0) return;
    const response = meanOf(games, marginOf);
    this.regression.add(this.rowOf(sample.rosters));
    this.observations.push(this.observationOf(sample.rosters, response));
    const pairs = [...byPair(games, marginOf).values()];
    if (pairs.length > 1) {
      this.luck += meanOf(pairs, (margin) => (margin - response) ** 2) / (pairs.length - 1);
      this.luckCount++;
    }
    for (const list of [0, 1] as const) {
      if (isOrdinary[list])
        for (const [column, value] of this.termsOf(sample.rosters[list])) this.usage[column] += value;
      this.credit(sample, list);
    }
  }

  /** The first list's terms, less the second's. */
  rowOf([a, b]: readonly [Roster, Roster]): Row {
    const terms = this.termsOf(a);
    for (const [column, value] of this.termsOf(b)) terms.set(column, (terms.get(column) ?? 0) - value);
    return { columns: Int32Array.from(terms.keys()), values: Float32Array.from(terms.values()) };
  }

  fit(): Fit {
    const luck = this.luckCount === 0 ? 0 : this.luck / this.luckCount;
    // A price is solved for with these same shares, so near the trial price an error in them cancels out.
    const restated = this.observations.map(({ margin, marked, markups }) =>
      marked.reduce((sum, account, at) => sum + markups[at] * concededBy(account), margin),
    );
    return this.regression.fit(restated, luck + (SPREADS.misfit * this.points) ** 2, luck);
  }

  private observationOf(rosters: readonly Roster[], margin: number): Observation {
    const marked: Account[] = [];
    const markups: number[] = [];
    for (const [list, { purchases }] of rosters.entries()) {
      for (const { id, markup } of purchases) {
        const account = this.accounts.get(id);
        if (account === undefined || markup === undefined) continue;
        marked.push(account);
        markups.push(list === 0 ? markup : -markup);
      }
    }
    return { margin, marked, markups };
  }

  private termsOf({ points, purchases }: Roster): Map<number, number> {
    const terms = new Map([[SPEND_COLUMN, points]]);
    const add = (column: number | null | undefined, value: number): void => {
      if (column !== null && column !== undefined) terms.set(column, (terms.get(column) ?? 0) + value);
    };
    for (const { id, count, variant = "" } of purchases) {
      const account = this.accounts.get(id);
      if (account === undefined) continue;
      const { ware, column, sizeColumn } = account;
      add(column, count / ware.usual);
      add(sizeColumn, 1 - count / ware.usual);
      if (ware.variants.length < 2 || !ware.variants.includes(variant)) continue;
      // A wizard's own term is then his worth with an average lore.
      add(this.variants.get(variant), 1);
      for (const other of ware.variants) add(this.variants.get(other), -1 / ware.variants.length);
    }
    return terms;
  }

  private credit({ run, rosters, units, games: all }: Sample, list: ListIndex): void {
    const games = finishedOf(all);
    const entries = new Map<number, Fortunes>();
    const seen = new Set<string>();
    const { purchases } = rosters[list];
    const isAsListed = rosters.every((roster) => roster.purchases.every(({ markup }) => markup === undefined));
    for (const { id, entry } of purchases) {
      const account = this.accounts.get(id);
      if (account === undefined) continue;
      let fared = entries.get(entry);
      if (fared === undefined) {
        const rows = rowsOf(units, list, [entry]);
        const cost = costOf(units, rows);
        // What is scored beyond its cost, for a general or a standard, would not change with its price.
        const conceded = meanOf(games, (game) => Math.min(cost, totalOf(game, rows, "conceded")));
        const listed = purchases.reduce((left, each) => left - (each.entry === entry ? (each.markup ?? 0) : 0), cost);
        fared = { listed, cost, conceded, dealt: meanOf(games, (game) => totalOf(game, rows, "damageDealt")) };
        entries.set(entry, fared);
      }
      account.listed += fared.listed;
      account.cost += fared.cost;
      account.conceded += fared.conceded;
      account.dealt += fared.dealt;
      if (seen.has(id)) continue;
      seen.add(id);
      account.lists++;
      account.games += games.length;
      if (account.runs.length < (isAsListed ? MOST_RUNS_KEPT : 1)) account.runs.push({ run, list });
    }
  }
}
