import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { METHODS } from "../../agents/explorer.js";
import { contentWarnings } from "../content/index.js";
import { InputError } from "../core/input-error.js";
import { createGame } from "../games/index.js";
import { type Store, withStore } from "../harness/store.js";
import type { Generation } from "../harness/training-history.js";
import { useBackend } from "../training/backend.js";
import { type CardFacts, makeCard } from "../training/card.js";
import { type Checkpoint, readCheckpoint } from "../training/checkpoint.js";
import { Crew } from "../training/crew.js";
import { CARD_FILE, checkModelFolder, MODEL_FILE, whileHolding, writeAtomically } from "../training/model-folder.js";
import { MARK, type Plan } from "../training/plan.js";
import { Training } from "../training/train.js";
import { playTrial } from "../training/trials.js";
import { type Venues, venuesOf } from "../training/venues.js";
import { type Command, defineCommand, type Output } from "./command.js";
import { INTERRUPTED, untilStopped } from "./interruption.js";
import { oneOf, playOptions, positiveNumber, text, wholeNumber } from "./options.js";
import { formatCount, formatEstimate, formatNumber, formatTable, note, warn } from "./print.js";
import { howToResume, type SittingArgs, sittingOf, withAdvice } from "./sitting.js";
import {
  checkSamePlan,
  DEFAULT_MINUTES,
  GAMES,
  limitsOf,
  newPlan,
  type PlanArgs,
  repeatingLine,
} from "./train-plan.js";
import { begin, checkResumable, firstModel, resume } from "./train-start.js";
import { suitV8ToManyArmies } from "./v8-flags.js";

/** Each closing trial is this many times a generation's games. */
const TRIAL_GAMES = 2;

interface TrainArgs extends PlanArgs, SittingArgs {
  readonly out: string;
  readonly backend?: "auto" | "native" | "wasm";
}

const { patience: _patience, ...commonOptions } = playOptions;

export const command: Command = defineCommand({
  options: (cli) =>
    cli.options({
      out: {
        ...text("--out", "The folder for the model and its checkpoint; one that has a run resumes it"),
        demandOption: true,
      },
      minutes: positiveNumber("--minutes", `How long the whole run may take (${DEFAULT_MINUTES} by default)`),
      generations: wholeNumber("--generations", "Stop after this many, which makes the result repeatable", 1),
      from: text("--from", "A model to start from: a shipped name, a file or a folder"),
      "hold-out": { type: "string", array: true, describe: 'Armies that are kept out of training, or "none"' },
      method: oneOf("--method", `How the teachers improve on the net (${METHODS[0]} by default)`, METHODS),
      backend: oneOf("--backend", "What TensorFlow.js runs on", ["auto", "native", "wasm"]),
      ...commonOptions,
      games: wholeNumber("--games", "Games of self-play in each generation", GAMES.least),
      rules: text("--rules", "Train under this pack alone, in place of the main ones"),
      scenario: text("--scenario", "Train on this battle alone, in place of drawn ones"),
    }),
  run: (args) => runTraining({ ...args, holdOut: args["hold-out"] }),
});

