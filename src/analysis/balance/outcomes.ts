/** What the games of one matchup come to. Those that ended in an error count for nothing. */
import { UNIT_RESULT_COLUMNS, type UnitInfo } from "../../core/game.js";
import { RunningMean } from "../../core/stats.js";
import { type GameRecord, type ListIndex, type SideOutcome, scoreOf } from "../../harness/records.js";

export type Finished = GameRecord & { readonly outcome: SideOutcome };
export type Column = (typeof UNIT_RESULT_COLUMNS)[number];

export function finishedOf(games: readonly GameRecord[]): Finished[] {
  return games.filter((game): game is Finished => game.outcome !== null);
}

export function marginOf({ outcome }: Finished): number {
  return outcome.pointsA - outcome.pointsB;
}

export function winOf(game: Finished): number {
  return scoreOf(game) ?? 0.5;
}

export function meanOf<T>(values: readonly T[], numberOf: (value: T) => number): number {
  return values.reduce((sum, value) => sum + numberOf(value), 0) / values.length;
}

export function runningMeanOf(values: Iterable<number>): RunningMean {
  const mean = new RunningMean();
  for (const value of values) mean.add(value);
  return mean;
}

/** A figure for each pair of games, by the pair's number. */
export function byPair(games: readonly Finished[], numberOf: (game: Finished) => number): Map<number, number> {
  const pairs = new Map<number, Finished[]>();
  for (const game of games) pairs.set(game.pair, [...(pairs.get(game.pair) ?? []), game]);
  return new Map([...pairs].map(([pair, both]) => [pair, meanOf(both, numberOf)]));
}

/** The rows of a run's units that these entries of one list were bought as. */
export function rowsOf(units: readonly UnitInfo[], list: ListIndex, entries: readonly number[]): number[] {
  return units.flatMap(({ player, entry }, row) => (player === list && entries.includes(entry) ? [row] : []));
}

export function totalOf({ outcome }: Finished, rows: readonly number[], column: Column): number {
  const offset = UNIT_RESULT_COLUMNS.indexOf(column);
  return rows.reduce((sum, row) => sum + outcome.units[row * UNIT_RESULT_COLUMNS.length + offset], 0);
}

export function costOf(units: readonly UnitInfo[], rows: readonly number[]): number {
  return rows.reduce((sum, row) => sum + units[row].points, 0);
}
