/** What is kept so that a run or a study which stops, however that comes about, can be finished. */
import { InputError } from "../core/input-error.js";
import { engineSignature } from "./signature.js";

/** A run that stands alone, or a study with all of its runs. */
export interface Work {
  readonly kind: "run" | "study";
  readonly id: number;
}

/** A command as it was given. */
export interface Invocation {
  /** The words after "sandtable", without any password. */
  readonly words: readonly string[];
  /** The working directory. */
  readonly folder: string;
  /** It may have been drawn, and so not be among the words. */
  readonly seed: string;
}

/** Games from before and after a stop can be mixed only if these are the same. */
export interface Fingerprints {
  readonly engine: string;
  /** Of the models and modules that agents were made from. */
  readonly agents?: string;
  /** Of the packs, armies and lists, where those are read again. */
  readonly content?: string;
}

export interface Bookmark {
  readonly fingerprints: Fingerprints;
  /** Left out if a program began the work. */
  readonly invocation?: Invocation;
}

/** How a command begins its work, or takes it up again. */
export interface Sitting {
  readonly invocation?: Invocation;
  /** The study to go on with. */
  readonly resuming?: number;
}

export function bookmarkOf(files: Omit<Fingerprints, "engine">, { invocation }: Sitting): Bookmark {
  return { fingerprints: { engine: engineSignature(), ...files }, invocation };
}

/** Null if the work can go on. */
export function whatHasChanged(before: Bookmark | null, now: Bookmark): string | null {
  if (before === null) return null;
  const [was, is] = [before.fingerprints, now.fingerprints];
  if (was.engine !== is.engine) return `it was played by engine ${was.engine}, and this is ${is.engine}`;
  if (was.agents !== is.agents) return "the model or the module of one of its agents has changed since it began";
  return was.content === is.content ? null : "a pack, an army or a list that it reads has changed since it began";
}

export function checkUnchanged({ kind, id }: Work, before: Bookmark | null, now: Bookmark): void {
  const change = whatHasChanged(before, now);
  if (change !== null)
    throw new InputError(`Cannot go on with ${kind} ${id}: ${change}. Old games and new ones cannot be mixed.`);
}

/** Work that failed once it had begun. What it logged is kept. */
export class WorkError extends Error {
  constructor(
    message: string,
    /** The first of its runs, if it has logged any. */
    readonly run: number | null,
    cause: unknown,
  ) {
    super(message, { cause });
  }
}
