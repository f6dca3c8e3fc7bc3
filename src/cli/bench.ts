import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { InputError } from "../core/input-error.js";
import { createGame } from "../games/index.js";
import { nodeAgentLoaders } from "../harness/agent-loaders.js";
import {
  baselineSkirmishesPerSecond,
  inferencesPerSecond,
  simulationsPerSecond,
  stateCopiesPerSecond,
} from "../harness/benchmarks.js";
import { playSignature } from "../harness/signature.js";
import { ATTEMPTS, solvePuzzles } from "../harness/tactics.js";
import { parseModel } from "../net/model.js";
import { type Command, defineCommand, type Output } from "./command.js";
import { playOptions, text } from "./options.js";
import { loadContent, type PlayArgs, type Played, playRun } from "./play.js";
import { formatCount, formatNumber, formatTable } from "./print.js";

const DEFAULT_GAMES = 4000;
const AGENTS = ["scripted", "scripted"];

const { queue: _queue, patience: _patience, ...localOptions } = playOptions;

export const command: Command = defineCommand({
  options: (cli) =>
    cli.options({
      signature: { type: "boolean", describe: "Print the engine's signature, and measure nothing" },
      tactics: text("--tactics", "Set this agent the tactical positions, in place of measuring speed"),
      ...localOptions,
      games: { ...playOptions.games, describe: `Games for each count of workers (${DEFAULT_GAMES} by default)` },
      seed: { ...playOptions.seed, describe: 'Any text ("bench" by default)' },
      db: text("--db", "Keep the games in this database, in place of a temporary one"),
    }),
  async run(args) {
    const { signature, tactics, scenario, rules, lists, games, seed, workers, db } = args;
    const isPlayChosen = [scenario, rules, lists, games, workers, db].some((value) => value !== undefined);
    if (signature) {
      if (isPlayChosen || (seed ?? tactics) !== undefined) {
        throw new InputError("--signature always plays the same games, so it goes with no option but --json.");
      }
      const signature = playSignature();
      return { json: { signature }, text: signature };
    }
    if (tactics !== undefined) {
      if (isPlayChosen)
        throw new InputError("--tactics sets its own positions, so it goes with no option but --seed and --json.");
      return examine(tactics, seed ?? "bench");
    }
    const scratch = mkdtempSync(join(tmpdir(), "sandtable-bench-"));
    try {
      const settings = { games: games ?? DEFAULT_GAMES, seed: seed ?? "bench", db: db ?? join(scratch, "bench.db") };
      return await bench({ ...args, ...settings });
    } finally {
      rmSync(scratch, { recursive: true, force: true });
    }
  },
});

async function examine(agent: string, seed: string): Promise<Output> {
  const positions = await solvePuzzles(agent, seed);
  const found = positions.reduce((sum, each) => sum + each.found, 0);
  const attempts = ATTEMPTS * positions.length;
  const rows = [["Position", "Found"], ...positions.map((each) => [each.name, `${each.found} of ${ATTEMPTS}`])];
  const summary = `${agent} found the idea in ${found} of ${attempts} attempts (${formatNumber((100 * found) / attempts)}%)`;
  return {
    json: { agent, seed, attempts, found, share: found / attempts, positions },
    text: `${formatTable(rows, [1])}\n\n${summary}`,
  };
}

function paceOf({ result }: Played): { workers: number; gamesPerSecond: number } {
  return { workers: result.workers, gamesPerSecond: result.games / result.seconds };
}

async function bench(args: PlayArgs): Promise<Output> {
  const content = loadContent(args);
  const signature = playSignature();
  // Just before the games that it is compared with, since a machine's speed drifts.
  const baseline = baselineSkirmishesPerSecond();
  const runs: Played[] = [];
  for (const workers of new Set([1, args.workers ?? availableParallelism()])) {
    const played = await playRun(
      { command: "bench", format: "selfplay", agents: AGENTS, content },
      { ...args, workers },
    );
    if (played.exitCode !== 0) {
      return {
        json: { signature },
        text: "The games did not finish, so nothing was measured.",
        exitCode: played.exitCode,
      };
    }
    runs.push(played);
  }
  const paces = runs.map(paceOf);
  const [alone, together] = [paces[0], paces[paces.length - 1]];
  const game = createGame(content, 0);
  const model = parseModel(nodeAgentLoaders.readModel(game.id), game.id);
  // TensorFlow.js is slow to load, and nothing else here needs it.
  const { compareKernel } = await import("../training/kernel-speed.js");
  const json = {
    signature,
    scenario: content.scenario,
    pack: content.pack,
    games: runs[0].result.games,
    oneWorker: alone,
    allWorkers: together,
    speedUp: together.gamesPerSecond / alone.gamesPerSecond,
    baselinePerSecond: baseline,
    baselinesPerGame: baseline / alone.gamesPerSecond,
    stateBytes: game.stateSize * Int32Array.BYTES_PER_ELEMENT,
    stateCopiesPerSecond: stateCopiesPerSecond(game),
    simulationsPerSecond: simulationsPerSecond(game),
    inferencesPerSecond: inferencesPerSecond(game, model),
    ...(await compareKernel(game, model)),
  };
  const rows = [
    ["Measure", "A second", ""],
    ["Baseline skirmishes", formatNumber(baseline), "a fixed piece of work, to time the machine by"],
    ...paces.map(({ workers, gamesPerSecond }, index) => [
      `Games on ${formatCount(workers, "worker")}`,
      formatNumber(gamesPerSecond),
      index === 0
        ? `a game costs ${formatNumber(json.baselinesPerGame, 1)} skirmishes`
        : `${formatNumber(json.speedUp, 2)} times one worker`,
    ]),
    ["State copies", formatNumber(json.stateCopiesPerSecond), `${formatNumber(json.stateBytes)} bytes each`],
    ["Search simulations", formatNumber(json.simulationsPerSecond), ""],
    ["Net positions", formatNumber(json.inferencesPerSecond), "features, a value, and a score for every candidate"],
    [
      "  in the kernel alone",
      formatNumber(json.kernelPerSecond),
      `${formatNumber(json.kernelSpeedUp, 1)} times TensorFlow.js`,
    ],
    [
      "  in TensorFlow.js",
      formatNumber(json.tensorFlowPerSecond),
      `one at a time, on its ${json.tensorFlowBackend} backend`,
    ],
  ];
  const title = `${formatCount(json.games, "scripted game")} of ${content.scenario}, pack ${content.pack}, with logging`;
  return { json, text: `${title}\n\n${formatTable(rows, [1])}\n\nSignature ${signature}` };
}
