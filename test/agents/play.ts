import { expect } from "vitest";
import { type AgentLoaders, loadAgent } from "../../agents/registry.js";
import { type LoggedGame, scoreOf } from "../../src/harness/records.js";
import { Referee } from "../../src/harness/referee.js";
import { replayGame } from "../../src/harness/replay.js";
import { Schedule } from "../../src/harness/schedule.js";
import type { Seatings } from "../../src/harness/seating.js";
import { createToyGame } from "../support/toy-game.js";

export const TOY_SEATINGS: Seatings = [createToyGame(0), createToyGame(1)];

/** Loaders over files held in memory: the text of models, and the exports of modules. */
export function memoryLoaders(files: Readonly<Record<string, unknown>> = {}): AgentLoaders {
  const find = (name: string): unknown => {
    if (!(name in files)) throw new Error("no such file");
    return files[name];
  };
  return { readModel: (name) => String(find(name)), importModule: async (path) => find(path) };
}

/** Plays the toy game, and checks every action by replaying it. */
export async function playToyGames(
  agents: readonly string[],
  games: number,
  seed = "test",
  loaders = memoryLoaders(),
): Promise<LoggedGame[]> {
  const loaded = await Promise.all(agents.map((agent) => loadAgent(agent, loaders)));
  const referee = new Referee(TOY_SEATINGS, loaded);
  const schedule = new Schedule("arena", seed, agents.length);
  return Array.from({ length: games }, (_, index) => {
    const game = referee.play(schedule.at(index));
    if (game.error !== null) throw new Error(game.error);
    expect(replayGame(TOY_SEATINGS, game).difference).toBeNull();
    return game;
  });
}

export function meanScore(games: readonly LoggedGame[]): number {
  return games.reduce((sum, game) => sum + (scoreOf(game) ?? Number.NaN), 0) / games.length;
}
