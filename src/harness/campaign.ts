/**
 * A study of many short runs, each between lists of its own. What it plays next depends only on its seed and on the
 * games so far. So one that was stopped goes on by being conducted again: its logged matchups are read, and not played.
 */
import type { Content } from "../content/content.js";
import type { Roster } from "../content/market.js";
import type { UnitInfo } from "../core/game.js";
import { bookmarkOf } from "./bookmark.js";
import type { Job, Task } from "./job.js";
import { Logbook, type StudyOptions } from "./logbook.js";
import { Pool } from "./pool.js";
import type { GameRecord, LoggedGame } from "./records.js";
import { describeRun } from "./run-description.js";
import { type Store, withStore } from "./store.js";
import { Tally } from "./tally.js";

/** A longer matchup is shared among the threads. */
const MOST_GAMES_A_TASK = 128;
const MOST_ERRORS_KEPT = 3;

/** Side A has the first list, and one agent plays both. */
export interface Matchup {
  readonly content: Content;
  readonly battle: string;
  readonly rosters: readonly [Roster, Roster];
  readonly agent: string;
  readonly seed: string;
  /** Whole pairs. */
  readonly games: number;
}

export interface Played extends Pick<Matchup, "battle" | "rosters"> {
  /** Its place in its stage. */
  readonly index: number;
  readonly run: number;
  readonly units: readonly UnitInfo[];
  readonly games: readonly GameRecord[];
}

export interface CampaignOptions extends StudyOptions {
  /** A hash of the files that it reads. A study goes on only while that is the same. */
  readonly fingerprint: string;
  /** Any battle, on which every agent that will play is tried before anything is written. */
  readonly sample: Content;
  readonly agents: readonly string[];
  /** Called as each stage begins, and returns what is told of its games so far. */
  onStage?(stage: string, games: number): (done: number) => void;
}

interface MatchupTask extends Task {
  readonly index: number;
  readonly matchup: Matchup;
  readonly job: Job;
}

export class Campaign {
  readonly id: number;
  readonly store: Store;
  games = 0;
  errors = 0;
  readonly firstErrors: string[] = [];
  firstRun: number | null = null;
  private ordinal = 0;

  private constructor(
    private readonly options: CampaignOptions,
    private readonly pool: Pool,
    private readonly logbook: Logbook,
  ) {
    this.id = logbook.id;
    this.store = logbook.store;
  }

  /** `work` plays the stages and returns what they show, which is kept with the study. */
  static conduct<Result extends object>(
    options: CampaignOptions,
    work: (campaign: Campaign) => Promise<Result>,
  ): Promise<Result & { digest: string }> {
    const job: Job = { content: options.sample, agents: options.agents, format: "selfplay", seed: "" };
    return Pool.during(job, { ...options, isVaried: true }, (pool) =>
      withStore(options.db, "write", (store) => {
        const bookmark = bookmarkOf({ agents: pool.fingerprint, content: options.fingerprint }, options);
        const logbook = new Logbook(store, options, bookmark);
        return logbook.keep(() => work(new Campaign(options, pool, logbook)));
      }),
    );
  }

  get seconds(): number {
    return this.logbook.seconds;
  }

  get isStopped(): boolean {
    return this.logbook.isStopped;
  }

  /** Announces some stages' worth of games. What it returns is for `play` to report to. */
  announce(title: string, games: number): () => void {
    const before = this.games;
    const report = this.options.onStage?.(title, games);
    return (): void => report?.(Math.min(games, this.games - before));
  }

  /** Yields `count` matchups in order, or fewer if it is stopped. `plan` is not asked for those that are logged. */
  async *play(
    stage: string,
    count: number,
    plan: (index: number) => Matchup,
    onProgress?: () => void,
  ): AsyncGenerator<Played> {
    let first = 0;
    for (; first < count && this.ordinal < this.logbook.logged.length; first++) {
      yield this.count(this.recall(stage, first));
      onProgress?.();
    }
    if (this.isStopped) return;
    let games: LoggedGame[] = [];
    let playMs = 0;
    for await (const [task, more, batch] of this.pool.playTasks(this.tasks(first, count, plan), this.options.signal)) {
      games.push(...more);
      playMs += batch.playMs;
      if (games.length < task.matchup.games) continue;
      const { index, matchup, job } = task;
      const description = describeRun(
        job,
        { ...this.options, study: this.id },
        games.length,
        this.pool.workers,
        batch.cast,
      );
      const tally = new Tally();
      for (const game of games) tally.add(game);
      const { battle, rosters } = matchup;
      const record = { study: this.id, ordinal: this.ordinal, stage, battle, rosters };
      const run = this.store.addRun(description, job.content, games, playMs / 1000, tally.summary().digest, record);
      yield this.count({ index, run, battle, rosters, units: description.units, games });
      onProgress?.();
      this.logbook.keepTime();
      games = [];
      playMs = 0;
    }
  }

  private *tasks(from: number, count: number, plan: (index: number) => Matchup): Generator<MatchupTask> {
    const firstId = this.ordinal - from;
    for (let index = from; index < count; index++) {
      const matchup = plan(index);
      const { content, agent, seed, games } = matchup;
      const job: Job = { content, agents: [agent, agent], format: "selfplay", seed };
      const other = { id: firstId + index, job, isBrief: true };
      for (let first = 0; first < games; first += MOST_GAMES_A_TASK)
        yield { index, matchup, job, other, first, count: Math.min(MOST_GAMES_A_TASK, games - first) };
    }
  }

  private recall(stage: string, index: number): Played {
    const run = this.logbook.logged[this.ordinal];
    const record = this.store.matchup(run);
    if (record.stage !== stage || record.ordinal !== this.ordinal)
      throw new Error(`Run ${run} is not the matchup that was due next. Begin afresh with another --seed or --db.`);
    const { battle, rosters } = record;
    return { index, run, battle, rosters, units: this.store.run(run).units, games: [...this.store.games(run)] };
  }

  private count(played: Played): Played {
    this.ordinal++;
    this.firstRun ??= played.run;
    this.games += played.games.length;
    for (const { game, error } of played.games) {
      if (error === null) continue;
      if (this.errors++ < MOST_ERRORS_KEPT) this.firstErrors.push(`run ${played.run}, game ${game}: ${error}`);
    }
    return played;
  }
}
