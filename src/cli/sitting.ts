/** What the long commands share: who plays their games, and how they are taken up again. */
import { type Sitting, WorkError } from "../harness/bookmark.js";
import type { Workforce } from "../harness/job.js";
import { parseAddress, queueOption } from "../harness/queue/address.js";
import { freshSeed } from "../harness/seeds.js";
import { note, shellWords, warn } from "./print.js";

export interface SittingArgs {
  readonly db: string;
  readonly seed?: string;
  readonly workers?: number;
  readonly queue?: string;
  readonly patience?: number;
  /** The words after "sandtable", as they were typed. */
  readonly typed?: readonly string[];
  /** Set by `resume`: the run or the study to go on with. */
  readonly resuming?: number;
}

/** What is stored keeps the place of the queue's URL, so that the words around it parse as they did. */
function storable(typed: readonly string[], queue: string | undefined): string[] {
  if (queue === undefined) return [...typed];
  const { shown } = parseAddress(queue);
  return typed.map((word, index) => {
    if (word.startsWith("--queue=")) return `--queue=${shown}`;
    return typed[index - 1] === "--queue" ? shown : word;
  });
}

/** The options that the harness takes from a command line. A seed is drawn if there is none. */
export function sittingOf(args: SittingArgs): Workforce & Sitting & { readonly db: string; readonly seed: string } {
  const { db, workers, queue, patience, typed, resuming, seed = freshSeed() } = args;
  const invocation = typed && { words: storable(typed, queue), folder: process.cwd(), seed };
  return { db, seed, workers, queue, patience, invocation, resuming, onNotice: note };
}

/** For a command whose own threads do nothing but play. */
export function warnOfIdleWorkers({ workers, queue }: SittingArgs): void {
  if (workers !== undefined && queue !== undefined)
    warn('--workers does nothing beside --queue. Give it to "sandtable worker".');
}

/** `run` is any run of the work, or null if it has logged none. */
export function howToResume(run: number | null, { db, queue }: SittingArgs): string {
  const words = ["sandtable", "resume", ...(run === null ? [] : [String(run)]), "--db", db];
  return `To finish it: ${shellWords(words)}${queue === undefined ? "" : ` ${queueOption(queue)}`}`;
}

/** Adds to the message of a failure in mid-run. */
export function withAdvice(error: unknown, args: SittingArgs): never {
  if (error instanceof WorkError) error.message += `\n${howToResume(error.run, args)}`;
  throw error;
}
