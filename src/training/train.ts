/** The loop: self-play, fitting and a gating match, one generation after another. */
import { rmSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../core/input-error.js";
import { WorkError } from "../harness/bookmark.js";
import { messageOf } from "../harness/error-message.js";
import { rngFrom } from "../harness/seeds.js";
import type { Store } from "../harness/store.js";
import { type Generation, HISTORY_FORMAT, type History } from "../harness/training-history.js";
import { type Model, makeModel } from "../net/model.js";
import { type Checkpoint, writeCheckpoint } from "./checkpoint.js";
import { Corpus, type Lesson } from "./corpus.js";
import type { Crew } from "./crew.js";
import { BATCH_SIZE, Learner } from "./learner.js";
import { CHALLENGER_FILE, MODEL_FILE, writeAtomically } from "./model-folder.js";
import { MARK, type Teacher, teachersOf } from "./plan.js";
import type { Shard } from "./shard.js";
import { battlesFor, type Match, playGate, playTrial } from "./trials.js";
import { ReplayWindow } from "./window.js";
import type { Venue } from "./worker.js";

/** Each generation fits this many positions for every new one. A small one gets more passes, up to so many steps. */
const PASSES = 6;
const SMALL = { passes: 16, steps: 100 };
/** One battle in this many is kept from the net, to measure it on. */
const HOLD_OUT_EVERY = 17;
/** The most games of a gating match, and the games against the mark, as shares of a generation's. */
const GATE_GAMES = 0.5;
const MARK_GAMES = 0.25;

export interface Session {
  /** An absolute path. */
  readonly folder: string;
  readonly store: Store;
  readonly crew: Crew;
  readonly venue: Venue;
  /** The features that change sign in a mirror. */
  readonly handed: readonly string[];
  readonly commandLine: string;
  /** If it is set, logged games under any other pack are not learned from. */
  readonly pack: string | null;
  /** When the session began, by `performance.now`. */
  readonly began: number;
  readonly signal?: AbortSignal;
  note(message: string): void;
  onGeneration(checkpoint: Checkpoint): void;
}

export function historyOf({ signature, generations }: Checkpoint, commandLine: string): History {
  return { format: HISTORY_FORMAT, commandLine, signature, mark: MARK, generations };
}

/** Takes a run on from its checkpoint. */
export class Training {
  private readonly window = new ReplayWindow();
  private readonly corpus: Corpus;
  private readonly learner: Learner;
  private readonly earlierSeconds: number;

  constructor(
    private checkpoint: Checkpoint,
    private readonly session: Session,
  ) {
    const { store, crew, commandLine, handed } = session;
    this.earlierSeconds = checkpoint.seconds;
    this.corpus = new Corpus(store, crew, { id: checkpoint.study, commandLine });
    this.learner = new Learner(checkpoint.best, handed, checkpoint.learner);
  }

  /** If the signal stops it, it returns what was last saved. Games that were logged since are not played again. */
  async run(): Promise<Checkpoint> {
    const { folder, signal, onGeneration } = this.session;
    try {
      if (this.checkpoint.generations.length > 0 || this.checkpoint.plan.from !== null) this.saveBest();
      if (this.hasMore()) await this.refillWindow();
      while (this.hasMore()) {
        this.checkpoint = await this.nextGeneration();
        this.save("running");
        this.saveBest();
        onGeneration(this.checkpoint);
      }
      this.save("finished");
    } catch (error) {
      if (!signal?.aborted) throw this.failure(error);
      this.save("interrupted");
    } finally {
      rmSync(join(folder, CHALLENGER_FILE), { force: true });
    }
    return this.checkpoint;
  }

  private failure(error: unknown): unknown {
    if (error instanceof InputError && this.window.positions === 0) return error;
    const message = `The training failed, and keeps its last checkpoint. ${messageOf(error)}`;
    return new WorkError(message, this.window.sources[0]?.run ?? null, error);
  }

  private get seconds(): number {
    return this.earlierSeconds + (performance.now() - this.session.began) / 1000;
  }

  private hasTime(reserve: number): boolean {
    const { closingSeconds, limits } = this.checkpoint;
    return this.seconds + reserve * closingSeconds < 60 * (limits.minutes ?? Infinity);
  }

  private hasMore(): boolean {
    const done = this.checkpoint.generations.length;
    return done === 0 || (done < (this.checkpoint.limits.generations ?? Infinity) && this.hasTime(2));
  }

  private save(status: "running" | "interrupted" | "finished"): void {
    const { folder, store, commandLine } = this.session;
    this.checkpoint = { ...this.checkpoint, seconds: this.seconds };
    // The checkpoint names runs, so they must be on the disk first.
    store.flush();
    writeCheckpoint(folder, this.checkpoint);
    store.markStudy(this.checkpoint.study, status, historyOf(this.checkpoint, commandLine));
  }

  private saveBest(): void {
    writeAtomically(this.session.folder, MODEL_FILE, makeModel(this.checkpoint.best));
  }

  private async refillWindow(): Promise<void> {
    const sources = this.checkpoint.window;
    if (sources.length > 0) this.session.note(`Reading the ${sources.length} runs of the replay window.`);
    const lessons = this.session.crew.inOrder(sources.length, (index) => this.corpus.reread(sources[index]));
    for await (const { source, shard } of lessons) this.window.add(source, shard);
  }

  private async nextGeneration(): Promise<Checkpoint> {
    const { checkpoint, session, learner, window } = this;
    const generation = checkpoint.generations.length + 1;
    const seed = `${checkpoint.plan.seed}/${generation}`;
    const teachers = teachersOf(generation, checkpoint.plan);

    // 1. Play, log and read the games.
    const heldOut: Shard[] = [];
    const tally = { games: 0, borrowed: 0, errors: 0, positions: 0 };
    let battle = 0;
    for await (const { source, shard, errors, isBorrowed } of this.lessons(teachers, seed, generation)) {
      if (battle++ % HOLD_OUT_EVERY === 1) heldOut.push(shard);
      else window.add(source, shard);
      tally.games += source.games;
      tally.borrowed += isBorrowed ? source.games : 0;
      tally.errors += errors;
      tally.positions += shard.positions;
    }
    if (window.positions === 0) throw new InputError("No game gave a position to learn from.");

    // 2. Fit the net to the window.
    const closing = this.seconds;
    const batches = tally.positions / BATCH_SIZE;
    const steps = Math.ceil(Math.max(1, PASSES * batches, Math.min(SMALL.steps, SMALL.passes * batches)));
    const training = await learner.fit(window, steps, rngFrom(`${seed}/batches`), session.signal);
    const { losses, calibration } = learner.measure(heldOut);

    // 3. Let it challenge the best so far.
    const challenger = learner.model;
    const verdict = await this.challenge(challenger, seed, generation === 1 && checkpoint.plan.from === null);
    const { state } = learner;
    const record: Generation = {
      generation,
      teacher: teachers[teachers.length - 1].name,
      ...tally,
      steps: state.steps,
      seconds: this.seconds,
      training,
      heldOut: losses,
      calibration,
      ...verdict,
    };
    const best = verdict.isPromoted ? challenger : checkpoint.best;
    return {
      ...checkpoint,
      closingSeconds: this.seconds - closing,
      generations: [...checkpoint.generations, record],
      window: window.sources,
      best,
      learner: state,
    };
  }

  private async *lessons(
    teachers: readonly Teacher[],
    seed: string,
    generation: number,
  ): AsyncGenerator<Lesson & { isBorrowed?: true }> {
    const { folder, crew, venue, pack, note } = this.session;
    const { corpus, checkpoint } = this;
    const models = { best: join(folder, MODEL_FILE) };
    // The teachers' battles are dealt out evenly, in case the generation is cut short.
    const tasks = teachers
      .flatMap(({ name, agent, games, mostPerBattle, isImitated }) => {
        const { battles, each } = battlesFor(games, mostPerBattle);
        const task = { venue, agents: [agent, agent], models, games: each, learning: { isImitated } };
        return Array.from({ length: battles }, (_, battle) => ({
          ...task,
          seed: `${seed}/${name}/${battle}`,
          share: battle / battles,
        }));
      })
      .sort((a, b) => a.share - b.share);
    let begun = 0;
    const obtain = (): Promise<() => Lesson> => corpus.obtain(tasks[begun++]);
    // The last generation is cut short to keep to the time, but it needs a battle to fit and one to measure.
    const isOver = (): boolean => generation > 1 && begun >= 2 && !this.hasTime(1);
    for await (const log of crew.inOrder(tasks.length, obtain, isOver)) yield log();
    if (generation > 1) return;
    const [{ games, isImitated }] = teachers;
    const wanted = { signature: checkpoint.signature, heldOut: checkpoint.plan.heldOut, pack };
    const others = corpus.others(wanted, games, note);
    const read = (index: number): Promise<Lesson> => corpus.read(others[index].run, others[index].games, isImitated);
    for await (const lesson of crew.inOrder(others.length, read)) yield { ...lesson, isBorrowed: true };
  }

  private async challenge(
    challenger: Model,
    seed: string,
    isFirst: boolean,
  ): Promise<Pick<Generation, "gate" | "isPromoted" | "mark">> {
    const { folder, crew, venue, note } = this.session;
    const { games } = this.checkpoint.plan;
    const models = {
      challenger: writeAtomically(folder, CHALLENGER_FILE, makeModel(challenger)),
      best: join(folder, MODEL_FILE),
    };
    const against = (rival: string, name: string, share: number): Match => ({
      venue,
      models,
      note,
      agents: ["neural:sims=0,model=challenger", rival],
      seed: `${seed}/${name}`,
      games: share * games,
    });
    const gate = isFirst ? null : await playGate(crew, against("neural:sims=0,model=best", "gate", GATE_GAMES));
    const mark = await playTrial(crew, against(MARK, "mark", MARK_GAMES));
    return {
      gate: gate && { games: gate.games, score: gate.score, isDecided: gate.isDecided },
      isPromoted: gate?.isOpen ?? true,
      mark,
    };
  }
}