async function runTraining(args: TrainArgs): Promise<Output> {
  const began = performance.now();
  const folder = resolve(args.out);
  checkModelFolder(args.out);
  const saved = readCheckpoint(args.out);
  if (saved !== null) checkSamePlan(args, saved.plan, args.out);
  else if (existsSync(join(folder, MODEL_FILE)))
    throw new InputError(
      `${args.out} holds a model but no checkpoint. Name another folder with --out, and this one with --from to build on it.`,
    );
  const plan = saved?.plan ?? newPlan(args);
  const venues = venuesOf(plan);
  if ("content" in venues.training) for (const warning of contentWarnings(venues.sample)) warn(warning);
  else suitV8ToManyArmies();
  const game = createGame(venues.sample, 0);
  const contentHash = createHash("sha256").update(JSON.stringify(venues.sample)).digest("hex");
  if (saved !== null) checkResumable(saved, game, contentHash, args);
  const first = saved?.best ?? firstModel(plan, game);
  const backend = await useBackend(args.backend ?? "auto", note);
  const limits = limitsOf(args, saved?.limits);
  const commandLine = repeatingLine(plan, limits);
  const sitting = sittingOf({ ...args, seed: plan.seed });

  const train = async (crew: Crew, store: Store, signal: AbortSignal): Promise<Output> => {
    signal.addEventListener("abort", () => void crew.close());
    const start =
      saved === null
        ? begin({ plan, limits, contentHash, best: first }, store, folder, commandLine, sitting)
        : resume({ ...saved, limits }, store, sitting);
    const facts: CardFacts = { commandLine, backend, workers: crew.workers, trials: [] };
    const checkpoint = await new Training(start, {
      ...{ folder, store, crew, commandLine, began, signal, note },
      venue: venues.training,
      handed: game.features.handed,
      pack: (plan.rules ?? plan.scenario ?? plan.lists) === null ? null : venues.sample.pack,
      onGeneration(latest): void {
        note(describe(latest.generations[latest.generations.length - 1]));
        writeAtomically(folder, CARD_FILE, makeCard(latest, facts));
      },
    }).run();
    const trials = await closingTrials(crew, venues, checkpoint.plan, folder, signal);
    if (signal.aborted) note(`Stopped. ${howToResume(store.studyRuns(checkpoint.study)[0] ?? null, args)}`);
    return outputOf(checkpoint, { ...facts, trials }, args, signal.aborted, store.studyDigest(checkpoint.study));
  };
  return Crew.during(sitting, (crew) =>
    withStore(args.db, "write", (store) =>
      whileHolding(folder, () => untilStopped((signal) => train(crew, store, signal))),
    ),
  ).catch((error: unknown) => withAdvice(error, args));
}

async function closingTrials(
  crew: Crew,
  venues: Venues,
  plan: Plan,
  folder: string,
  signal: AbortSignal,
): Promise<CardFacts["trials"]> {
  const trials = [];
  const agents = ["neural:sims=0,model=best", MARK];
  const models = { best: join(folder, MODEL_FILE) };
  try {
    for (const [index, [name, venue]] of venues.trials.entries()) {
      signal.throwIfAborted();
      note(`Trying the model against ${MARK}: ${name}.`);
      const match = {
        venue,
        agents,
        models,
        note,
        seed: `${plan.seed}/trial/${index}`,
        games: TRIAL_GAMES * plan.games,
      };
      trials.push({ venue: name, ...(await playTrial(crew, match)) });
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  }
  return trials;
}

function describe({ generation, teacher, games, errors, seconds, gate, isPromoted, mark }: Generation): string {
  const played = `${formatCount(games, "game")} of ${teacher}${errors > 0 ? ` (${errors} failed)` : ""}`;
  const verdict =
    gate === null ? "" : `${isPromoted ? "passed" : "failed"} the gate with ${formatNumber(gate.score.mean, 3)}; `;
  return `Generation ${generation} at ${formatNumber(seconds / 60, 1)} min: ${played}; ${verdict}${formatEstimate(mark.score)} against ${MARK}`;
}

function outputOf(
  checkpoint: Checkpoint,
  facts: CardFacts,
  { out }: TrainArgs,
  isStopped: boolean,
  digest: string,
): Output {
  const { plan, generations, seconds, study } = checkpoint;
  const { backend, trials } = facts;
  const hasModel = generations.length > 0;
  const model = hasModel ? resolve(out, MODEL_FILE) : null;
  const card = hasModel ? resolve(writeAtomically(out, CARD_FILE, makeCard(checkpoint, facts))) : null;
  const games = generations.reduce((sum, each) => sum + each.games, 0);
  const rows = [
    ["Backend", backend],
    [
      "Trained",
      `${formatCount(generations.length, "generation")}, ${formatCount(games, "game")}, ${formatNumber(seconds / 60, 1)} minutes`,
    ],
    ...trials.map((trial) => [
      trial.venue,
      `${formatEstimate(trial.score)} against ${MARK} in ${formatCount(trial.games, "game")}`,
    ]),
    ["Model", model ?? "none yet"],
    ["Card", card ?? "none yet"],
  ];
  const status = isStopped ? "interrupted" : "finished";
  const json = { backend, model, card, status, seed: plan.seed, study, seconds, games, digest, generations, trials };
  return { json, text: formatTable(rows), exitCode: isStopped ? INTERRUPTED : 0 };
}
