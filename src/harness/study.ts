/**
 * Plays and logs many runs side by side on one pool, for a question that no single run can answer. One that was stopped
 * goes on by being conducted again: its logged games are read, and not played.
 */
import { createHash } from "node:crypto";
import { bookmarkOf } from "./bookmark.js";
import type { GameRange, Job, Task } from "./job.js";
import { Logbook, type StudyOptions } from "./logbook.js";
import { Pool } from "./pool.js";
import type { LoggedGame, RunDescription, RunStatus } from "./records.js";
import { describeRun } from "./run-description.js";
import { withStore } from "./store.js";
import { Tally } from "./tally.js";

/** Logged games are handed back this many at a time. It is even. */
const GAMES_A_RECALL = 512;

export interface StudyRun {
  readonly id: number;
  readonly description: RunDescription;
  readonly tally: Tally;
}

/** The same games of each job of one group. */
export interface Slice {
  readonly group: number;
  readonly runs: readonly StudyRun[];
  readonly games: readonly (readonly LoggedGame[])[];
}

interface StudyTask extends Task {
  readonly group: number;
}

function fingerprintOf(groups: readonly (readonly Job[])[]): string {
  const hash = createHash("sha256");
  for (const job of groups.flat()) hash.update(JSON.stringify(job));
  return hash.digest("hex");
}

function firstOf<T>(items: Iterable<T>, count: number): T[] {
  const taken: T[] = [];
  for (const item of items) if (taken.push(item) === count) break;
  return taken;
}

/** Its jobs come in groups, whose games are logged and handed back together so that they can be compared one by one. */
export class Study {
  readonly id: number;
  /** By group. They are begun in order, so the logged runs are those of the first few groups. */
  private readonly runs: StudyRun[][] = [];

  private constructor(
    private readonly groups: readonly (readonly Job[])[],
    private readonly options: StudyOptions,
    private readonly pool: Pool,
    private readonly logbook: Logbook,
  ) {
    this.id = logbook.id;
    const logged = [...logbook.logged];
    for (const jobs of groups) {
      const ids = logged.splice(0, jobs.length);
      if (ids.length > 0)
        this.runs.push(ids.map((id) => ({ id, description: logbook.store.run(id), tally: new Tally() })));
    }
  }

  /** `work` plays the rounds and returns what they show, which is kept with the study. */
  static conduct<Result extends object>(
    groups: readonly (readonly Job[])[],
    options: StudyOptions,
    work: (study: Study) => Promise<Result>,
  ): Promise<Result & { digest: string }> {
    return Pool.during(groups[0][0], options, (pool) =>
      withStore(options.db, "write", (store) => {
        const bookmark = bookmarkOf({ agents: pool.fingerprint, content: fingerprintOf(groups) }, options);
        const logbook = new Logbook(store, options, bookmark);
        const study = new Study(groups, options, pool, logbook);
        return logbook.keep(
          () => work(study),
          (status) => study.markRuns(status),
        );
      }),
    );
  }

  get seconds(): number {
    return this.logbook.seconds;
  }

  /** Plays one range of every job. It must be of whole pairs, and begin where the last one ended. */
  async *playRound({ first, count }: GameRange): AsyncGenerator<Slice> {
    const end = first + count;
    for (const { id } of this.runs.flat()) this.logbook.store.replanRun(id, end);
    for (const group of this.runs.keys()) yield* this.recall(group, end);
    let games: LoggedGame[][] = [];
    for await (const [{ group }, more] of this.pool.playTasks(this.tasks(end), this.options.signal)) {
      if (games.push(more) < this.groups[group].length) continue;
      this.log(group, games, end);
      yield this.count(group, games);
      games = [];
    }
  }

  private nextGameOf(group: number): number {
    return this.runs[group]?.[0].tally.games ?? 0;
  }

  private *recall(group: number, end: number): Generator<Slice> {
    for (let first = this.nextGameOf(group); first < end; first = this.nextGameOf(group)) {
      const count = Math.min(GAMES_A_RECALL, end - first);
      const games = this.runs[group].map(({ id }) => firstOf(this.logbook.store.loggedGames(id, first), count));
      if (games[0].length === 0) return;
      yield this.count(group, games);
    }
  }

  private *tasks(end: number): Generator<StudyTask> {
    const starts = this.groups.map((_, group) => this.nextGameOf(group));
    let left = this.groups.reduce((sum, jobs, group) => sum + jobs.length * (end - starts[group]), 0);
    let firstId = 0;
    for (const [group, jobs] of this.groups.entries()) {
      for (let next = starts[group]; next < end; ) {
        const size = Math.min(end - next, 2 * Math.ceil(this.pool.batchSize(left) / 2));
        for (const [index, job] of jobs.entries())
          yield { group, first: next, count: size, other: { id: firstId + index, job } };
        next += size;
        left -= size * jobs.length;
      }
      firstId += jobs.length;
    }
  }

  private log(group: number, games: readonly LoggedGame[][], plannedGames: number): void {
    const { store } = this.logbook;
    const origin = { ...this.options, study: this.id };
    const fresh = this.runs[group] === undefined ? this.groups[group] : [];
    const descriptions = fresh.map((job) => describeRun(job, origin, plannedGames, this.pool.workers));
    this.runs[group] = store.commit(() => {
      const runs =
        this.runs[group] ??
        descriptions.map((description, index) => ({
          id: store.beginRun(description, fresh[index].content),
          description,
          tally: new Tally(),
        }));
      for (const [index, { id }] of runs.entries()) store.addGames(id, games[index]);
      return runs;
    });
    this.logbook.keepTime();
  }

  private count(group: number, games: Slice["games"]): Slice {
    const runs = this.runs[group];
    for (const [index, { tally }] of runs.entries()) for (const game of games[index]) tally.add(game);
    return { group, runs, games };
  }

  private markRuns(status: RunStatus): void {
    for (const { id, tally } of this.runs.flat())
      this.logbook.store.markRun(id, status, this.seconds, tally.summary().digest);
  }
}
