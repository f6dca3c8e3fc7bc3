import { createHash } from "node:crypto";
import { realpathSync } from "node:fs";
import { InputError } from "../core/input-error.js";
import type { Bookmark, Work } from "./bookmark.js";
import { Connection } from "./connection.js";
import { type Release, tryLock } from "./lock.js";
import type { MatchupRecord, RunStatus, StudyRecord } from "./records.js";
import { HASH_DIGITS } from "./tally.js";

const SELECT_WORK = `
SELECT 'run' AS kind, id, status, started FROM runs WHERE study IS NULL
UNION ALL SELECT 'study', id, status, started FROM studies
ORDER BY started DESC, id DESC`;

const TABLES = { run: "runs", study: "studies" } as const;

/** What a database holds above its runs: the studies, and where each piece of work has got to. */
export class StudyStore extends Connection {
  private readonly claims: Release[] = [];

  override close(): void {
    for (const release of this.claims.splice(0)) release();
    super.close();
  }

  /** Keeps other commands from adding to some work until this store is closed. False if one is at it already. */
  claim({ kind, id }: Work): boolean {
    const release = tryLock(`${realpathSync(this.path)}-${kind}-${id}.lock`);
    if (release !== null) this.claims.push(release);
    return release !== null;
  }

  claimOrRefuse(work: Work): void {
    if (!this.claim(work))
      throw new InputError(`Another command is still playing ${work.kind} ${work.id} of ${this.path}.`);
  }

  /** The latest first. */
  work(): (Work & { readonly status: RunStatus })[] {
    return this.select(SELECT_WORK);
  }

  bookmark({ kind, id }: Work): Bookmark | null {
    const [row] = this.select<{ bookmark: string | null }>(`SELECT bookmark FROM ${TABLES[kind]} WHERE id = ?`, id);
    return this.guarded(() => JSON.parse(row?.bookmark ?? "null"));
  }

  /** Returns the new study's id. */
  beginStudy(command: string, commandLine: string, bookmark: Bookmark): number {
    const sql = "INSERT INTO studies (command, command_line, started, status, bookmark) VALUES (?, ?, ?, 'running', ?)";
    const values = [command, commandLine, new Date().toISOString(), JSON.stringify(bookmark)];
    return Number(this.commit(() => this.statement(sql).run(values)).lastInsertRowid);
  }

  /** For a study that goes on under another command. */
  moveBookmark(study: number, bookmark: Bookmark): void {
    this.commit(() =>
      this.statement("UPDATE studies SET bookmark = ? WHERE id = ?").run(JSON.stringify(bookmark), study),
    );
  }

  markStudy(study: number, status: RunStatus, result: object | null): void {
    const sql = "UPDATE studies SET status = ?, result = ? WHERE id = ?";
    this.commit(() => this.statement(sql).run(status, result && JSON.stringify(result), study));
  }

  /** Another database may have a study of the same id, but hardly one that began in the same millisecond. */
  hasStudy(id: number, started: string): boolean {
    return this.select<{ started: string }>("SELECT started FROM studies WHERE id = ?", id)[0]?.started === started;
  }

  study(id: number): StudyRecord {
    const sql = "SELECT id, command, command_line AS commandLine, started, status, result FROM studies WHERE id = ?";
    const [row] = this.select<StudyRecord & { result: string | null }>(sql, id);
    if (row === undefined) throw new InputError(`There is no study ${id} in ${this.path}.`);
    return this.guarded(() => ({ ...row, result: row.result && JSON.parse(row.result) }));
  }

  /** Those that this line began, the latest first. */
  unfinishedStudies(commandLine: string): StudyRecord[] {
    const sql = "SELECT id FROM studies WHERE command_line = ? AND status <> 'finished' ORDER BY id DESC";
    return this.select<{ id: number }>(sql, commandLine).map(({ id }) => this.study(id));
  }

  /** In the order that they were begun. */
  studyRuns(study: number): number[] {
    return this.select<{ id: number }>("SELECT id FROM runs WHERE study = ? ORDER BY id", study).map(({ id }) => id);
  }

  /** A hash of the digests of a study's runs, in order. */
  studyDigest(study: number): string {
    const rows = this.select<{ digest: string | null }>("SELECT digest FROM runs WHERE study = ? ORDER BY id", study);
    return createHash("sha256")
      .update(rows.map(({ digest }) => digest).join())
      .digest("hex")
      .slice(0, HASH_DIGITS);
  }

  matchup(run: number): MatchupRecord {
    const sql = "SELECT study, ordinal, stage, battle, rosters FROM matchups WHERE run = ?";
    const [row] = this.select<Omit<MatchupRecord, "rosters"> & { rosters: string }>(sql, run);
    return this.guarded(() => ({ ...row, rosters: JSON.parse(row.rosters) }));
  }
}
