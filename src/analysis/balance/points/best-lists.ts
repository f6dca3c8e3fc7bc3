/** How far ahead a player can get by list-building alone, under one set of prices. */
import type { Market, Muster } from "../../../content/market.js";
import { clamp } from "../../../core/box.js";
import type { Rng } from "../../../core/rng.js";
import { drawSurely } from "../draws.js";
import { finishedOf, marginOf, meanOf, runningMeanOf, winOf } from "../outcomes.js";
import { race } from "../race.js";
import { type Inquiry, wholePairs } from "../study.js";
import { drawOpponent, type Scope } from "./design.js";
import type { Lead } from "./result.js";

const STARTS = 4;
const DRAWS_A_START = 4;
const CLIMBS_A_START = 20;
const MUTANTS = 3;
const TRIES_A_MUTANT = 10;
/** How keenly a draw goes for bargains: the power to which worth over price is raised, and the limits of that. */
const GREED = { power: 4, least: 0.05, most: 20 };
/** The shares of the games that go to each race. The rest measure the winners. */
const RACE_SHARE = 0.25;
const GAMES_A_MEETING = 8;

export interface Search {
  readonly stage: string;
  readonly market: Market;
  readonly scope: Scope;
  /** The army of each search. */
  readonly armies: readonly string[];
  /** What the study takes each ware to be worth, and what it costs in this market. */
  readonly worths: ReadonlyMap<string, number>;
  readonly prices: ReadonlyMap<string, number>;
  readonly games: number;
  readonly onProgress: () => void;
}

/** Draws lists full of bargains, and improves the best on paper. */
function buildOnPaper({ market, worths, prices }: Search, army: string, rng: Rng): Muster {
  const gainOf = ({ roster }: Muster): number =>
    roster.purchases.reduce(
      (sum, { id, count, points }) => sum + (worths.get(id) ?? points / count) * count - points,
      roster.points,
    );
  const favour = (id: string): number =>
    worths.has(id) ? clamp(((worths.get(id) ?? 1) / (prices.get(id) ?? 1)) ** GREED.power, GREED.least, GREED.most) : 1;
  const draws = Array.from({ length: DRAWS_A_START }, () =>
    drawSurely(market, { army, points: market.allowance(army), favour }, rng),
  );
  let [best] = draws.toSorted((a, b) => gainOf(b) - gainOf(a));
  for (let climb = 0; climb < CLIMBS_A_START; climb++) {
    const swapped = market.swap(best, { favour }, rng)?.muster;
    if (swapped !== undefined && gainOf(swapped) > gainOf(best)) best = swapped;
  }
  return best;
}

function withMutants(market: Market, muster: Muster, rng: Rng): Muster[] {
  const lists = [muster];
  for (let tries = 0; tries < MUTANTS * TRIES_A_MUTANT && lists.length <= MUTANTS; tries++) {
    const swap = market.swap(muster, {}, rng);
    if (swap !== null) lists.push(swap.muster);
  }
  return lists;
}

/** Each search builds lists on paper, races them in real games, and races the winner against changes of it. */
export async function leadOfBestLists(inquiry: Inquiry, search: Search): Promise<Lead> {
  const { stage, market, scope, armies, onProgress } = search;
  const winnersOf = async (name: string, groups: Muster[][]): Promise<Muster[]> => {
    const opponent = (group: number, meeting: number): Muster =>
      drawOpponent(market, scope, armies[group], inquiry.rng(name, group, meeting));
    const plan = { stage: `${stage} ${name}`, market, groups, keep: 1, games: RACE_SHARE * search.games };
    return (await race(inquiry, { ...plan, musterOf: (muster) => muster, opponent, onProgress })).flat();
  };
  const starts = armies.map((army, group) =>
    Array.from({ length: STARTS }, (_, start) => buildOnPaper(search, army, inquiry.rng("start", group, start))),
  );
  const leaders = await winnersOf("first race", starts);
  const best = await winnersOf(
    "second race",
    leaders.map((leader, group) => withMutants(market, leader, inquiry.rng("mutants", group))),
  );

  const each = ((1 - 2 * RACE_SHARE) * search.games) / armies.length;
  const meetings = Math.max(1, Math.floor(each / GAMES_A_MEETING));
  const games = armies.map((): ReturnType<typeof finishedOf> => []);
  const played = inquiry.campaign.play(
    `${stage} final`,
    armies.length * meetings,
    (index) => {
      const group = Math.floor(index / meetings);
      const opponent = drawOpponent(market, scope, armies[group], inquiry.rng("final", index));
      return inquiry.matchup(["final", index], [best[group], opponent], wholePairs(each / meetings), { market });
    },
    onProgress,
  );
  for await (const { index, games: more } of played) games[Math.floor(index / meetings)].push(...finishedOf(more));
  const lists = best.map(({ roster }, group) => ({
    army: roster.army,
    score: meanOf(games[group], winOf),
    margin: meanOf(games[group], marginOf),
    file: roster.file,
  }));
  const measured = lists.filter(({ score }) => !Number.isNaN(score));
  const score = runningMeanOf(measured.map((list) => list.score)).estimate();
  return {
    score: { mean: score.mean, low: Math.max(0, score.low), high: Math.min(1, score.high) },
    margin: runningMeanOf(measured.map((list) => list.margin)).estimate(),
    lists,
  };
}
