import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { randomAgent } from "../../agents/random.js";
import type { LoadedAgent } from "../../agents/registry.js";
import { scriptedAgent } from "../../agents/scripted.js";
import type { Game } from "../../src/core/game.js";
import type { Format, LoggedGame } from "../../src/harness/records.js";
import { Referee } from "../../src/harness/referee.js";
import { Schedule } from "../../src/harness/schedule.js";
import type { Seatings } from "../../src/harness/seating.js";
import { createToyGame } from "../support/toy-game.js";

export const TOY: Seatings = [createToyGame(0), createToyGame(1)];
export const SCRIPTED: LoadedAgent = { builtIn: true, create: (game) => scriptedAgent(game.script.bind(game)) };
export const RANDOM: LoadedAgent = { builtIn: true, create: randomAgent };

export function playGames(
  seatings: Seatings,
  agents: readonly LoadedAgent[],
  count: number,
  format: Format = "selfplay",
): LoggedGame[] {
  const referee = new Referee(seatings, agents);
  const schedule = new Schedule(format, "test", agents.length);
  return Array.from({ length: count }, (_, game) => referee.play(schedule.at(game)));
}

/** Both seatings, with some of their methods replaced. */
export function altered(seatings: Seatings, changes: (game: Game) => Partial<Game>): Seatings {
  const alter = (game: Game): Game => {
    const changed = changes(game);
    return new Proxy(game, {
      get(_, key: keyof Game): unknown {
        const member = changed[key] ?? game[key];
        return typeof member === "function" ? member.bind(game) : member;
      },
    });
  };
  return [alter(seatings[0]), alter(seatings[1])];
}

/** An empty folder that lasts as long as the test. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "sandtable-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
