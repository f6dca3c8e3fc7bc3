import { availableParallelism } from "node:os";
import type { Content } from "../content/index.js";
import { InputError } from "../core/input-error.js";
import { bookmarkOf, checkUnchanged, type Invocation, WorkError } from "./bookmark.js";
import { messageOf } from "./error-message.js";
import type { Job, Workforce } from "./job.js";
import { Pool, type PoolOptions } from "./pool.js";
import type { Format, GameRecord } from "./records.js";
import { describeRun } from "./run-description.js";
import { plannedGames } from "./schedule.js";
import { freshSeed } from "./seeds.js";
import { type Store, withStore } from "./store.js";
import { type Summary, Tally } from "./tally.js";

export interface MatchOptions extends Workforce {
  readonly content: Content;
  /** As on the command line: "scripted", "mcts:sims=200" or the path of a module. */
  readonly agents: readonly string[];
  /** Rounded up so that every two agents play the same number of whole pairs. */
  readonly games: number;
  /** "selfplay" by default: two agents that each keep a list. In an "arena" two or more swap lists too. */
  readonly format?: Format;
  /** A fresh one by default. */
  readonly seed?: string;
  /** The database to log to. Nothing is logged if it is left out. */
  readonly db?: string;
  /** Kept with the run: the command that began it, and a line that repeats it. */
  readonly command?: string;
  readonly commandLine?: string;
  /** Stops play. The games finished so far are kept, and the result's status is "interrupted". Before play begins, its reason is thrown. */
  readonly signal?: AbortSignal;
  /** Called once the input has been checked and play begins, with the number of games to come. */
  onStart?(games: number): void;
  /** Called for each game, in order, once it is logged. */
  onGame?(game: GameRecord): void;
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

interface Log {
  readonly store: Store;
  readonly run: number;
}

/** No more threads are started than there are games for. */
function fitted(options: PoolOptions, games: number): PoolOptions {
  return { ...options, workers: Math.min(options.workers ?? availableParallelism(), Math.max(1, games)) };
}

/** Plays games on worker threads. Bad input is thrown as an `InputError` before anything is written. */
export async function runMatch(options: MatchOptions, invocation?: Invocation): Promise<MatchResult> {
  const { content, agents, db, format = "selfplay", seed = freshSeed() } = options;
  checkCounts(options, format);
  const games = plannedGames(options.games, agents.length);
  const job: Job = { content, agents, format, seed };
  return Pool.during(job, fitted(options, games), async (pool) => {
    if (db === undefined) return { run: null, seed, ...(await playAndLog(pool, games, null, options)) };
    const description = describeRun(job, options, games, pool.workers);
    return withStore(db, "write", async (store) => {
      const run = store.beginRun(description, content, bookmarkOf({ agents: pool.fingerprint }, { invocation }));
      store.claimOrRefuse({ kind: "run", id: run });
      return { run, seed, ...(await playAndLog(pool, games, { store, run }, options)) };
    });
  });
}

export interface ResumeOptions extends Workforce, Pick<MatchOptions, "signal" | "onStart" | "onGame"> {
  readonly db: string;
  readonly run: number;
}

/** Plays the games that a stopped run lacks. `onGame` hears the earlier ones too, and the result is of them all. */
export async function resumeMatch(options: ResumeOptions): Promise<MatchResult> {
  const { db, run, onGame } = options;
  const finished = await withStore(db, "read", (store) => {
    const { status, seed, workers, seconds } = store.run(run);
    if (status !== "finished") return null;
    return { run, seed, status, ...recall({ store, run }, onGame).summary(), seconds: seconds ?? 0, workers };
  });
  return finished ?? withStore(db, "write", (store) => finish(store, options));
}

function finish(store: Store, options: ResumeOptions): Promise<MatchResult> {
  const work = { kind: "run", id: options.run } as const;
  store.claimOrRefuse(work);
  const { id: run, agents, format, seed, plannedGames, games, seconds } = store.run(work.id);
  const job = { content: store.content(run), agents, format, seed };
  return Pool.during(job, fitted(options, plannedGames - games), async (pool) => {
    checkUnchanged(work, store.bookmark(work), bookmarkOf({ agents: pool.fingerprint }, {}));
    return { run, seed, ...(await playAndLog(pool, plannedGames, { store, run }, options, seconds ?? 0)) };
  });
}

/** The games that a run has logged so far. */
function recall(log: Log | null, onGame: MatchOptions["onGame"]): Tally {
  const tally = new Tally();
  for (const game of log?.store.games(log.run) ?? []) {
    if (game.game !== tally.games)
      throw new InputError(`The database ${log?.store.path} is damaged: run ${log?.run} lacks game ${tally.games}.`);
    tally.add(game);
    onGame?.(game);
  }
  return tally;
}

function checkCounts({ agents, games, workers = 1, patience = 1 }: MatchOptions, format: Format): void {
  if (agents.length < 2 || (format === "selfplay" && agents.length > 2)) {
    const needed = format === "selfplay" ? "Self-play takes two agents" : "An arena takes two agents or more";
    throw new InputError(`${needed}, and was given ${agents.length}.`);
  }
  if (!(patience > 0)) throw new InputError(`"patience" must be a number of seconds above 0. It was ${patience}.`);
  for (const [name, value] of Object.entries({ games, workers })) {
    if (Number.isSafeInteger(value) && value > 0) continue;
    throw new InputError(`"${name}" must be a whole number, 1 or more. It was ${value}.`);
  }
}

async function playAndLog(
  pool: Pool,
  count: number,
  log: Log | null,
  { signal, onStart, onGame }: Pick<MatchOptions, "signal" | "onStart" | "onGame">,
  earlierSeconds = 0,
): Promise<Omit<MatchResult, "run" | "seed">> {
  onStart?.(count);
  const tally = recall(log, onGame);
  let seconds = earlierSeconds;
  const began = performance.now();
  try {
    for await (const games of pool.play({ first: tally.games, count: count - tally.games }, signal)) {
      log?.store.commit(() => {
        log.store.addGames(log.run, games);
        log.store.markRun(log.run, "running", seconds, null);
      });
      for (const game of games) {
        tally.add(game);
        onGame?.(game);
      }
      seconds = earlierSeconds + (performance.now() - began) / 1000;
    }
    const summary = tally.summary();
    const status = summary.games === count ? "finished" : "interrupted";
    log?.store.markRun(log.run, status, seconds, summary.digest);
    return { status, ...summary, seconds, workers: pool.workers };
  } catch (error) {
    try {
      log?.store.markRun(log.run, "failed", seconds, tally.summary().digest);
    } catch {
      // The database itself has failed, so the run stays "running". The first error is the one to report.
    }
    // This is no longer bad input with nothing written, whatever the cause's own class.
    throw new WorkError(`The run failed after ${tally.games} games. ${messageOf(error)}`, log?.run ?? null, error);
  }
}
