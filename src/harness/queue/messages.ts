/** What passes between a command and its workers. It is JSON, so that they may run on different versions of Node. */
import { createHash } from "node:crypto";
import { deflateSync, inflateSync } from "node:zlib";
import { z } from "zod";
import { type Content, GAME_IDS } from "../../content/content.js";
import type { Batch } from "../batch.js";
import type { Job } from "../job.js";
import { packageVersion } from "../package-path.js";
import type { Cast, LoggedGame } from "../records.js";
import { engineSignature } from "../signature.js";

const QUEUE_FORMAT = 1;
const MOST_GAMES_AN_ORDER = 10_000;
const MOST_UNPACKED_BYTES = 256 << 20;

/** A signature comes from a few games, and so could miss what another release has changed. */
export function queueEngine(): string {
  return `${engineSignature()} (Sandtable ${packageVersion()})`;
}

/** Each engine has a queue of its own, so that a worker is never in the way of jobs that it would refuse. */
export function queueName(): string {
  return `sandtable-${QUEUE_FORMAT}-${packageVersion()}-${engineSignature()}`;
}

export const replyKey = (sender: string): string => `sandtable:replies:${sender}`;
export const modelKey = (hash: string): string => `sandtable:model:${hash}`;
export const hashOf = (text: string): string => createHash("sha256").update(text).digest("hex");

export const pack = (value: unknown): string => deflateSync(JSON.stringify(value)).toString("base64");

export function unpack(packed: string): unknown {
  return JSON.parse(inflateSync(Buffer.from(packed, "base64"), { maxOutputLength: MOST_UNPACKED_BYTES }).toString());
}

/** Undefined if it is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

const hashField = z.string().regex(/^[\da-f]{64}$/);

export const orderSchema = z.object({
  sender: z.uuid(),
  number: z.int(),
  engine: z.string(),
  /** A packed `Job`. */
  job: z.string(),
  /** Models are large and seldom change, so each is left in Redis under its hash. */
  models: z.record(z.string(), hashField),
  first: z.int().min(0),
  count: z.int().min(1).max(MOST_GAMES_AN_ORDER),
  isBrief: z.boolean(),
  patience: z.number().positive().optional(),
});

export type Order = z.infer<typeof orderSchema>;

const jobSchema = z.object({
  content: z.custom<Content>((content) => GAME_IDS.includes((content as Content | null)?.game as Content["game"])),
  agents: z.array(z.string()).min(2),
  format: z.enum(["selfplay", "arena"]),
  seed: z.string(),
});

export function unpackJob(packed: string): Job {
  const job = jobSchema.safeParse(unpack(packed)).data;
  if (job === undefined) throw new Error("The job is not one that Sandtable made.");
  return job;
}

const batchSchema = z.object({
  numbers: z.array(z.number()),
  units: z.array(z.int()),
  logs: z.base64(),
  causes: z.array(z.string()),
  errors: z.array(z.string().nullable()),
  searches: z.array(z.tuple([z.int(), z.custom<LoggedGame["searches"]>(Array.isArray)])),
  playMs: z.number(),
  cast: z.custom<Cast>().optional(),
});

const replySchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("played"), number: z.int(), batch: batchSchema }),
  z.object({ kind: z.literal("lacks a model"), number: z.int() }),
  z.object({ kind: z.literal("failed"), number: z.int(), worker: z.string(), message: z.string() }),
]);

export type Reply = z.infer<typeof replySchema>;

/** Undefined if it is not one. */
export function parseReply(text: string): Reply | undefined {
  return replySchema.safeParse(parseJson(text)).data;
}

type PlainBatch = z.infer<typeof batchSchema>;

export function makePlainBatch({ numbers, units, logs, causes, errors, searches, playMs, cast }: Batch): PlainBatch {
  const arrays = { numbers: [...numbers], units: [...units], causes: [...causes], errors: [...errors] };
  return { ...arrays, logs: Buffer.from(logs).toString("base64"), searches: [...searches], playMs, cast };
}

export function parsePlainBatch({ numbers, units, logs, searches, ...rest }: PlainBatch): Batch {
  return {
    ...rest,
    numbers: Float64Array.from(numbers),
    units: Int32Array.from(units),
    logs: Uint8Array.from(Buffer.from(logs, "base64")),
    searches: new Map(searches),
  };
}
