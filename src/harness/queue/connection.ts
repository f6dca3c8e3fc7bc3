import { setTimeout as sleep } from "node:timers/promises";
import { Redis } from "ioredis";
import { InputError } from "../../core/input-error.js";
import { messageOf } from "../error-message.js";
import type { Address } from "./address.js";

const CONNECT_MS = 8000;
const RETRY_MS = 500;
/** How long tidying up may hold a command back, when Redis may be gone. */
const FAREWELL_MS = 1000;

function causeOf(error: unknown): string {
  const { code, message = "" } = error as NodeJS.ErrnoException;
  if (/^WRONGPASS|invalid password/.test(message)) return "it refused the user or the password";
  if (message.startsWith("NOAUTH")) return "it needs a password";
  if (code === "ECONNREFUSED") return "nothing is listening there";
  if (code === "ENOTFOUND" || code === "EAI_AGAIN") return "there is no such host";
  return messageOf(error).replace(/\.$/, "");
}

/**
 * The first try must succeed. From then on it connects again for as long as it takes, and commands wait meanwhile.
 * The client's own errors are never passed on, since they can hold the command that logged in.
 */
export async function connect(address: Address, onNotice?: (message: string) => void): Promise<Redis> {
  const { host, port, db, username, password, isSecure, shown } = address;
  const redis = new Redis({
    ...{ host, port, db, username, password },
    ...(isSecure && { tls: {} }),
    lazyConnect: true,
    maxRetriesPerRequest: null,
    retryStrategy: (): number => RETRY_MS,
  });
  const failure = await new Promise<string | null>((resolve) => {
    setTimeout(resolve, CONNECT_MS, "it did not answer").unref();
    redis.on("error", (error) => resolve(causeOf(error)));
    redis.connect().then(
      () => resolve(null),
      (error: unknown) => resolve(causeOf(error)),
    );
  });
  if (failure !== null) {
    redis.disconnect();
    const cause = password ? failure.replaceAll(password, "***") : failure;
    throw new InputError(`Cannot use Redis at ${shown}: ${cause}.`);
  }
  let isLost = false;
  redis.on("reconnecting", () => {
    if (!isLost) onNotice?.(`Redis at ${shown} is out of reach. Waiting for it.`);
    isLost = true;
  });
  redis.on("ready", () => {
    if (isLost) onNotice?.(`Redis at ${shown} is back.`);
    isLost = false;
  });
  return redis;
}

/** Gives some last commands a moment, whatever comes of them. */
export async function briefly(farewells: readonly Promise<unknown>[]): Promise<void> {
  await Promise.race([Promise.allSettled(farewells), sleep(FAREWELL_MS, undefined, { ref: false })]);
}

/** Calls `work` again and again until `signal` stops it. Redis may refuse anything for a while, as when it is loading or full. */
export async function keepAt(
  work: () => Promise<void>,
  pauseMs: number,
  signal: AbortSignal,
  onNotice?: (message: string) => void,
): Promise<void> {
  let complaint = "";
  while (!signal.aborted) {
    let pause = pauseMs;
    try {
      await work();
      complaint = "";
    } catch (error) {
      if (!signal.aborted && causeOf(error) !== complaint)
        onNotice?.(`Redis failed, and will be tried again: ${causeOf(error)}.`);
      complaint = causeOf(error);
      pause = Math.max(pause, RETRY_MS);
    }
    if (pause > 0) await sleep(pause, undefined, { signal }).catch(() => undefined);
  }
}
