import { parseAgentSpec } from "../../agents/spec.js";
import { InputError } from "../core/input-error.js";
import type { Batch } from "./batch.js";
import type { Job, Models, Players, Task } from "./job.js";
import { Processes } from "./processes.js";
import { Threads } from "./threads.js";
import { Watchdog } from "./watchdog.js";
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

/** Threads of this process, or processes if an agent is a user's module. */
export class LocalPlayers implements Players {
  private readonly workers: Watchdog;
  private readonly own: Task["other"];

  /** With no job of their own, every task must bring one. */
  constructor(
    job: Job | null,
    readonly width: number,
    private readonly options: LocalOptions,
  ) {
    const youngHeapMb = options.isVaried ? ROOMY_YOUNG_HEAP_MB : YOUNG_HEAP_MB;
    const hasModule = job?.agents.some((agent) => parseAgentSpec(agent).isModule);
    this.workers = new Watchdog(
      hasModule ? new Processes(width) : new Threads("dist/src/harness/worker.js", width, youngHeapMb),
    );
    this.own = job === null ? undefined : { id: "own", job };
  }

  async prepare(): Promise<string> {
    const prepareOne = (): Promise<{ result: Prepared }> =>
      this.workers.run("prepare", { other: this.own }, this.options.patience);
    const all = await Promise.all(Array.from({ length: this.width }, prepareOne));
    for (const { result } of all) if (result.problem !== null) throw new InputError(result.problem);
    return all[0].result.fingerprint;
  }

  /** If `models` are given, agents can read no file and load no module. */
  async play(
    { first, count, other = this.own }: Task,
    models?: Models,
    patience = this.options.patience,
  ): Promise<Batch> {
    const { result, lostMs } = await this.workers.run<Batch>("play", { first, count, other, models }, patience);
    return lostMs === 0 ? result : { ...result, playMs: result.playMs + lostMs };
  }

  close(): Promise<void> {
    return this.workers.close();
  }
}
