import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "../core/input-error.js";
import { tryLock } from "../harness/lock.js";
import { checkWritable } from "../harness/output-file.js";

export const MODEL_FILE = "model.json";
export const CARD_FILE = "model.md";
export const CHECKPOINT_FILE = "checkpoint.json";
/** There only during a gating match. */
export const CHALLENGER_FILE = "challenger.json";

const LOCK_FILE = ".lock";

/** Fails now, and writes nothing, if a model could not be saved in `folder` later. The folder need not exist yet. */
export function checkModelFolder(folder: string): void {
  for (const name of [MODEL_FILE, CARD_FILE, CHECKPOINT_FILE]) {
    let firstNew = join(folder, name);
    while (!existsSync(dirname(firstNew)) && dirname(firstNew) !== firstNew) firstNew = dirname(firstNew);
    checkWritable(firstNew, "the model");
  }
}

/** Returns the file's path. A reader finds the old file or the new one, and never half of one. */
export function writeAtomically(folder: string, name: string, text: string): string {
  const path = join(folder, name);
  const draft = `${path}.${process.pid}.tmp`;
  mkdirSync(folder, { recursive: true });
  try {
    writeFileSync(draft, text, { flush: true });
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
  return path;
}

/** Keeps a second run out of the folder. */
export async function whileHolding<Result>(folder: string, work: () => Promise<Result>): Promise<Result> {
  mkdirSync(folder, { recursive: true });
  const release = tryLock(join(folder, LOCK_FILE));
  if (release === null)
    throw new InputError(`Another run is training in ${folder}. Wait for it, or name another folder with --out.`);
  return work().finally(release);
}
