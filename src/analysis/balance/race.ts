/** Finds the best few of many lists by successive halving: all play a little, and the better half go on to play more. */

import type { Market, Muster } from "../../content/market.js";
import { clamp } from "../../core/box.js";
import { finishedOf, marginOf, meanOf } from "./outcomes.js";
import { type Inquiry, wholePairs } from "./study.js";

/** Setting up two lists costs about as much as this many games. */
const GAMES_A_MEETING = 12;
const MOST_MEETINGS = 16;

export interface Race<Entrant> {
  /** Names its stages and its seeds. */
  readonly stage: string;
  readonly market: Market;
  /** Each races apart from the others. */
  readonly groups: readonly (readonly Entrant[])[];
  readonly keep: number;
  readonly games: number;
  musterOf(entrant: Entrant): Muster;
  /** The entrants of a group all meet the same opponents, on the same tables. */
  opponent(group: number, meeting: number): Muster;
  readonly onProgress: () => void;
}

/** The survivors of each group, the best first. They are ranked by margin, which says more than a win does. */
export async function race<Entrant>(inquiry: Inquiry, plan: Race<Entrant>): Promise<Entrant[][]> {
  const { stage, market, keep } = plan;
  let groups = plan.groups.map((group) => group.map((entrant) => ({ entrant, total: 0 })));
  const heats = Math.max(0, Math.ceil(Math.log2(Math.max(...groups.map(({ length }) => length)) / keep)));
  let met = 0;
  for (let heat = 0; heat < heats; heat++) {
    const runners = groups.flatMap((all, group) => (all.length > keep ? all.map((runner) => ({ runner, group })) : []));
    const each = plan.games / heats / Math.max(1, runners.length);
    const meetings = clamp(Math.round(each / GAMES_A_MEETING), 1, MOST_MEETINGS);
    const games = wholePairs(each / meetings);
    const opponents = new Map<string, Muster>();
    const played = inquiry.campaign.play(
      `${stage} heat ${heat + 1}`,
      runners.length * meetings,
      (index) => {
        const { runner, group } = runners[Math.floor(index / meetings)];
        const meeting = met + (index % meetings);
        const opponent = opponents.get(`${group}/${meeting}`) ?? plan.opponent(group, meeting);
        opponents.set(`${group}/${meeting}`, opponent);
        return inquiry.matchup([stage, group, meeting], [plan.musterOf(runner.entrant), opponent], games, { market });
      },
      plan.onProgress,
    );
    for await (const { index, games: all } of played) {
      const finished = finishedOf(all);
      if (finished.length > 0) runners[Math.floor(index / meetings)].runner.total += games * meanOf(finished, marginOf);
    }
    met += meetings;
    groups = groups.map((all) =>
      all.toSorted((a, b) => b.total - a.total).slice(0, Math.max(keep, Math.ceil(all.length / 2))),
    );
  }
  return groups.map((group) => group.map(({ entrant }) => entrant));
}
