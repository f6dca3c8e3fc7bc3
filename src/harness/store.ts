import { createHash } from "node:crypto";
import { realpathSync } from "node:fs";
import type Database from "better-sqlite3";
import type { Content } from "../content/content.js";
import type { UnitInfo } from "../core/game.js";
import { InputError } from "../core/input-error.js";
import type { Bookmark, Work } from "./bookmark.js";
import { type PartShelf, parseContent, shelveContent } from "./content-parts.js";
import { type Access, explainDatabaseError, openDatabase } from "./database.js";
import {
  GAME_COLUMNS,
  type GameRow,
  INSERT_GAME,
  makeAttempts,
  makeGameRow,
  parseAttempts,
  parseGameRow,
} from "./game-rows.js";
import { type Release, tryLock } from "./lock.js";
import type {
  GameRecord,
  LoggedGame,
  MatchupRecord,
  RunDescription,
  RunRecord,
  RunStatus,
  StudyRecord,
} from "./records.js";
import { HASH_DIGITS } from "./tally.js";

/** Games are read this many at a time, so that memory stays flat and no statement is left open between them. */
const GAMES_PER_READ = 256;

const SELECT_RUNS = `
SELECT
  id, study, command, command_line AS commandLine, format, started, status, seed, agents, planned_games AS plannedGames,
  workers, seconds, digest, signature, scenario, pack, lists, sides, warnings,
  (SELECT coalesce(max(game) + 1, 0) FROM games WHERE run = runs.id) AS games
FROM runs`;

const INSERT_RUN = `
INSERT INTO runs (
  study, command, command_line, format, started, status, seed, agents, planned_games, workers, signature, scenario, pack,
  lists, sides, warnings, bookmark, content
) VALUES (
  :study, :command, :commandLine, :format, :started, 'running', :seed, :agents, :plannedGames, :workers, :signature, :scenario,
  :pack, :lists, :sides, :warnings, :bookmark, :content
)`;

const INSERT_MATCHUP = "INSERT INTO matchups VALUES (:run, :study, :ordinal, :stage, :battle, :rosters)";

const SELECT_WORK = `
SELECT 'run' AS kind, id, status, started FROM runs WHERE study IS NULL
UNION ALL SELECT 'study', id, status, started FROM studies
ORDER BY started DESC, id DESC`;

const TABLES = { run: "runs", study: "studies" } as const;

type JsonColumn = "agents" | "lists" | "sides" | "warnings";
type RunRow = Omit<RunRecord, JsonColumn | "units"> & Record<JsonColumn, string>;
type LoggedGameRow = GameRow & { readonly log: Uint8Array };

/** The runs and games in one database. A problem with the file, or a run or game that it lacks, is an `InputError`. */
export class Store {
  private readonly database: Database.Database;
  private readonly statements = new Map<string, Database.Statement>();
  private readonly claims: Release[] = [];
  private readonly shelf: PartShelf = {
    find: (hash) => this.select<{ id: number }>("SELECT id FROM parts WHERE hash = ?", hash)[0]?.id,
    add: (hash, packed) =>
      Number(this.statement("INSERT INTO parts (hash, packed) VALUES (?, ?)").run(hash, packed).lastInsertRowid),
    read: (id) => {
      const [part] = this.select<{ packed: Buffer }>("SELECT packed FROM parts WHERE id = ?", id);
      if (part === undefined) throw new InputError(`The database ${this.path} is damaged: it lacks part ${id}.`);
      return part.packed;
    },
  };

  /** "read" never creates or changes a database. */
  constructor(
    readonly path: string,
    access: Access,
  ) {
    this.database = openDatabase(path, access);
  }

