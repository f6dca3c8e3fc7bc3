/** Some lists against every list of a field, all on the same tables and dice. */
import tQuantile from "@stdlib/stats-base-dists-t-quantile";
import type { Muster } from "../../../content/market.js";
import type { Estimate } from "../../../core/stats.js";
import type { Played } from "../../../harness/campaign.js";
import { chanceOf } from "../../discovery.js";
import { byPair, type Finished, finishedOf, runningMeanOf } from "../outcomes.js";
import { type Inquiry, wholePairs } from "../study.js";

export interface FieldTrial {
  readonly stage: string;
  readonly lists: readonly Muster[];
  readonly field: readonly Muster[];
  /** In all. */
  readonly games: number;
  readonly agent?: string;
  readonly onProgress: () => void;
}

/** For each list, its matchup with each opponent. Some are missing if the study was stopped. */
export async function playField(
  inquiry: Inquiry,
  { stage, lists, field, games, agent, onProgress }: FieldTrial,
): Promise<Played[][]> {
  const each = wholePairs(games / lists.length / field.length);
  const results = lists.map((): Played[] => []);
  const played = inquiry.campaign.play(
    stage,
    lists.length * field.length,
    (index) => {
      const opponent = Math.floor(index / lists.length);
      return inquiry.matchup([stage, opponent], [lists[index % lists.length], field[opponent]], each, { agent });
    },
    onProgress,
  );
  for await (const matchup of played) results[matchup.index % lists.length].push(matchup);
  return results;
}

/** A figure for each pair of games of these matchups. */
export function pairsOf(matchups: readonly Played[], numberOf: (game: Finished, matchup: Played) => number): number[] {
  return matchups.flatMap((matchup) => [
    ...byPair(finishedOf(matchup.games), (game) => numberOf(game, matchup)).values(),
  ]);
}

/** What one list gains over another, pair by pair, and the chance of so large a gain by luck. */
export function gainOf(
  base: readonly Played[],
  variant: readonly Played[],
  numberOf: (game: Finished) => number,
): { readonly gain: Estimate; readonly chance: number } {
  const gains = variant.flatMap(({ games }, opponent) => {
    const before = byPair(finishedOf(base[opponent].games), numberOf);
    return [...byPair(finishedOf(games), numberOf)].flatMap(([pair, value]) => {
      const earlier = before.get(pair);
      return earlier === undefined ? [] : [value - earlier];
    });
  });
  const gain = runningMeanOf(gains).estimate();
  const freedom = gains.length - 1;
  const chance = freedom < 1 ? 1 : chanceOf((gain.mean * tQuantile(0.975, freedom)) / (gain.high - gain.mean), freedom);
  return { gain, chance };
}
