/** Worker threads under watch. One that hangs or dies in a game is replaced, and its task is tried again without that step. */
import { Piscina } from "piscina";
import { InputError } from "../core/input-error.js";
import { messageOf } from "./error-message.js";
import { packagePath } from "./package-path.js";
import { Doing, type Mishap, Pulse } from "./pulse.js";

/** The seconds that a user's agent has for one decision, unless it is given more or less. */
export const DEFAULT_PATIENCE = 10;

/** The least seconds for everything else. A built-in search may have been given a very large budget. */
const LEAST_PATIENCE: Readonly<Record<Doing, number>> = {
  [Doing.Nothing]: Number.POSITIVE_INFINITY,
  [Doing.Preparing]: 30,
  [Doing.Rules]: 30,
  [Doing.BuiltInAgent]: 600,
  [Doing.UsersAgent]: 0,
};

/** Time is counted in these and not by the clock, so that a machine that sleeps forfeits nothing. */
const TICK_MS = 200;
/** How often a task is tried when its thread dies with nobody to blame. */
const MOST_TRIES = 3;

export interface ThreadOptions {
  readonly count: number;
  readonly patience?: number;
  readonly workerData?: unknown;
  readonly youngHeapMb?: number;
}

/** One try at a task. */
interface Vigil {
  readonly pulse: Pulse;
  readonly patience: number;
  readonly stop: AbortController;
  beats: number;
  stillTicks: number;
}

function patienceOf({ pulse, patience }: Vigil): number {
  return Math.max(patience, LEAST_PATIENCE[pulse.whereabouts.doing]);
}

/** An error that a task throws comes back as itself, with its thread unharmed. */
function deathOf(error: unknown): string | null {
  if ((error as NodeJS.ErrnoException | null)?.code === "ERR_WORKER_OUT_OF_MEMORY") return "ran out of memory";
  const code = /^worker exited with code: (-?\d+)/.exec(messageOf(error))?.[1];
  return code === undefined ? null : `ended its thread with exit code ${code}`;
}

export class Threads {
  private readonly threads: Piscina;
  private readonly vigils = new Set<Vigil>();
  private readonly timer = setInterval(() => this.tick(), TICK_MS).unref();
  private closing: Promise<void> | undefined;

  /** `file` is within the package. Each function that it exports takes a task with a `watch`. */
  constructor(
    file: string,
    private readonly options: ThreadOptions,
  ) {
    const { count, workerData, youngHeapMb } = options;
    this.threads = new Piscina({
      filename: packagePath(file),
      workerData,
      minThreads: count,
      maxThreads: count,
      // Waiting on atomics blocks a thread's event loop, which holds back what it prints.
      atomics: "disabled",
      recordTiming: false,
      resourceLimits: youngHeapMb === undefined ? {} : { maxYoungGenerationSizeMb: youngHeapMb },
    });
    // A thread that dies fails the task that it held; with no listener it would end the process.
    this.threads.on("error", () => undefined);
  }

  /** The result, and the milliseconds that went on tries which came to nothing. */
  async run<Result>(
    name: string,
    task: object,
    patience = this.options.patience ?? DEFAULT_PATIENCE,
  ): Promise<{ result: Result; lostMs: number }> {
    const mishaps: Mishap[] = [];
    let [tries, began, lostMs] = [0, 0, 0];
    for (;;) {
      const buffer = Pulse.sharedBuffer();
      const vigil = { pulse: new Pulse(buffer), patience, stop: new AbortController(), beats: 0, stillTicks: 0 };
      this.vigils.add(vigil);
      try {
        began ||= performance.now();
        const watch = { pulse: buffer, mishaps };
        return { result: await this.threads.run({ ...task, watch }, { name, signal: vigil.stop.signal }), lostMs };
      } catch (error) {
        const cause = vigil.stop.signal.aborted ? `took more than ${patienceOf(vigil)} s` : deathOf(error);
        const { whereabouts } = vigil.pulse;
        if (cause !== null && whereabouts.doing === Doing.Preparing)
          throw new InputError(`Loading the agents and the battle ${cause}.`);
        if (cause === null || this.closing || (whereabouts.doing === Doing.Nothing && ++tries === MOST_TRIES))
          throw new Error(`A worker thread failed: ${messageOf(error)}`, { cause: error });
        if (whereabouts.doing !== Doing.Nothing) mishaps.push({ ...whereabouts, cause });
        lostMs = performance.now() - began;
      } finally {
        this.vigils.delete(vigil);
      }
    }
  }

  /** Stops the threads at once, even in the middle of a game, which fails their tasks. */
  close(): Promise<void> {
    clearInterval(this.timer);
    this.closing ??= this.threads.destroy();
    return this.closing;
  }

  private tick(): void {
    for (const vigil of this.vigils) {
      const { beats } = vigil.pulse;
      vigil.stillTicks = beats === vigil.beats ? vigil.stillTicks + 1 : 0;
      vigil.beats = beats;
      if (vigil.stillTicks * TICK_MS >= 1000 * patienceOf(vigil)) vigil.stop.abort();
    }
  }
}
