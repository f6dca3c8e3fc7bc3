import { Piscina } from "piscina";
import { packagePath } from "../harness/package-path.js";
import type { Shard } from "./shard.js";
import type { Played, PlayTask, ReadTask } from "./worker.js";

/** Results are used in order, and tasks differ in length, so this many for each thread are kept under way. */
const TASKS_PER_WORKER = 3;

/** The pool of threads that draws battles, plays them, and reads games into samples. */
export class Crew {
  private readonly threads: Piscina;

  constructor(
    private readonly workers: number,
    signal?: AbortSignal,
  ) {
    const filename = packagePath("dist/src/training/worker.js");
    this.threads = new Piscina({ filename, minThreads: workers, maxThreads: workers, recordTiming: false });
    // A thread that dies fails the task that it held; with no listener it would end the process.
    this.threads.on("error", () => undefined);
    signal?.addEventListener("abort", () => void this.close());
  }

  play(task: PlayTask): Promise<Played> {
    return this.threads.run(task, { name: "play" });
  }

  read(task: ReadTask): Promise<Shard> {
    return this.threads.run(task, { name: "read" });
  }

  /** Yields the results of `work` for 0 up to `count`, in order. None is begun once `isOver` says so. */
  async *inOrder<T>(
    count: number,
    work: (index: number) => Promise<T>,
    isOver = (): boolean => false,
  ): AsyncGenerator<T> {
    const pending: Promise<T>[] = [];
    for (let next = 0; ; ) {
      while (next < count && pending.length < this.workers * TASKS_PER_WORKER && !isOver()) {
        const result = work(next++);
        // A failure is thrown when its turn comes. Until then it must not count as unhandled.
        result.catch(() => undefined);
        pending.push(result);
      }
      const oldest = pending.shift();
      if (oldest === undefined) return;
      yield await oldest;
    }
  }

  /** Stops the threads at once, which fails their tasks. */
  close(): Promise<void> {
    return this.threads.destroy();
  }
}
