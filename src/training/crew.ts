import { availableParallelism } from "node:os";
import type { Content } from "../content/content.js";
import { nodeAgentLoaders } from "../harness/agent-loaders.js";
import { unpackBatch } from "../harness/batch.js";
import type { Job, Workforce } from "../harness/job.js";
import type { Dispatcher } from "../harness/queue/dispatcher.js";
import { describeRun } from "../harness/run-description.js";
import { Threads } from "../harness/threads.js";
import { Watchdog } from "../harness/watchdog.js";
import type { Shard } from "./shard.js";
import type { Played, PlayTask, ReadTask } from "./worker.js";

/** Results are used in order, and tasks differ in length, so this many for each thread are kept under way. */
const TASKS_PER_WORKER = 3;

/** The threads that draw battles, play them, and read games into samples. Given a queue, they leave the playing to its workers. */
export class Crew {
  private readonly threads: Watchdog;

  constructor(
    readonly workers: number,
    private readonly dispatcher: Dispatcher | null = null,
  ) {
    this.threads = new Watchdog(new Threads("dist/src/training/worker.js", workers));
  }

  /** Has a crew for as long as `work` takes. A queue that cannot be reached is an `InputError`, thrown before that. */
  static async during<Result>(workforce: Workforce, work: (crew: Crew) => Promise<Result>): Promise<Result> {
    const { workers = availableParallelism(), queue } = workforce;
    const dispatcher =
      queue === undefined
        ? null
        : await (await import("../harness/queue/dispatcher.js")).Dispatcher.open({ ...workforce, queue });
    const crew = new Crew(workers, dispatcher);
    return work(crew).finally(() => crew.close());
  }

  play(task: PlayTask): Promise<Played> {
    return this.dispatcher === null ? this.run("play", task) : this.playAway(task, this.dispatcher);
  }

  read(task: ReadTask): Promise<Shard> {
    return this.run("read", task);
  }

  /** Yields the results of `work` for 0 up to `count`, in order. None is begun once `isOver` says so. */
  async *inOrder<T>(
    count: number,
    work: (index: number) => Promise<T>,
    isOver = (): boolean => false,
  ): AsyncGenerator<T> {
    const pending: Promise<T>[] = [];
    for (let next = 0; ; ) {
      while (next < count && pending.length < this.width * TASKS_PER_WORKER && !isOver()) {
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

  /** Stops at once, which fails the tasks that are under way. */
  async close(): Promise<void> {
    await Promise.all([this.threads.close(), this.dispatcher?.close()]);
  }

  private get width(): number {
    return Math.max(this.workers, this.dispatcher?.threads ?? 0);
  }

  private async run<Result>(name: "draw" | "play" | "read", task: object): Promise<Result> {
    return (await this.threads.run<Result>(name, task)).result;
  }

  private async playAway(task: PlayTask, dispatcher: Dispatcher): Promise<Played> {
    const { venue, agents, seed, games: count, learning } = task;
    // Before the first generation there is no best model, and no agent asks for it.
    const named = Object.entries(task.models).filter(([name]) =>
      agents.some((agent) => agent.includes(`model=${name}`)),
    );
    const models = Object.fromEntries(named.map(([name, path]) => [name, nodeAgentLoaders.readModel(path)]));
    const content = await this.run<Content>("draw", { venue, seed });
    const job: Job = { content, agents, format: "arena", seed };
    const batch = await dispatcher.play(job, models, { first: 0, count }, true);
    const games = unpackBatch(batch);
    const lesson = learning && {
      content,
      description: describeRun(job, {}, count, 1, batch.cast),
      shard: await this.read({ content, games, seed, ...learning }),
    };
    return { games, lesson, seconds: batch.playMs / 1000 };
  }
}
