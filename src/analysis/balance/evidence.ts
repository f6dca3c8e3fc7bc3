/**
 * The model of worth. A matchup's mean margin is what a point buys times the difference in spend, plus what each side's
 * purchases are worth beyond that. A unit has a second term, for how its worth departs from proportion to its size.
 */
import type { Roster, Ware } from "../../content/market.js";
import type { Played } from "../../harness/campaign.js";
import type { ListIndex } from "../../harness/records.js";
import { byPair, finishedOf, marginOf, meanOf, rowsOf, stakeOf, totalOf } from "./outcomes.js";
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
  /** Sums over the entries that had it, for each game: their cost, what the enemy scored of that, and their damage. */
  cost: number;
  conceded: number;
  dealt: number;
  /** Some matchups that had it, to draw examples from. */
  readonly runs: { readonly run: number; readonly list: ListIndex }[];
}

export type Sample = Pick<Played, "run" | "rosters" | "units" | "games">;

export class Evidence {
  readonly accounts = new Map<string, Account>();
  /** The sum of the ordinary lists' rows. A point is worth what those lists got for one. */
  readonly usage: Float64Array;
  matchups = 0;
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

  /** `isOrdinary` says of each side whether its list helps to set the worth of a point. */
  add(sample: Sample, isOrdinary: readonly [boolean, boolean]): void {
    const games = finishedOf(sample.games);
    if (games.length === 0) return;
    this.matchups++;
    const response = meanOf(games, marginOf);
    this.regression.add({ ...this.rowOf(sample.rosters), response });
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
  rowOf([a, b]: readonly [Roster, Roster]): Omit<Row, "response"> {
    const terms = this.termsOf(a);
    for (const [column, value] of this.termsOf(b)) terms.set(column, (terms.get(column) ?? 0) - value);
    return { columns: Int32Array.from(terms.keys()), values: Float32Array.from(terms.values()) };
  }

  fit(): Fit {
    const luck = this.luckCount === 0 ? 0 : this.luck / this.luckCount;
    return this.regression.fit(luck + (SPREADS.misfit * this.points) ** 2, luck);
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
    const entries = new Map<number, Pick<Account, "cost" | "conceded" | "dealt">>();
    const seen = new Set<string>();
    for (const { id, entry } of rosters[list].purchases) {
      const account = this.accounts.get(id);
      if (account === undefined) continue;
      let fared = entries.get(entry);
      if (fared === undefined) {
        const rows = rowsOf(units, list, [entry]);
        const dealt = meanOf(games, (game) => totalOf(game, rows, "damageDealt"));
        fared = { ...stakeOf(units, games, list, entry), dealt };
        entries.set(entry, fared);
      }
      account.cost += fared.cost;
      account.conceded += fared.conceded;
      account.dealt += fared.dealt;
      if (seen.has(id)) continue;
      seen.add(id);
      account.lists++;
      account.games += games.length;
      if (account.runs.length < MOST_RUNS_KEPT) account.runs.push({ run, list });
    }
  }
}
