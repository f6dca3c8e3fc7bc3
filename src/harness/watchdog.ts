/** Workers under watch. One that hangs or dies in a game is replaced, and its task is tried again without that step. */
import { InputError } from "../core/input-error.js";
import { messageOf } from "./error-message.js";
import { Doing, type Mishap, type Pulse } from "./pulse.js";

/** The seconds that a user's agent has for one decision, unless it is given more or less. */
const DEFAULT_PATIENCE = 10;

/** The least seconds for everything else. A built-in search may have been given a very large budget. */
const LEAST_PATIENCE: Readonly<Record<Doing, number>> = {
  [Doing.Nothing]: 600,
  [Doing.Preparing]: 30,
  [Doing.Rules]: 30,
  [Doing.BuiltInAgent]: 600,
  [Doing.UsersAgent]: 0,
};

/** Time is counted in these and not by the clock, so that a machine that sleeps forfeits nothing. */
const TICK_MS = 200;
/** How often a task is tried when its worker dies with nobody to blame. */
const MOST_TRIES = 3;

/** The end of a worker. Its message is as in "ran out of memory". */
export class Death extends Error {}

/** One try at a task. */
export interface Try {
  readonly mishaps: readonly Mishap[];
  /** Ends the worker that has it. */
  readonly signal: AbortSignal;
  /** The runner sets it. It has no beats while the task waits its turn. */
  pulse?: Pulse;
}

/** Threads or processes that call the functions of one module. Each function takes a task with a `watch`. */
export interface Runner {
  /** Throws a `Death` if the worker ends first. */
  run<Result>(name: string, task: object, attempt: Try): Promise<Result>;
  /** Stops at once, even in the middle of a game, which fails every task. */
  close(): Promise<void>;
}

interface Vigil extends Try {
  readonly patience: number;
  readonly stop: AbortController;
  beats: number;
  stillTicks: number;
}

export class Watchdog {
  private readonly vigils = new Set<Vigil>();
  private readonly timer = setInterval(() => this.tick(), TICK_MS).unref();
  private closing: Promise<void> | undefined;

  constructor(private readonly runner: Runner) {}

  /** The result, and the milliseconds that went on tries which came to nothing. */
  async run<Result>(
    name: string,
    task: object,
    patience = DEFAULT_PATIENCE,
  ): Promise<{ result: Result; lostMs: number }> {
    const mishaps: Mishap[] = [];
    const began = performance.now();
    for (let tries = 0, lostMs = 0; ; lostMs = performance.now() - began) {
      const stop = new AbortController();
      const vigil: Vigil = { mishaps, signal: stop.signal, patience, stop, beats: 0, stillTicks: 0 };
      this.vigils.add(vigil);
      try {
        return { result: await this.runner.run<Result>(name, task, vigil), lostMs };
      } catch (error) {
        const death: unknown = stop.signal.aborted ? stop.signal.reason : error;
        const whereabouts = this.closing ? undefined : vigil.pulse?.read();
        const isBlameless = whereabouts?.doing === Doing.Nothing;
        if (!(death instanceof Death) || whereabouts === undefined || (isBlameless && ++tries === MOST_TRIES))
          throw new Error(`A worker failed: ${messageOf(death)}`, { cause: error });
        if (whereabouts.doing === Doing.Preparing) throw new InputError(`Loading the agents ${death.message}.`);
        if (!isBlameless) mishaps.push({ ...whereabouts, cause: death.message });
      } finally {
        this.vigils.delete(vigil);
      }
    }
  }

  close(): Promise<void> {
    clearInterval(this.timer);
    this.closing ??= this.runner.close();
    return this.closing;
  }

  private tick(): void {
    for (const vigil of this.vigils) {
      const { beats = 0, doing = Doing.Nothing } = vigil.pulse?.read() ?? {};
      const seconds = Math.max(vigil.patience, LEAST_PATIENCE[doing]);
      vigil.stillTicks = beats !== 0 && beats === vigil.beats ? vigil.stillTicks + 1 : 0;
      vigil.beats = beats;
      if (vigil.stillTicks * TICK_MS >= 1000 * seconds) vigil.stop.abort(new Death(`took more than ${seconds} s`));
    }
  }
}
