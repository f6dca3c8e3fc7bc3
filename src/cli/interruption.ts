/** The shell's custom for a program stopped by Ctrl-C. */
export const INTERRUPTED = 130;
const STOP_SIGNALS = ["SIGINT", "SIGTERM"] as const;
/** npx passes on a Ctrl-C that the command has already heard from the terminal. */
const ECHO_MS = 1000;

/** It is thrown only by work that has no result yet. */
export class Interruption extends Error {}

/** Runs `work` with a signal that Ctrl-C aborts. A second Ctrl-C ends the process at once, which loses no more than a kill. */
export function untilStopped<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const stop = new AbortController();
  let stoppedAt = 0;
  const interrupt = (): void => {
    stoppedAt ||= performance.now();
    if (performance.now() > stoppedAt + ECHO_MS) process.exit(INTERRUPTED);
    stop.abort(new Interruption("Stopped before any game was played."));
  };
  for (const signal of STOP_SIGNALS) process.on(signal, interrupt);
  return work(stop.signal).finally(() => {
    for (const signal of STOP_SIGNALS) process.off(signal, interrupt);
  });
}
