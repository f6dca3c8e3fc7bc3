/** The matrix, the ratings, and what the first turn and the table's side are worth. Each matchup is one observation. */
import tQuantile from "@stdlib/stats-base-dists-t-quantile";
import type { ArmyName } from "../../../content/market.js";
import { clamp } from "../../../core/box.js";
import type { Estimate } from "../../../core/stats.js";
import type { Played } from "../../../harness/campaign.js";
import { eloRatings } from "../../../harness/ratings.js";
import { type Finished, finishedOf, meanOf, winOf } from "../outcomes.js";
import { shareOf } from "../scores.js";

/** With fewer matchups that saw it both ways, an effect is too poorly known to give. */
const LEAST_MEETINGS = 8;

type Factor = "first" | "south";

/** One matchup, from side A. `with` and `without` are its mean scores where it had each advantage and where it had not. */
export interface Meeting {
  readonly run: number;
  readonly armies: readonly [string, string];
  readonly battle: string;
  readonly games: number;
  readonly score: number;
  readonly factors: Readonly<
    Record<Factor, { readonly share: number; readonly with: number; readonly without: number }>
  >;
}

export interface Cell {
  readonly army: string;
  readonly opponent: string;
  readonly games: number;
  readonly score: Estimate;
  /** The score if each had taken the first turn half of the time. */
  readonly levelled: Estimate;
}

export interface Rating extends ArmyName, Pick<Cell, "games" | "score" | "levelled"> {
  /** Null until every two armies have met. */
  readonly elo: Estimate | null;
  /** The share of its games in which it took the first turn. */
  readonly firstShare: number;
  readonly first: Estimate;
  readonly second: Estimate;
  readonly south: Estimate;
  readonly north: Estimate;
}

/** What each adds to a score, between the same two lists in the same battle. */
export interface Advantages {
  readonly firstTurn: Estimate | null;
  readonly southSide: Estimate | null;
}

export interface ArmyFigures extends Advantages {
  /** Each two armies twice, once from each side. */
  readonly matrix: readonly Cell[];
  /** The strongest first. */
  readonly ratings: readonly Rating[];
  readonly byBattle: readonly (Advantages & { readonly battle: string; readonly games: number })[];
}

export function meetingOf({
  run,
  rosters,
  battle,
  games: all,
}: Pick<Played, "run" | "rosters" | "battle" | "games">): Meeting[] {
  const games = finishedOf(all);
  const factor = (has: (game: Finished) => boolean): Meeting["factors"][Factor] => ({
    share: meanOf(games, (game) => Number(has(game))),
    with: meanOf(games.filter(has), winOf),
    without: meanOf(
      games.filter((game) => !has(game)),
      winOf,
    ),
  });
  const factors = { first: factor(({ outcome }) => outcome.first === "a"), south: factor(({ seatA }) => seatA === 0) };
  const armies = [rosters[0].army, rosters[1].army] as const;
  return games.length === 0 ? [] : [{ run, armies, battle, games: games.length, score: meanOf(games, winOf), factors }];
}

function turned(meeting: Meeting): Meeting {
  const turn = (factor: Meeting["factors"][Factor]): typeof factor => ({
    share: 1 - factor.share,
    with: 1 - factor.without,
    without: 1 - factor.with,
  });
  const { armies, score, factors } = meeting;
  return {
    ...meeting,
    armies: [armies[1], armies[0]],
    score: 1 - score,
    factors: { first: turn(factors.first), south: turn(factors.south) },
  };
}

/** The mean of the gains within matchups, each weighted by how evenly its games were split. */
function effectOf(meetings: readonly Meeting[], name: Factor): Estimate | null {
  const gains = meetings
    .map(({ games, factors: { [name]: factor } }) => ({
      weight: games * factor.share * (1 - factor.share),
      gain: factor.with - factor.without,
    }))
    .filter(({ weight }) => weight > 0);
  const count = gains.length;
  if (count < LEAST_MEETINGS) return null;
  const total = count * meanOf(gains, ({ weight }) => weight);
  const mean = (count * meanOf(gains, ({ weight, gain }) => weight * gain)) / total;
  const squares = count * meanOf(gains, ({ weight, gain }) => (weight * (gain - mean)) ** 2);
  const reach = (tQuantile(0.975, count - 1) * Math.sqrt((squares * count) / (count - 1))) / total;
  return { mean, low: mean - reach, high: mean + reach };
}

function advantagesOf(meetings: readonly Meeting[]): Advantages {
  return { firstTurn: effectOf(meetings, "first"), southSide: effectOf(meetings, "south") };
}

export function armyFigures(
  armies: readonly ArmyName[],
  battles: readonly string[],
  meetings: readonly Meeting[],
): ArmyFigures {
  const gamesIn = (some: readonly Meeting[]): number => some.reduce((sum, { games }) => sum + games, 0);
  const overall = advantagesOf(meetings);
  const byBattle = battles.map((battle) => {
    const own = meetings.filter((meeting) => meeting.battle === battle);
    return { battle, games: gamesIn(own), ...advantagesOf(own) };
  });
  const levelledScore = ({ battle, score, factors }: Meeting): number => {
    const worth = byBattle.find((each) => each.battle === battle)?.firstTurn ?? overall.firstTurn;
    return clamp(score - (worth?.mean ?? 0) * (factors.first.share - 0.5), 0, 1);
  };
  const scoresOf = (some: readonly Meeting[]): Pick<Cell, "games" | "score" | "levelled"> => ({
    games: gamesIn(some),
    score: shareOf(some.map(({ score }) => score)),
    levelled: shareOf(some.map(levelledScore)),
  });
  const bothWays = [...meetings, ...meetings.map(turned)];
  const byArmy = armies.map(({ id }) => bothWays.filter((meeting) => meeting.armies[0] === id));
  const cells = armies.map(({ id: army }, index) =>
    armies.map(({ id: opponent }) => ({
      army,
      opponent,
      ...scoresOf(byArmy[index].filter((each) => each.armies[1] === opponent)),
    })),
  );
  const pairings = cells.flatMap((row, a) =>
    row.slice(a + 1).map(({ games, score }, offset) => ({ a, b: a + 1 + offset, games, score })),
  );
  const elos = pairings.every(({ games }) => games > 0) ? eloRatings(armies.length, pairings) : null;
  const ratings = armies.map((army, index): Rating => {
    const own = byArmy[index];
    const split = (name: Factor, key: "with" | "without"): Estimate =>
      shareOf(own.map(({ factors }) => factors[name][key]));
    return {
      ...army,
      ...scoresOf(own),
      elo: elos?.[index] ?? null,
      firstShare: own.length === 0 ? 0.5 : meanOf(own, ({ factors }) => factors.first.share),
      first: split("first", "with"),
      second: split("first", "without"),
      south: split("south", "with"),
      north: split("south", "without"),
    };
  });
  return {
    matrix: cells.flat().filter(({ army, opponent }) => army !== opponent),
    ratings: ratings.toSorted((a, b) => (b.elo?.mean ?? b.score.mean) - (a.elo?.mean ?? a.score.mean)),
    ...overall,
    byBattle,
  };
}
