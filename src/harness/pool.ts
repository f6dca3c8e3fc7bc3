import { availableParallelism } from "node:os";
import { type Batch, unpackBatch } from "./batch.js";
import type { GameRange, Job, Players, Task, Workforce } from "./job.js";
import { LocalPlayers } from "./local-players.js";
import type { LoggedGame } from "./records.js";

/** Long enough for hundreds of quick games to be played abreast, and short enough that progress shows. */
const BATCH_MS = 2000;
const MAX_BATCH_GAMES = 512;
/** Batches come out in order, so each worker needs a few in hand to stay busy while the oldest is still being played. */
const BATCHES_PER_WORKER = 4;

export interface PoolOptions extends Workforce {
  /** Nearly every task will be of a new battle. */
  readonly isVaried?: boolean;
  /** If it stops the agents from loading, its reason is thrown. */
  readonly signal?: AbortSignal;
}

async function engage(job: Job, options: PoolOptions): Promise<Players> {
  if (options.queue === undefined) return new LocalPlayers(job, options.workers ?? availableParallelism(), options);
  // Nothing of the queue is loaded until it is asked for.
  const { QueuePlayers } = await import("./queue/players.js");
  return new QueuePlayers(job, { ...options, queue: options.queue });
}

/** Shares games out among its players, and gives them back in order. */
export class Pool {
  private played = 0;
  private playMs = 0;
  private widest = 1;

  private constructor(
    private readonly players: Players,
    /** A hash of the models and modules that the agents were made from. */
    readonly fingerprint: string,
  ) {}

  /** Has a pool for as long as `work` takes. Throws an `InputError` first if an agent cannot be made. */
  static async during<Result>(job: Job, options: PoolOptions, work: (pool: Pool) => Promise<Result>): Promise<Result> {
    const players = await engage(job, options);
    try {
      const fingerprint = await unlessAborted(players.prepare(), options.signal);
      if (fingerprint === null) throw options.signal?.reason;
      return await work(new Pool(players, fingerprint));
    } finally {
      await players.close();
    }
  }

  /** The most threads that it has had at once. */
  get workers(): number {
    this.widest = Math.max(this.widest, this.players.width);
    return this.widest;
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
        const batch = this.players.play(task);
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
}

/** Batches start at one game, grow as the pace becomes known, and shrink at the end so that workers finish together. */
export function batchSize(played: number, playMs: number, left: number, workers: number): number {
  if (played === 0) return 1;
  const byPace = (BATCH_MS * played) / playMs;
  return Math.max(1, Math.floor(Math.min(byPace, played / workers, left / (2 * workers), MAX_BATCH_GAMES)));
}

/** `Promise.race` against one long-lived promise would keep every batch alive until that promise settled. */
function unlessAborted<Value>(work: Promise<Value>, signal?: AbortSignal): Promise<Value | null> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => resolve(null);
    if (signal?.aborted) giveUp();
    signal?.addEventListener("abort", giveUp);
    work.then(resolve, reject).finally(() => signal?.removeEventListener("abort", giveUp));
  });
}
