/** Which lists a study of prices plays. */
import type { Market, Muster, Order, Ware } from "../../../content/market.js";
import { clamp } from "../../../core/box.js";
import { InputError } from "../../../core/input-error.js";
import type { Rng } from "../../../core/rng.js";
import { drawSurely } from "../draws.js";
import type { Price } from "../fair-prices.js";
import { wholePairs } from "../study.js";

/** Each list is drawn for a game up to this share larger or smaller, which is how the worth of a point is measured. */
const SPEND_SWING = 0.25;
const SPEND_STEP = 10;
/**
 * More games between the same two lists cost less each, but say less than new lists do. Past about ten, the error is
 * more in how the two lists suit each other than in the dice, and drawing and compiling a pair costs about 30 games.
 */
const GAMES_A_MATCHUP = { least: 8, most: 32 };
const MATCHUPS_A_WARE = 10;
const ROUNDS = 6;
/** With fewer matchups a round than this, in all or for each ware that is priced, every verdict would be open anyway. */
const LEAST_ROUND = { matchups: 20, share: 0.5 };
/** How much likelier an open verdict makes a ware, when its interval is narrow and when it is as wide as its price. */
const OPEN_FAVOUR = { least: 1.5, most: 3.5 };
/** The chances that a list has none of the one unit that is being priced, one, and two. */
const COPIES = [0, 0, 1, 2, 2];

export interface Scope {
  /** The armies whose lists are drawn for side B, and for side A too unless there is a focus. */
  readonly armies: readonly string[];
  /** The army that is side A in every game, and the only one to be priced. */
  readonly focus?: string;
  /** The only unit of it to be priced. */
  readonly unit?: string;
  /** Side B's lists, in place of drawn ones. */
  readonly field: readonly Muster[];
}

export function armiesIn({ armies, focus, field }: Scope): string[] {
  const opponents = field.length > 0 ? field.map(({ roster }) => roster.army) : armies;
  return [...new Set([...(focus === undefined ? [] : [focus]), ...opponents])];
}

export function pricedIn({ focus, unit }: Scope): (ware: Ware) => boolean {
  return ({ id, kind, army }) =>
    kind !== "item" && (unit === undefined ? army === (focus ?? army) : id === unit || id.startsWith(`${unit}/`));
}

export function anyOf<T>(choices: readonly T[], rng: Rng): T {
  return choices[rng.below(choices.length)];
}

export interface Schedule {
  readonly gamesEach: number;
  /** How many matchups each round has. Verdicts are taken between rounds. */
  readonly rounds: readonly number[];
  /** The last matchup may be shorter. */
  readonly games: number;
}

/** `priced` is how many of the wares are being priced. */
export function scheduleOf(wanted: number, wares: number, priced = wares): Schedule {
  const games = 2 * Math.ceil(wanted / 2);
  const gamesEach = wholePairs(clamp(games / (MATCHUPS_A_WARE * wares), GAMES_A_MATCHUP.least, GAMES_A_MATCHUP.most));
  const matchups = Math.ceil(games / gamesEach);
  const count = clamp(Math.floor(matchups / Math.max(LEAST_ROUND.matchups, LEAST_ROUND.share * priced)), 1, ROUNDS);
  const endOf = (round: number): number => Math.round((round * matchups) / count);
  return { gamesEach, games, rounds: Array.from({ length: count }, (_, round) => endOf(round + 1) - endOf(round)) };
}

/** More of what is still unsure, and most of what is least known for its price. */
export function favourOf(prices: readonly Price[]): (id: string) => number {
  const open = prices.filter(({ verdict }) => verdict === "unsure");
  const weightOf = ({ fair, points }: Price): number =>
    OPEN_FAVOUR.least +
    (OPEN_FAVOUR.most - OPEN_FAVOUR.least) * Math.min(1, (fair.high - fair.low) / Math.max(1, points));
  const weights = new Map(open.map((price) => [price.id, weightOf(price)]));
  return (id) => weights.get(id) ?? 1;
}

/** At some sizes a small army has no legal list, and it then gets the usual one. */
export function drawAtAnySize(market: Market, order: Omit<Order, "points">, rng: Rng): Muster {
  const swing = SPEND_SWING * (2 * rng.fraction() - 1);
  try {
    return market.draw({ ...order, points: SPEND_STEP * Math.round((market.points * (1 + swing)) / SPEND_STEP) }, rng);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return drawSurely(market, { ...order, points: market.points }, rng);
  }
}

/** An opponent at the listed size. It is of another army than `army` where there is one. */
export function drawOpponent(market: Market, { armies, field }: Scope, army: string, rng: Rng): Muster {
  if (field.length > 0) return anyOf(field, rng);
  const others = armies.filter((each) => each !== army);
  const chosen = anyOf(others.length > 0 ? others : armies, rng);
  return drawSurely(market, { army: chosen, points: market.allowance(chosen) }, rng);
}

export function drawPair(market: Market, scope: Scope, favour: Order["favour"], rng: Rng): [Muster, Muster] {
  const { armies, focus, unit, field } = scope;
  const army = focus ?? anyOf(armies, rng);
  const others = armies.filter((each) => each !== army);
  const must = unit === undefined ? [] : Array<string>(anyOf(COPIES, rng)).fill(unit);
  // The one unit comes only when it is asked for, so that the lists without it are a clean contrast.
  const own = unit === undefined ? favour : (id: string): number => Number(id !== unit || must.length > 0);
  const a = drawAtAnySize(market, { army, favour: own, must }, rng);
  if (field.length > 0) return [a, anyOf(field, rng)];
  return [a, drawAtAnySize(market, { army: anyOf(others.length > 0 ? others : armies, rng), favour }, rng)];
}
