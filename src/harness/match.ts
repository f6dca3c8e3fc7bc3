import { availableParallelism } from "node:os";
import type { Content } from "../content/index.js";
import { InputError } from "../core/input-error.js";
import { messageOf } from "./error-message.js";
import { type Job, Pool } from "./pool.js";
import type { Format, LoggedGame } from "./records.js";
import { describeRun } from "./run-description.js";
import { plannedGames } from "./schedule.js";
import { freshSeed } from "./seeds.js";
import { engineSignature } from "./signature.js";
import { Store } from "./store.js";
import { type Summary, Tally } from "./tally.js";

export interface MatchOptions {
  readonly content: Content;
  /** As on the command line: "scripted", "mcts:sims=200" or the path of a module. */
  readonly agents: readonly string[];
  /** Rounded up so that every two agents play the same number of whole pairs. */
  readonly games: number;
  /** "selfplay" by default: two agents that each keep a list. In an "arena" two or more swap lists too. */
  readonly format?: Format;
  /** A fresh one by default. */
  readonly seed?: string;
  /** One for each core by default. */
  readonly workers?: number;
  /** The database to log to. Nothing is logged if it is left out. */
  readonly db?: string;
  /** Kept with the run: the command that began it, and a line that repeats it. */
  readonly command?: string;
  readonly commandLine?: string;
  /** Stops play. The games finished so far are kept, and the result's status is "interrupted". */
  readonly signal?: AbortSignal;
  /** Called once the input has been checked and play begins, with the number of games to come. */
  onStart?(games: number): void;
  /** Called for each game, in order, once it is logged. */
  onGame?(game: LoggedGame): void;
}

export interface MatchResult extends Summary {
  /** The run's id in the database; null if it was not logged. */
  readonly run: number | null;
  readonly status: "finished" | "interrupted";
  readonly seed: string;
  readonly workers: number;
  /** The wall time of play and logging. */
  readonly seconds: number;
}

/** Plays games on worker threads. Bad input is thrown as an `InputError` before anything is written. */
export async function runMatch(options: MatchOptions): Promise<MatchResult> {
  const { content, agents, format = "selfplay", seed = freshSeed() } = options;
  checkCounts(options, format);
  const games = plannedGames(options.games, agents.length);
  const workers = Math.min(options.workers ?? availableParallelism(), games);
  const job: Job = { content, agents, format, seed };
  const pool = new Pool(job, workers);
  let store: Store | undefined;
  try {
    // The threads start up while the signature's games are played here.
    const description = options.db === undefined ? undefined : describeRun(job, options, games, workers);
    await pool.prepare();
    if (options.db !== undefined) store = new Store(options.db, "write");
    const run = (description && store?.beginRun(description, content)) ?? null;
    const log = store === undefined || run === null ? null : { store, run };
    return { run, seed, workers, ...(await playAndLog(pool, games, log, options)) };
  } finally {
    store?.close();
    await pool.close();
  }
}

export type ResumeOptions = Pick<MatchOptions, "workers" | "signal" | "onStart" | "onGame"> & {
  readonly db: string;
  readonly run: number;
};

/** Plays the games that a stopped run lacks. `onGame` hears the earlier ones too, and the result is of them all. */
export async function resumeMatch(options: ResumeOptions): Promise<MatchResult> {
  const store = new Store(options.db, "write");
  let pool: Pool | undefined;
  try {
    const { id: run, agents, format, seed, plannedGames, games, signature, seconds } = store.run(options.run);
    if (signature !== engineSignature())
      throw new InputError(
        `Run ${run} was played by engine ${signature}, and this is ${engineSignature()}, so their games cannot be mixed.`,
      );
    const workers = Math.min(options.workers ?? availableParallelism(), Math.max(1, plannedGames - games));
    pool = new Pool({ content: store.content(run), agents, format, seed }, workers);
    await pool.prepare();
    return { run, seed, workers, ...(await playAndLog(pool, plannedGames, { store, run }, options, seconds ?? 0)) };
  } finally {
    store.close();
    await pool?.close();
  }
}

function checkCounts({ agents, games, workers = 1 }: MatchOptions, format: Format): void {
  if (agents.length < 2 || (format === "selfplay" && agents.length > 2)) {
    const needed = format === "selfplay" ? "Self-play takes two agents" : "An arena takes two agents or more";
    throw new InputError(`${needed}, and was given ${agents.length}.`);
  }
  for (const [name, value] of Object.entries({ games, workers })) {
    if (Number.isSafeInteger(value) && value > 0) continue;
    throw new InputError(`"${name}" must be a whole number, 1 or more. It was ${value}.`);
  }
}

async function playAndLog(
  pool: Pool,
  count: number,
  log: { readonly store: Store; readonly run: number } | null,
  { signal, onStart, onGame }: Pick<MatchOptions, "signal" | "onStart" | "onGame">,
  earlierSeconds = 0,
): Promise<Omit<MatchResult, "run" | "seed" | "workers">> {
  const tally = new Tally();
  const began = performance.now() - 1000 * earlierSeconds;
  const secondsGone = (): number => (performance.now() - began) / 1000;
  try {
    onStart?.(count);
    for (const game of log?.store.loggedGames(log.run) ?? []) {
      tally.add(game);
      onGame?.(game);
    }
    for await (const games of pool.play({ first: tally.games, count: count - tally.games }, signal)) {
      log?.store.addGames(log.run, games);
      for (const game of games) tally.add(game);
      if (onGame !== undefined) for (const game of games) onGame(game);
    }
  } catch (error) {
    try {
      log?.store.endRun(log.run, "failed", secondsGone(), tally.summary().digest);
    } catch {
      // The database itself has failed, so the run stays "running". The first error is the one to report.
    }
    // This is no longer bad input with nothing written, whatever the cause's own class.
    throw new Error(`The run failed after ${tally.games} games. ${messageOf(error)}`, { cause: error });
  }
  const seconds = secondsGone();
  const summary = tally.summary();
  const status = summary.games === count ? "finished" : "interrupted";
  log?.store.endRun(log.run, status, seconds, summary.digest);
  return { status, ...summary, seconds };
}
