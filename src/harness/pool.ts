import { Piscina } from "piscina";
import type { Content } from "../content/content.js";
import { InputError } from "../core/input-error.js";
import { type Batch, unpackBatch } from "./batch.js";
import { messageOf } from "./error-message.js";
import { packagePath } from "./package-path.js";
import type { Format, LoggedGame } from "./records.js";

/** With a game's index, everything that decides the game. */
export interface Job {
  readonly content: Content;
  readonly agents: readonly string[];
  readonly format: Format;
  readonly seed: string;
}

export interface GameRange {
  readonly first: number;
  readonly count: number;
}

/** Games of the pool's own job, or of another. A thread keeps what it has compiled for a few, by their `id`. */
export interface Task extends GameRange {
  /** A job that `isBrief` will hardly come again, so it is kept only until the next. */
  readonly other?: { readonly id: number; readonly job: Job; readonly isBrief?: boolean };
}

/** Long enough that hand-overs and commits cost little, and short enough that progress shows. */
const BATCH_MS = 500;
const MAX_BATCH_GAMES = 1000;
/** Batches come out in order, so each worker needs a few in hand to stay busy while the oldest is still being played. */
const BATCHES_PER_WORKER = 4;
/** Play allocates little, so a thread has no use for the default young heap, which is four times this. */
const YOUNG_HEAP_MB = 12;

/** Threads that play games. */
export class Pool {
  private readonly threads: Piscina;
  private played = 0;
  private playMs = 0;

  constructor(
    job: Job,
    private readonly workers: number,
  ) {
    this.threads = new Piscina({
      filename: packagePath("dist/src/harness/worker.js"),
      workerData: job,
      minThreads: workers,
      maxThreads: workers,
      // With the next batch already in hand, a thread never waits for the writer between two.
      concurrentTasksPerWorker: 2,
      // Waiting on atomics blocks a thread's event loop, which holds back what it prints.
      atomics: "disabled",
      recordTiming: false,
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
    });
    // A thread that dies fails the task that it held, or the next one; with no listener it would end the process.
    this.threads.on("error", () => undefined);
  }

  /** Loads the agents on the threads. Throws an `InputError` if one cannot be made. */
  async prepare(): Promise<void> {
    const prepareOne = (): Promise<string | null> => this.run("prepare", null);
    const problem = (await Promise.all(Array.from({ length: this.workers }, prepareOne))).find(Boolean);
    if (problem) throw new InputError(problem);
  }

  /** Plays a range of the pool's own job, and yields its games in order until `signal` stops it. */
  async *play(range: GameRange, signal?: AbortSignal): AsyncGenerator<LoggedGame[]> {
    for await (const [, games] of this.playTasks(this.batchesOf(range), signal)) yield games;
  }

  /** How many games the next task should have, when so many are left to hand out. */
  batchSize(left: number): number {
    return batchSize(this.played, this.playMs, left, this.workers);
  }

  /** Yields each task with its games, in order. Only a few are ever held, however many there are. */
  async *playTasks<T extends Task>(tasks: Iterator<T>, signal?: AbortSignal): AsyncGenerator<[T, LoggedGame[], Batch]> {
    const pending: [T, Promise<Batch>][] = [];
    for (;;) {
      while (pending.length < this.workers * BATCHES_PER_WORKER) {
        const { done, value: task } = tasks.next();
        if (done) break;
        const batch = this.run<Batch>("play", { first: task.first, count: task.count, other: task.other });
        // A failure is thrown when its turn comes. Until then it must not count as unhandled.
        batch.catch(() => undefined);
        pending.push([task, batch]);
      }
      const [task, promised] = pending.shift() ?? [];
      const batch = promised && (await unlessAborted(promised, signal));
      if (task === undefined || !batch) return;
      this.played += batch.errors.length;
      this.playMs += batch.playMs;
      yield [task, unpackBatch(batch), batch];
    }
  }

  private *batchesOf({ first, count }: GameRange): Generator<Task> {
    for (let next = first; next < first + count; ) {
      const task = { first: next, count: this.batchSize(first + count - next) };
      next += task.count;
      yield task;
    }
  }

  /** Stops the threads at once, even in the middle of a game. */
  close(): Promise<void> {
    return this.threads.destroy();
  }

  private run<Result>(name: "prepare" | "play", task: Task | null): Promise<Result> {
    return this.threads.run(task, { name }).catch((error: unknown) => {
      throw new Error(`A worker thread failed: ${messageOf(error)}`, { cause: error });
    });
  }
}

/** Batches start at one game, grow as the pace becomes known, and shrink at the end so that workers finish together. */
export function batchSize(played: number, playMs: number, left: number, workers: number): number {
  if (played === 0) return 1;
  const byPace = (BATCH_MS * played) / playMs;
  return Math.max(1, Math.floor(Math.min(byPace, played / workers, left / (2 * workers), MAX_BATCH_GAMES)));
}

/** `Promise.race` against one long-lived promise would keep every batch alive until that promise settled. */
function unlessAborted<Value>(work: Promise<Value>, signal?: AbortSignal): Promise<Value | null> {
  if (signal?.aborted) return Promise.resolve(null);
  return new Promise((resolve, reject) => {
    const giveUp = (): void => resolve(null);
    signal?.addEventListener("abort", giveUp);
    work.then(resolve, reject).finally(() => signal?.removeEventListener("abort", giveUp));
  });
}
