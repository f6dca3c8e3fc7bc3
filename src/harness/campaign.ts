/**
 * A study of many short runs, each between lists of its own. What it plays next depends only on its seed and on the
 * games so far. So one that was stopped goes on by being conducted again: its logged matchups are read, and not played.
 */
import { availableParallelism } from "node:os";
import type { Content } from "../content/content.js";
import type { Roster } from "../content/market.js";
import type { UnitInfo } from "../core/game.js";
import { messageOf } from "./error-message.js";
import { type Job, Pool, type Task } from "./pool.js";
import type { GameRecord, LoggedGame, RunStatus } from "./records.js";
import { describeRun } from "./run-description.js";
import { engineSignature } from "./signature.js";
import { Store } from "./store.js";
import { Tally } from "./tally.js";

/** A longer matchup is shared among the threads. */
const MOST_GAMES_A_TASK = 128;
/** How often the time spent is saved, for a study that is killed. */
const SAVE_SECONDS = 10;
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

export interface CampaignOptions {
  readonly command: string;
  readonly commandLine: string;
  /** A hash of the files that it reads. A study goes on only while that is the same. */
  readonly fingerprint: string;
  /** Any battle, on which every agent that will play is tried before anything is written. */
  readonly sample: Content;
  readonly agents: readonly string[];
  readonly db: string;
  readonly workers?: number;
  readonly signal?: AbortSignal;
  /** Called as each stage begins, and returns what is told of its games so far. */
  onStage?(stage: string, games: number): (done: number) => void;
  onResume?(study: number, matchups: number): void;
}

/** What is kept with a study from its start, whatever else its result has. */
interface Bookmark {
  readonly fingerprint: string;
  readonly seconds: number;
}

interface MatchupTask extends Task {
  readonly index: number;
  readonly matchup: Matchup;
  readonly job: Job;
}

export class Campaign {
  readonly workers: number;
  readonly id: number;
  games = 0;
  errors = 0;
  readonly firstErrors: string[] = [];
  firstRun: number | null = null;
  private readonly fingerprint: string;
  /** The runs that an earlier sitting logged, in order. */
  private readonly logged: readonly number[];
  private readonly began: number;
  private ordinal = 0;
  private savedAt = 0;

  private constructor(
    private readonly options: CampaignOptions,
    private readonly pool: Pool,
    readonly store: Store,
  ) {
    const { command, commandLine } = options;
    this.workers = options.workers ?? availableParallelism();
    this.fingerprint = `${engineSignature()}/${options.fingerprint}`;
    const earlier = store
      .unfinishedStudies(commandLine)
      .find(({ result }) => (result as Bookmark | null)?.fingerprint === this.fingerprint);
    this.began = performance.now() - 1000 * ((earlier?.result as Bookmark | undefined)?.seconds ?? 0);
    this.id = earlier?.id ?? store.beginStudy(command, commandLine);
    this.logged = store.matchupRuns(this.id);
    this.save("running");
    if (earlier !== undefined) options.onResume?.(this.id, this.logged.length);
  }

  /** `work` plays the stages and returns what they show, which is kept with the study. */
  static async conduct<Result extends object>(
    options: CampaignOptions,
    work: (campaign: Campaign) => Promise<Result>,
  ): Promise<Result> {
    const job: Job = { content: options.sample, agents: options.agents, format: "selfplay", seed: "" };
    const pool = new Pool(job, options.workers ?? availableParallelism());
    let store: Store | undefined;
    try {
      await pool.prepare();
      store = new Store(options.db, "write");
      const campaign = new Campaign(options, pool, store);
      const result = await work(campaign).catch((error: unknown) => campaign.fail(error));
      campaign.save(campaign.isStopped ? "interrupted" : "finished", result);
      return result;
    } finally {
      store?.close();
      await pool.close();
    }
  }

  get seconds(): number {
    return (performance.now() - this.began) / 1000;
  }

  get isStopped(): boolean {
    return this.options.signal?.aborted === true;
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
    for (; first < count && this.ordinal < this.logged.length; first++) {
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
      const description = describeRun(job, { ...this.options, study: this.id }, games.length, this.workers, batch.cast);
      const tally = new Tally();
      for (const game of games) tally.add(game);
      const { battle, rosters } = matchup;
      const record = { study: this.id, ordinal: this.ordinal, stage, battle, rosters };
      const run = this.store.addRun(description, job.content, games, playMs / 1000, tally.summary().digest, record);
      yield this.count({ index, run, battle, rosters, units: description.units, games });
      onProgress?.();
      if (this.seconds > this.savedAt + SAVE_SECONDS) this.save("running");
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
    const run = this.logged[this.ordinal];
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

  private save(status: RunStatus, result: object = {}): void {
    this.savedAt = this.seconds;
    this.store.endStudy(this.id, status, { seconds: this.savedAt, ...result, fingerprint: this.fingerprint });
  }

  private fail(cause: unknown): never {
    try {
      this.save("failed");
    } catch {
      // The database itself has failed, so the study stays "running". The first error is the one to report.
    }
    throw new Error(`The study failed after ${this.games} games, which are kept. ${messageOf(cause)}`, { cause });
  }
}
