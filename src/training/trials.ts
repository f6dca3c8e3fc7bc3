/** Matches that measure a net. Their games are not logged. */
import { PairedMean } from "../core/stats.js";
import { type LoggedGame, scoreOf } from "../harness/records.js";
import type { Trial } from "../harness/training-history.js";
import type { Crew } from "./crew.js";
import { Gate } from "./gate.js";
import type { PlayTask } from "./worker.js";

export interface Match extends Omit<PlayTask, "learning"> {
  /** Hears of each game that fails. Its pair is left out. */
  note(message: string): void;
}

/** Drawing and compiling a battle costs as much as several games, so each is played up to this often. */
const MOST_GAMES_PER_BATTLE = 16;
const FEWEST_BATTLES = 4;

/** How a number of games is shared among battles. It may come to a few more. */
export function battlesFor(games: number, mostEach = MOST_GAMES_PER_BATTLE): { battles: number; each: number } {
  const each = Math.min(mostEach, 2 * Math.ceil(games / FEWEST_BATTLES / 2));
  return { battles: Math.ceil(games / each), each };
}

async function* pairsOf(crew: Crew, { venue, agents, models, seed, games, note }: Match): AsyncGenerator<LoggedGame[]> {
  const { battles, each } = battlesFor(games);
  const play = (battle: number): ReturnType<Crew["play"]> =>
    crew.play({ venue, agents, models, seed: `${seed}/${battle}`, games: each });
  let isAnyWhole = false;
  let battle = 0;
  for await (const played of crew.inOrder(battles, play)) {
    for (let first = 0; first < each; first += 2) {
      const pair = played.games.slice(first, first + 2);
      const failed = pair.find(({ error }) => error !== null);
      isAnyWhole ||= failed === undefined;
      if (failed === undefined) yield pair;
      else note(`Game ${failed.game} of "${seed}/${battle}" failed, so its pair is left out. ${failed.error}`);
    }
    battle++;
  }
  if (!isAnyWhole) throw new Error(`No pair of games of "${seed}" could be finished.`);
}

export async function playTrial(crew: Crew, match: Match): Promise<Trial> {
  const score = new PairedMean();
  for await (const pair of pairsOf(crew, match)) {
    const index = score.games;
    for (const game of pair) score.add(index, scoreOf(game) ?? 0);
  }
  return { games: score.games, score: score.share() };
}

/** Plays until the gate has decided, or the match's games have run out. */
export async function playGate(crew: Crew, match: Match): Promise<Gate> {
  const gate = new Gate();
  for await (const [first, second] of pairsOf(crew, match)) {
    gate.add(((first.outcome?.result ?? 0) + (second.outcome?.result ?? 0)) / 2);
    if (gate.isDecided) break;
  }
  return gate;
}
