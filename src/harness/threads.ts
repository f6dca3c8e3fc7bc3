import { Piscina } from "piscina";
import { messageOf } from "./error-message.js";
import { packagePath } from "./package-path.js";
import { Pulse } from "./pulse.js";
import { Death, type Runner, type Try } from "./watchdog.js";

/** An error that a task throws comes back as itself, with its thread unharmed. */
function asDeath(error: unknown): unknown {
  if ((error as NodeJS.ErrnoException | null)?.code === "ERR_WORKER_OUT_OF_MEMORY")
    return new Death("ran out of memory");
  return messageOf(error).startsWith("worker exited with code") ? new Death("ended its thread") : error;
}

/** Threads of this process, for the package's own code. */
export class Threads implements Runner {
  private readonly threads: Piscina;

  /** `file` is within the package. */
  constructor(file: string, count: number, youngHeapMb?: number) {
    this.threads = new Piscina({
      filename: packagePath(file),
      minThreads: count,
      maxThreads: count,
      recordTiming: false,
      resourceLimits: youngHeapMb === undefined ? {} : { maxYoungGenerationSizeMb: youngHeapMb },
    });
    // A thread that dies fails the task that it held; with no listener it would end the process.
    this.threads.on("error", () => undefined);
  }

  run<Result>(name: string, task: object, attempt: Try): Promise<Result> {
    const { mishaps, signal } = attempt;
    attempt.pulse = new Pulse();
    const watch = { pulse: attempt.pulse.shared, mishaps };
    return this.threads
      .run({ ...task, watch }, { name, signal })
      .catch((error: unknown) => Promise.reject(asDeath(error)));
  }

  close(): Promise<void> {
    return this.threads.destroy();
  }
}
