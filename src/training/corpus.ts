/** The database as training sees it: where games are logged, and where the replay window is filled from. */

import { parseAgentSpec } from "../../agents/spec.js";
import { InputError } from "../core/input-error.js";
import type { LoggedGame, RunRecord } from "../harness/records.js";
import type { Store } from "../harness/store.js";
import { Tally } from "../harness/tally.js";
import type { Crew } from "./crew.js";
import { hasArmyOf } from "./plan.js";
import type { Shard } from "./shard.js";
import type { Source } from "./window.js";
import type { PlayTask } from "./worker.js";

/** So that one long run of a single battle does not crowd out the rest. */
const MOST_GAMES_OF_A_RUN = 256;

export interface Lesson {
  readonly source: Source;
  readonly shard: Shard;
  readonly errors: number;
}

interface Wanted {
  readonly signature: string;
  readonly heldOut: readonly string[];
  readonly pack: string | null;
}

function digestOf(games: readonly LoggedGame[]): string {
  const tally = new Tally();
  for (const game of games) tally.add(game);
  return tally.summary().digest;
}

export class Corpus {
  private readonly logged: Map<string, RunRecord>;

  constructor(
    private readonly store: Store,
    private readonly crew: Crew,
    private readonly study: { readonly id: number; readonly commandLine: string },
  ) {
    this.logged = new Map(store.runs().flatMap((run) => (run.study === study.id ? [[run.seed, run]] : [])));
  }

  /**
   * Plays a task, unless an earlier attempt logged it. The function that it gives logs the games, so that the caller can
   * do that in order.
   */
  async obtain(task: Required<PlayTask>): Promise<() => Lesson> {
    const { isImitated } = task.learning;
    const known = this.logged.get(task.seed);
    if (known !== undefined) {
      const lesson = await this.read(known.id, known.games, isImitated);
      return () => lesson;
    }
    const { games, lesson, seconds } = await this.crew.play(task);
    if (lesson === undefined) throw new Error(`The games of "${task.seed}" came back unread.`);
    return () => {
      const { id: study, commandLine } = this.study;
      const digest = digestOf(games);
      const description = { ...lesson.description, command: "train", commandLine, study };
      const run = this.store.addRun(description, lesson.content, games, seconds, digest);
      const errors = games.filter(({ error }) => error !== null).length;
      return { source: { run, digest, games: games.length, isImitated }, shard: lesson.shard, errors };
    };
  }

  async read(run: number, count: number, isImitated: boolean): Promise<Lesson> {
    const { store } = this;
    const games = Array.from({ length: count }, (_, game) => store.game(run, game));
    const shard = await this.crew.read({ content: store.content(run), games, seed: store.run(run).seed, isImitated });
    const errors = games.filter(({ error }) => error !== null).length;
    return { source: { run, digest: digestOf(games), games: count, isImitated }, shard, errors };
  }

  /** A run of the replay window, which must be as the checkpoint left it. */
  async reread({ run, games, digest, isImitated }: Source): Promise<Lesson> {
    const lesson = await this.read(run, games, isImitated);
    if (lesson.source.digest === digest) return lesson;
    throw new InputError(`Run ${run} in ${this.store.path} is not the one that the checkpoint learned from.`);
  }

  /** The other runs that a net can learn from, newest first, up to so many games. `omit` hears why any is left out. */
  others(wanted: Wanted, most: number, omit: (reason: string) => void): Pick<Source, "run" | "games">[] {
    const sources = [];
    const skipped = new Map<string, number>();
    let room = most;
    for (const run of this.store.runs().reverse()) {
      if (run.study === this.study.id) continue;
      const fault = whyNotLearn(run, wanted);
      const games = fault === null ? Math.min(run.games, MOST_GAMES_OF_A_RUN, room) : 0;
      const reason = fault ?? "over the limit on borrowed games";
      if (games < run.games) skipped.set(reason, (skipped.get(reason) ?? 0) + run.games - games);
      if (games > 0) sources.push({ run: run.id, games });
      room -= games;
    }
    for (const [reason, games] of skipped) omit(`${games} logged games are left out, as they are ${reason}.`);
    return sources;
  }
}

function whyNotLearn(run: RunRecord, { signature, heldOut, pack }: Wanted): string | null {
  if (run.signature !== signature) return "another engine's, and cannot be replayed";
  if (pack !== null && run.pack !== pack) return "under another pack";
  if (run.agents.some((agent) => ["random", "recruit"].includes(parseAgentSpec(agent).name))) return "a weak agent's";
  return hasArmyOf(run.units, heldOut) ? "of an army that is held out" : null;
}
