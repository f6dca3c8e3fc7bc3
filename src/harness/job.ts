/** What is handed to whoever plays games, be that a thread or another machine. */
import type { Content } from "../content/content.js";
import type { Batch } from "./batch.js";
import type { Format } from "./records.js";

/** With a game's index, everything that decides the game. */
export interface Job {
  readonly content: Content;
  readonly agents: readonly string[];
  readonly format: Format;
  readonly seed: string;
}

/** The text of each model, by the name that agents know it by. */
export type Models = Readonly<Record<string, string>>;

export interface GameRange {
  readonly first: number;
  readonly count: number;
}

/** Games of a pool's own job, or of another. A thread keeps what it has compiled for a few, by their `id`. */
export interface Task extends GameRange {
  /** A job that `isBrief` will hardly come again, so it is kept only until the next. */
  readonly other?: { readonly id: number | string; readonly job: Job; readonly isBrief?: boolean };
}

/** Who plays a command's games. */
export interface Workforce {
  /** Threads of this machine. One for each core by default. */
  readonly workers?: number;
  /** The URL of a Redis server. If it is given, the `sandtable worker` processes that wait there play instead. */
  readonly queue?: string;
  /** The seconds that an agent's module may take over one decision before it forfeits. 10 by default. */
  readonly patience?: number;
  /** Hears what the user should know while games are played, such as that no worker has come yet. */
  onNotice?(message: string): void;
}

/** A workforce that has been taken on. */
export interface Players {
  /** How many tasks they can play at once. It may change. */
  readonly width: number;
  /** Makes every agent of the pool's own job, and returns a hash of the files that they read. Bad input is an `InputError`. */
  prepare(): Promise<string>;
  play(task: Task): Promise<Batch>;
  /** Stops at once. */
  close(): Promise<void>;
}
