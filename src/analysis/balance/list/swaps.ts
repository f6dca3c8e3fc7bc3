/** Looks for changes that help a list: many are raced, and the best few then play it again on fresh seeds. */
import type { Muster, Swap, SwapLimits } from "../../../content/market.js";
import { clamp } from "../../../core/box.js";
import type { Played } from "../../../harness/campaign.js";
import { discoveryThreshold } from "../../discovery.js";
import { finishedOf, marginOf, winOf } from "../outcomes.js";
import { race } from "../race.js";
import type { Inquiry } from "../study.js";
import { gainOf, playField } from "./field-trial.js";
import type { Earning, TriedSwap } from "./result.js";

const FINALISTS = 3;
const GAMES_A_CANDIDATE = 170;
const MOST_CANDIDATES = 192;
const TRIES_A_CANDIDATE = 30;
const RACE_SHARE = 0.55;
/** The entry that earns least is given up this many times as often as the one that earns most. */
const URGE_RANGE = 4;

export interface Finalist extends TriedSwap {
  readonly muster: Muster;
  readonly played: readonly Played[];
}

export interface SwapSearch {
  readonly muster: Muster;
  readonly field: readonly Muster[];
  readonly limits: SwapLimits;
  readonly earnings: readonly Earning[];
  readonly games: number;
}

/** Fewer games than this could not tell any swap from luck. */
export function leastSwapGames(opponents: number): number {
  return Math.max(FINALISTS * GAMES_A_CANDIDATE, Math.ceil((2 * opponents * (FINALISTS + 1)) / (1 - RACE_SHARE)));
}

function candidatesOf(inquiry: Inquiry, { muster, limits, earnings, games }: SwapSearch): Swap[] {
  const wanted = clamp(Math.floor((RACE_SHARE * games) / GAMES_A_CANDIDATE), 2 * FINALISTS, MOST_CANDIDATES);
  const ranked = earnings.toSorted((a, b) => b.earns.mean - a.earns.mean);
  const urges = earnings.map((earning) => URGE_RANGE ** (ranked.indexOf(earning) / earnings.length));
  const rng = inquiry.rng("swaps");
  const found = new Map<string, Swap>();
  for (let tries = 0; tries < TRIES_A_CANDIDATE * wanted && found.size < wanted; tries++) {
    const swap = inquiry.request.market.swap(muster, { ...limits, urges }, rng);
    if (swap !== null) found.set(swap.changes.join(), swap);
  }
  return [...found.values()];
}

export async function findSwaps(
  inquiry: Inquiry,
  search: SwapSearch,
): Promise<{ tried: number; finalists: Finalist[] }> {
  const { muster, field, games } = search;
  const candidates = candidatesOf(inquiry, search);
  if (candidates.length === 0) return { tried: 0, finalists: [] };
  const onProgress = inquiry.campaign.announce(`Trying ${candidates.length} swaps`, games);
  const rng = inquiry.rng("opponents");
  const order = field.map((opponent) => ({ opponent, key: rng.next() })).sort((a, b) => a.key - b.key);
  const [best] = await race(inquiry, {
    stage: "swaps",
    market: inquiry.request.market,
    groups: [candidates],
    keep: FINALISTS,
    games: RACE_SHARE * games,
    musterOf: (swap) => swap.muster,
    opponent: (_, meeting) => order[meeting % order.length].opponent,
    onProgress,
  });
  const lists = [muster, ...best.map((swap) => swap.muster)];
  const share = candidates.length > FINALISTS ? 1 - RACE_SHARE : 1;
  const [base, ...variants] = await playField(inquiry, {
    stage: "swaps final",
    lists,
    field,
    games: share * games,
    onProgress,
  });
  if (inquiry.campaign.isStopped) return { tried: candidates.length, finalists: [] };
  const margins = variants.map((played) => gainOf(base, played, marginOf));
  const threshold = discoveryThreshold(margins.map(({ chance }) => chance));
  const finalists = best.map(({ muster: swapped, changes }, index): Finalist => {
    const played = variants[index];
    const { gain: margin, chance } = margins[index];
    const score = gainOf(base, played, winOf).gain;
    return {
      ...{ muster: swapped, played, changes, points: swapped.roster.points, score, margin },
      games: played.reduce((sum, matchup) => sum + finishedOf(matchup.games).length, 0),
      helps: chance <= threshold && margin.mean > 0 && score.mean > 0,
      file: swapped.roster.file,
    };
  });
  return { tried: candidates.length, finalists: finalists.sort((a, b) => b.margin.mean - a.margin.mean) };
}
