/** What each process runs that plays with a user's agent. */
import { isMainThread, Worker, workerData } from "node:worker_threads";
import { messageOf, messageWithPlace } from "./error-message.js";

const ORPHAN_CHECK_MS = 500;

export interface Call {
  readonly name: string;
  readonly task: object;
}

export type Answer = { readonly result: unknown } | { readonly error: string };

async function answer({ name, task }: Call): Promise<Answer> {
  try {
    const { prepare, play } = await import("./worker.js");
    return { result: await (name === "prepare" ? prepare : play)(task as Parameters<typeof play>[0]) };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

function host(): void {
  // An agent that takes this for the channel to its own parent must not be heard by ours.
  const send = process.send?.bind(process);
  process.send = undefined;
  process.on("message", (call: Call) => answer(call).then((each) => send?.(each)));
  // Ctrl-C reaches every process of the terminal. The command decides what it means.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => undefined);
  process.on("disconnect", () => process.exit());
  // An agent's timers and promises run between batches. They belong to no game, so nobody forfeits.
  let hasWarned = false;
  process.on("uncaughtException", (error: unknown) => {
    if (!hasWarned) console.error(`Warning: An agent's module threw between its turns: ${messageWithPlace(error)}`);
    hasWarned = true;
  });
  new Worker(new URL(import.meta.url), { workerData: process.ppid }).unref();
}

/** If the command is killed while an agent is stuck, only another thread can notice. */
function endIfOrphaned(): void {
  if (process.ppid !== workerData) process.kill(process.pid, "SIGKILL");
}

if (isMainThread) host();
else setInterval(endIfOrphaned, ORPHAN_CHECK_MS);
