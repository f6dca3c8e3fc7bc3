import { InputError } from "../core/input-error.js";
import type { Batch } from "./batch.js";
import type { Job, Models, Players, Task } from "./job.js";
import { Threads } from "./threads.js";
import type { Prepared } from "./worker.js";

/** Play allocates little, so a thread has no use for the default young heap, which is four times this. */
const YOUNG_HEAP_MB = 12;
/** Compiling battle after battle allocates much, and most of it is dead before a heap of this size fills. */
const ROOMY_YOUNG_HEAP_MB = 96;

export interface LocalOptions {
  readonly patience?: number;
  /** Nearly every task will be of a new battle. */
  readonly isVaried?: boolean;
}

/** Threads of this process. */
export class LocalPlayers implements Players {
  private readonly threads: Threads;

  /** With no job of their own, every task must bring one. */
  constructor(
    job: Job | null,
    readonly width: number,
    { patience, isVaried }: LocalOptions = {},
  ) {
    const youngHeapMb = isVaried ? ROOMY_YOUNG_HEAP_MB : YOUNG_HEAP_MB;
    this.threads = new Threads("dist/src/harness/worker.js", { count: width, workerData: job, patience, youngHeapMb });
  }

  async prepare(): Promise<string> {
    const all = await Promise.all(Array.from({ length: this.width }, () => this.threads.run<Prepared>("prepare", {})));
    for (const { result } of all) if (result.problem !== null) throw new InputError(result.problem);
    return all[0].result.fingerprint;
  }

  /** If `models` are given, agents can read no file and load no module. */
  async play({ first, count, other }: Task, models?: Models, patience?: number): Promise<Batch> {
    const { result, lostMs } = await this.threads.run<Batch>("play", { first, count, other, models }, patience);
    return lostMs === 0 ? result : { ...result, playMs: result.playMs + lostMs };
  }

  close(): Promise<void> {
    return this.threads.close();
  }
}
