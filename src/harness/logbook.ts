/** A study's own row in the database: how it begins or is taken up again, and how it ends. */
import { type Bookmark, checkUnchanged, type Sitting, WorkError, whatHasChanged } from "./bookmark.js";
import { messageOf } from "./error-message.js";
import type { Workforce } from "./job.js";
import type { RunStatus } from "./records.js";
import type { Store } from "./store.js";

/** How often the time spent is saved, for a study that is killed. */
const SAVE_SECONDS = 10;

export interface StudyOptions extends Workforce, Sitting {
  readonly command: string;
  readonly commandLine: string;
  readonly db: string;
  readonly signal?: AbortSignal;
  /** Told of a study that goes on from an earlier sitting. */
  onResume?(study: number): void;
}

/** The study that is asked for, or else one that the same command left unfinished and that nobody is playing. */
function earlierStudy(store: Store, { resuming, commandLine }: StudyOptions, bookmark: Bookmark): number | undefined {
  if (resuming !== undefined) {
    const work = { kind: "study", id: resuming } as const;
    checkUnchanged(work, store.bookmark(work), bookmark);
    store.claimOrRefuse(work);
    return resuming;
  }
  return store
    .unfinishedStudies(commandLine)
    .map(({ id }) => ({ kind: "study", id }) as const)
    .find((work) => whatHasChanged(store.bookmark(work), bookmark) === null && store.claim(work))?.id;
}

export class Logbook {
  readonly id: number;
  /** The runs that earlier sittings logged, in order. */
  readonly logged: readonly number[];
  private readonly began: number;
  private savedAt = 0;
  /** A finished study is conducted again only to be shown, which must not change it. */
  private readonly finishedAt: number | null;

  constructor(
    readonly store: Store,
    private readonly options: StudyOptions,
    bookmark: Bookmark,
  ) {
    const earlier = earlierStudy(store, options, bookmark);
    this.id = earlier ?? store.beginStudy(options.command, options.commandLine, bookmark);
    if (earlier === undefined) store.claimOrRefuse({ kind: "study", id: this.id });
    const { status, result } = store.study(this.id);
    const seconds = (result as { seconds?: number } | null)?.seconds ?? 0;
    this.began = performance.now() - 1000 * seconds;
    this.finishedAt = status === "finished" ? seconds : null;
    this.logged = store.studyRuns(this.id);
    this.save("running");
    if (earlier !== undefined && this.finishedAt === null) options.onResume?.(this.id);
  }

  get seconds(): number {
    return this.finishedAt ?? (performance.now() - this.began) / 1000;
  }

  get isStopped(): boolean {
    return this.options.signal?.aborted === true;
  }

  /** Call it now and then. */
  keepTime(): void {
    if (this.seconds > this.savedAt + SAVE_SECONDS) this.save("running");
  }

  /** `work` plays the games and returns what they show, which is kept. `close` is told how it ended, in the same transaction. */
  async keep<Result extends object>(
    work: () => Promise<Result>,
    close?: (status: RunStatus) => void,
  ): Promise<Result & { digest: string }> {
    const end = <Kept extends object>(status: RunStatus, result: Kept): Kept & { digest: string } =>
      this.store.commit(() => {
        if (this.finishedAt === null) close?.(status);
        const kept = { ...result, digest: this.store.studyDigest(this.id) };
        this.save(status, kept);
        return kept;
      });
    try {
      const result = await work();
      return end(this.isStopped ? "interrupted" : "finished", result);
    } catch (error) {
      let run: number | null = null;
      try {
        run = this.store.studyRuns(this.id)[0] ?? null;
        end("failed", {});
      } catch {
        // The database itself has failed, so the study stays "running". The first error is the one to report.
      }
      throw new WorkError(`The study failed, and keeps the games that it logged. ${messageOf(error)}`, run, error);
    }
  }

  private save(status: RunStatus, result: object = {}): void {
    this.savedAt = this.seconds;
    if (this.finishedAt === null) this.store.markStudy(this.id, status, { seconds: this.savedAt, ...result });
  }
}
