/**
 * Processes that play with users' agents. A thread would not do: it can take its whole process down, and cannot be
 * stopped while it waits on something outside JavaScript.
 */
import { type ChildProcess, fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { closeSync, openSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Answer, Call } from "./agent-host.js";
import { packagePath } from "./package-path.js";
import { Doing, Pulse } from "./pulse.js";
import { Death, type Runner, type Try } from "./watchdog.js";

const STDERR = 2;
/** Where a child finds its pulse: after its three streams and the channel. */
const PULSE_DESCRIPTOR = 4;

/** A place for one process, which is started again whenever it has ended. */
class Berth {
  private readonly file: number;
  private child: ChildProcess | null = null;

  constructor() {
    // With its name gone, nothing is left of the file however the command ends.
    const path = join(tmpdir(), `sandtable-${randomUUID()}`);
    this.file = openSync(path, "wx+");
    rmSync(path);
  }

  run<Result>(name: string, task: object, attempt: Try): Promise<Result> {
    const child = this.child ?? this.start();
    const { mishaps, signal } = attempt;
    attempt.pulse = new Pulse(this.file);
    attempt.pulse.beat(Doing.Nothing);
    const kill = (): boolean => child.kill("SIGKILL");
    return new Promise<Result>((resolve, reject) => {
      signal.addEventListener("abort", kill);
      child.on("error", reject);
      child.on("close", (code, by) => reject(new Death(by ? `crashed with ${by}` : `exited with code ${code}`)));
      child.on("message", (answer: Answer) =>
        "error" in answer ? reject(new Error(answer.error)) : resolve(answer.result as Result),
      );
      const call: Call = { name, task: { ...task, watch: { pulse: PULSE_DESCRIPTOR, mishaps } } };
      // It may have died just now, which "close" will say.
      child.send(call, () => undefined);
    }).finally(() => {
      signal.removeEventListener("abort", kill);
      for (const event of ["error", "close", "message"]) child.removeAllListeners(event);
    });
  }

  close(): void {
    this.child?.kill("SIGKILL");
    closeSync(this.file);
  }

  private start(): ChildProcess {
    // What an agent prints must not get into the results on stdout.
    const stdio = ["ignore", STDERR, STDERR, "ipc", this.file] as const;
    this.child = fork(packagePath("dist/src/harness/agent-host.js"), { stdio: [...stdio], serialization: "advanced" });
    return this.child.on("exit", () => {
      this.child = null;
    });
  }
}

export class Processes implements Runner {
  private readonly berths: readonly Berth[];
  private readonly idle: Berth[];
  private readonly waiting: ((berth: Berth) => void)[] = [];
  private isClosed = false;

  constructor(count: number) {
    this.berths = Array.from({ length: count }, () => new Berth());
    this.idle = [...this.berths];
  }

  async run<Result>(name: string, task: object, attempt: Try): Promise<Result> {
    const berth = this.idle.pop() ?? (await new Promise<Berth>((resolve) => this.waiting.push(resolve)));
    try {
      if (this.isClosed) throw new Error("It was stopped.");
      return await berth.run<Result>(name, task, attempt);
    } finally {
      // The watchdog has yet to read the pulse, which the next task would write over.
      setImmediate(() => this.release(berth));
    }
  }

  async close(): Promise<void> {
    this.isClosed = true;
    for (const berth of this.berths) berth.close();
  }

  private release(berth: Berth): void {
    const next = this.waiting.shift();
    if (next === undefined) this.idle.push(berth);
    else next(berth);
  }
}
