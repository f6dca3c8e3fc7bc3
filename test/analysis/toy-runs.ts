import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { randomAgent } from "../../agents/random.js";
import { scriptedAgent } from "../../agents/scripted.js";
import type { Engine } from "../../src/analysis/sample-battle.js";
import { loadScenario } from "../../src/content/index.js";
import { nodeFiles } from "../../src/content/node-files.js";
import type { Agent } from "../../src/core/agent.js";
import type { Game } from "../../src/core/game.js";
import type { RunDescription, RunRecord, RunStatus } from "../../src/harness/records.js";
import { Referee } from "../../src/harness/referee.js";
import { Schedule } from "../../src/harness/schedule.js";
import type { Seatings } from "../../src/harness/seating.js";
import { Store } from "../../src/harness/store.js";
import { createToyGame } from "../support/toy-game.js";

export const TOY_SEATINGS: Seatings = [createToyGame(0), createToyGame(1)];

export const TOY_ENGINE: Engine = { signature: () => "toy", seatings: () => TOY_SEATINGS };

/** The store wants content, though the toy game reads none. */
const CONTENT = loadScenario({}, nodeFiles);

function crashingAgent(): Agent {
  return {
    choose(): never {
      throw new Error("<i>out of ideas</i>");
    },
  };
}

const AGENTS: Record<string, (game: Game) => Agent> = { random: randomAgent, crashing: crashingAgent };

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "sandtable-report-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export interface ToyRun {
  readonly store: Store;
  readonly run: RunRecord;
  readonly folder: string;
  /** A free path for a page. */
  readonly out: string;
}

export type ToyRunOptions = Partial<RunDescription> & { readonly status?: RunStatus; readonly seatings?: Seatings };

/** Plays and logs toy games in a database that lasts as long as the test. An agent of any other name is scripted. */
export function toyRun(games: number, options: ToyRunOptions = {}): ToyRun {
  const { status = "finished", seatings = TOY_SEATINGS, ...given } = options;
  const description: RunDescription = {
    command: given.format ?? "selfplay",
    commandLine: "sandtable selfplay --seed sand",
    format: "selfplay",
    seed: "sand",
    agents: ["scripted", "scripted"],
    plannedGames: games,
    workers: 1,
    scenario: "skirmish",
    pack: "toy-rules",
    lists: ["reds-270", "blues-270"],
    sides: seatings[0].sides,
    units: seatings[0].units,
    warnings: [],
    signature: "toy",
    ...given,
  };
  const folder = scratchFolder();
  const store = new Store(join(folder, "toy.db"), "write");
  onTestFinished(() => store.close());
  const { agents, format, seed } = description;
  const referee = new Referee(
    seatings,
    agents.map((name) => ({
      builtIn: true,
      create: AGENTS[name] ?? ((game) => scriptedAgent(game.script.bind(game))),
    })),
  );
  const schedule = new Schedule(format, seed, agents.length);
  const id = store.beginRun(description, CONTENT);
  store.addGames(
    id,
    Array.from({ length: games }, (_, game) => referee.play(schedule.at(game))),
  );
  if (status !== "running") store.markRun(id, status, 1, "digest");
  return { store, run: store.run(id), folder, out: join(folder, "page.html") };
}

/** The toy game with `name` as both armies' name, and at the start of every unit's. */
export function seatingsNamed(name: string): Seatings {
  const renamed = (game: Game): Game =>
    Object.assign(game, {
      sides: [name, name],
      units: game.units.map((unit) => ({ ...unit, name: `${name}${unit.name[0]}` })),
    });
  return [renamed(createToyGame(0)), renamed(createToyGame(1))];
}
