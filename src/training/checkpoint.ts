/** All that a run needs to go on as if it had never stopped. */

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { METHODS } from "../../agents/explorer.js";
import { InputError } from "../core/input-error.js";
import { messageOf } from "../harness/error-message.js";
import { type Generation, HEADS } from "../harness/training-history.js";
import { type Model, makeModel, parseModel } from "../net/model.js";
import { flatten, type LearnerState } from "./learner.js";
import { CHECKPOINT_FILE, writeAtomically } from "./model-folder.js";
import type { Limits, Plan } from "./plan.js";
import type { Source } from "./window.js";

const FORMAT = "sandtable-checkpoint";
const VERSION = 1;

export interface Checkpoint {
  readonly plan: Plan;
  readonly limits: Limits;
  /** Of the engine, and of the rules and lists that the plan names. */
  readonly signature: string;
  readonly contentHash: string;
  /** The study in the database that holds its games, and when that began. */
  readonly study: number;
  readonly started: string;
  readonly seconds: number;
  /** What the last generation's fitting and matches took. */
  readonly closingSeconds: number;
  readonly generations: readonly Generation[];
  /** The replay window, as runs of the database. */
  readonly window: readonly Source[];
  /** The net that last passed the gate, or before that the one that the run began with. */
  readonly best: Model;
  readonly learner: LearnerState;
}

const count = z.int().min(0);
const estimate = z.strictObject({ mean: z.number(), low: z.number(), high: z.number() });
const trial = z.strictObject({ games: count, score: estimate });
const losses = z.record(z.enum(HEADS), z.number());
const floats = z.base64().transform((text) => {
  const bytes = Buffer.from(text, "base64");
  return Float32Array.from({ length: bytes.length >> 2 }, (_, index) => bytes.readFloatLE(4 * index));
});
const headerSchema = z.object({ format: z.literal(FORMAT), version: z.int().min(1) });
const checkpointSchema = z.strictObject({
  ...headerSchema.shape,
  plan: z.strictObject({
    seed: z.string(),
    games: z.int().min(1),
    method: z.enum(METHODS),
    rules: z.string().nullable(),
    scenario: z.string().nullable(),
    lists: z.array(z.string()).nullable(),
    from: z.string().nullable(),
    heldOut: z.array(z.string()),
  }),
  limits: z.strictObject({ minutes: z.number().positive().nullable(), generations: z.int().min(1).nullable() }),
  signature: z.string(),
  contentHash: z.string(),
  study: count,
  started: z.string(),
  seconds: z.number().min(0),
  closingSeconds: z.number().min(0),
  generations: z.array(
    z.strictObject({
      generation: count,
      teacher: z.string(),
      games: count,
      borrowed: count,
      errors: count,
      positions: count,
      steps: count,
      seconds: z.number(),
      training: losses,
      heldOut: losses,
      calibration: z.array(z.strictObject({ positions: count, predicted: z.number(), actual: z.number() })),
      gate: trial.extend({ isDecided: z.boolean() }).nullable(),
      isPromoted: z.boolean(),
      mark: trial,
    }),
  ),
  window: z.array(z.strictObject({ run: count, digest: z.string(), games: count, isImitated: z.boolean() })),
  best: z.unknown(),
  learner: z.strictObject({ steps: count, weights: floats, average: floats, momentum: floats, scale: floats }),
});

function inBase64(values: Float32Array): string {
  const bytes = Buffer.alloc(4 * values.length);
  for (const [index, value] of values.entries()) bytes.writeFloatLE(value, 4 * index);
  return bytes.toString("base64");
}

export function writeCheckpoint(folder: string, checkpoint: Checkpoint): void {
  const file = { format: FORMAT, version: VERSION, ...checkpoint, best: JSON.parse(makeModel(checkpoint.best)) };
  const text = JSON.stringify(file, (_, value) => (value instanceof Float32Array ? inBase64(value) : value));
  writeAtomically(folder, CHECKPOINT_FILE, `${text}\n`);
}

/** Null if the folder has none. */
export function readCheckpoint(folder: string): Checkpoint | null {
  const path = join(folder, CHECKPOINT_FILE);
  if (!existsSync(path)) return null;
  const refuse = (reason: string): InputError =>
    new InputError(`The checkpoint ${path} ${reason}. To start afresh, name another folder with --out.`);
  let data: unknown;
  try {
    data = JSON.parse(readFileSync(path, "utf8").trim());
  } catch (error) {
    throw refuse(
      error instanceof SyntaxError
        ? "is damaged: it is not whole JSON in UTF-8"
        : `cannot be read: ${messageOf(error)}`,
    );
  }
  const header = headerSchema.safeParse(data);
  if (!header.success) throw refuse("is not one of Sandtable's");
  if (header.data.version > VERSION)
    throw refuse(`has version ${header.data.version}, and this Sandtable reads up to ${VERSION}`);
  const parsed = checkpointSchema.safeParse(data);
  if (!parsed.success)
    throw refuse(`is damaged at ${parsed.error.issues[0].path.join(".")}: ${parsed.error.issues[0].message}`);
  const { format: _format, version: _version, ...checkpoint } = parsed.data;
  const best = parseModel(JSON.stringify(checkpoint.best ?? null), `in ${path}`);
  const { steps: _steps, ...arrays } = checkpoint.learner;
  const size = flatten(best).length;
  const wrong = Object.entries(arrays).find(([, array]) => array.length !== size || !array.every(Number.isFinite));
  if (wrong !== undefined) throw refuse(`is damaged at learner.${wrong[0]}: it does not hold ${size} numbers`);
  return { ...checkpoint, best };
}