  close(): void {
    for (const release of this.claims.splice(0)) release();
    this.database.close();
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

  /** Stores all that `work` writes, or none of it. */
  commit<Result>(work: () => Result): Result {
    return this.guarded(() => this.database.transaction(work).immediate());
  }

  /** Makes all that has been committed safe from a power cut. */
  flush(): void {
    this.guarded(() => this.database.pragma("wal_checkpoint(FULL)"));
  }

  /** Oldest first. */
  runs(): RunRecord[] {
    return this.select<RunRow>(`${SELECT_RUNS} ORDER BY id`).map((row) => this.parseRun(row));
  }

  /** The latest run, if `id` is left out. */
  run(id?: number): RunRecord {
    const [{ latest }] = this.select<{ latest: number | null }>("SELECT max(id) AS latest FROM runs");
    if (latest === null) throw new InputError(`The database ${this.path} holds no runs.`);
    const [row] = this.select<RunRow>(`${SELECT_RUNS} WHERE id = ?`, id ?? latest);
    if (row !== undefined) return this.parseRun(row);
    throw new InputError(
      `There is no run ${id} in ${this.path}. The latest is ${latest}; "sandtable runs" lists them.`,
    );
  }

  /** The resolved content that a run was played with. */
  content(run: number): Content {
    const [{ content }] = this.select<{ content: string }>("SELECT content FROM runs WHERE id = ?", this.run(run).id);
    return this.guarded(() => parseContent(content, this.shelf));
  }

  /** A run's games in order, without their action logs. */
  *games(run: number): Generator<GameRecord> {
    for (const row of this.gameRows<GameRow>(run, GAME_COLUMNS)) yield this.guarded(() => parseGameRow(row));
  }

  /** A run's games in order, ready for `replayGame`. */
  *loggedGames(run: number, first = 0): Generator<LoggedGame> {
    for (const row of this.gameRows<LoggedGameRow>(run, `${GAME_COLUMNS}, log`, first))
      yield this.parseLoggedGame(run, row);
  }

  game(run: number, game: number): LoggedGame {
    const sql = `SELECT ${GAME_COLUMNS}, log FROM games WHERE run = ? AND game = ?`;
    const [row] = this.select<LoggedGameRow>(sql, run, game);
    if (row !== undefined) return this.parseLoggedGame(run, row);
    const { games } = this.run(run);
    const held = games === 0 ? "It holds no games" : `Its games are numbered 0 to ${games - 1}`;
    throw new InputError(`Run ${run} in ${this.path} has no game ${game}. ${held}.`);
  }

  /** Returns the new run's id. */
  beginRun(description: RunDescription, content: Content, bookmark?: Bookmark): number {
    return this.commit(() => {
      const { lastInsertRowid } = this.statement(INSERT_RUN).run({
        ...description,
        study: description.study ?? null,
        started: new Date().toISOString(),
        agents: JSON.stringify(description.agents),
        lists: JSON.stringify(description.lists),
        sides: JSON.stringify(description.sides),
        warnings: JSON.stringify(description.warnings),
        bookmark: bookmark === undefined ? null : JSON.stringify(bookmark),
        content: description.study ? shelveContent(content, this.shelf) : JSON.stringify(content),
      });
      const insertUnit = this.statement("INSERT INTO units VALUES (?, ?, ?, ?, ?, ?, ?, ?)");
      for (const [index, unit] of description.units.entries()) {
        insertUnit.run(lastInsertRowid, index, unit.player, unit.id, unit.name, unit.models, unit.points, unit.entry);
      }
      return Number(lastInsertRowid);
    });
  }

  /** Stores all of the games or none. */
  addGames(run: number, games: readonly LoggedGame[]): void {
    this.commit(() => {
      const insert = this.statement(INSERT_GAME);
      for (const game of games) {
        insert.run(makeGameRow(run, game));
        for (const { decision, attempts } of game.searches ?? [])
          this.statement("INSERT INTO searches VALUES (?, ?, ?, ?)").run(
            run,
            game.game,
            decision,
            makeAttempts(attempts),
          );
      }
    });
  }

  /** Stores a whole run or none of it, and returns its id. */
  addRun(
    description: RunDescription,
    content: Content,
    games: readonly LoggedGame[],
    seconds: number,
    digest: string,
    matchup?: MatchupRecord,
  ): number {
    return this.commit(() => {
      const run = this.beginRun(description, content);
      this.addGames(run, games);
      this.markRun(run, "finished", seconds, digest);
      if (matchup !== undefined)
        this.statement(INSERT_MATCHUP).run({ ...matchup, run, rosters: JSON.stringify(matchup.rosters) });
      return run;
    });
  }

  /** A run that is "running" has no digest. */
  markRun(run: number, status: RunStatus, seconds: number, digest: string | null): void {
    const sql = "UPDATE runs SET status = ?, seconds = ?, digest = ? WHERE id = ?";
    this.commit(() => this.statement(sql).run(status, seconds, digest, run));
  }

  /** For a study, which plays on until it has its answer. */
  replanRun(run: number, plannedGames: number): void {
    this.commit(() => this.statement("UPDATE runs SET planned_games = ? WHERE id = ?").run(plannedGames, run));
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

  private *gameRows<Row extends GameRow>(run: number, columns: string, first = 0): Generator<Row> {
    const sql = `SELECT ${columns} FROM games WHERE run = ? AND game > ? ORDER BY game LIMIT ${GAMES_PER_READ}`;
    let rows = this.select<Row>(sql, run, first - 1);
    while (rows.length > 0) {
      yield* rows;
      rows = this.select<Row>(sql, run, rows[rows.length - 1].game);
    }
  }

  private parseLoggedGame(run: number, row: LoggedGameRow): LoggedGame {
    const sql = "SELECT decision, attempts FROM searches WHERE run = ? AND game = ? ORDER BY decision";
    const rows = this.select<{ decision: number; attempts: string }>(sql, run, row.game);
    return this.guarded(() => {
      const searches = rows.map(({ decision, attempts }) => ({ decision, attempts: parseAttempts(attempts) }));
      return { ...parseGameRow(row), log: row.log, ...(searches.length > 0 && { searches }) };
    });
  }

  private parseRun(row: RunRow): RunRecord {
    const sql = "SELECT list AS player, id, name, models, points, entry FROM units WHERE run = ? ORDER BY unit";
    return this.guarded(() => ({
      ...row,
      agents: JSON.parse(row.agents),
      lists: JSON.parse(row.lists),
      sides: JSON.parse(row.sides),
      warnings: JSON.parse(row.warnings),
      units: this.select<UnitInfo>(sql, row.id),
    }));
  }

  private select<Row>(sql: string, ...values: (number | string | Buffer)[]): Row[] {
    return this.guarded(() => this.statement(sql).all(values) as Row[]);
  }

  private statement(sql: string): Database.Statement {
    const statement = this.statements.get(sql) ?? this.database.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }

  private guarded<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw explainDatabaseError(this.path, error);
      throw new InputError(`The database ${this.path} is damaged: a column that should hold JSON does not.`);
    }
  }
}

/** Opens a database for as long as `work` takes. */
export async function withStore<Result>(
  path: string,
  access: Access,
  work: (store: Store) => Result | Promise<Result>,
): Promise<Result> {
  const store = new Store(path, access);
  try {
    return await work(store);
  } finally {
    store.close();
  }
}
