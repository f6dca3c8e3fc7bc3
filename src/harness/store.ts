import type { Content } from "../content/content.js";
import type { UnitInfo } from "../core/game.js";
import { InputError } from "../core/input-error.js";
import type { Bookmark } from "./bookmark.js";
import { type PartShelf, parseContent, shelveContent } from "./content-parts.js";
import type { Access } from "./database.js";
import {
  GAME_COLUMNS,
  type GameRow,
  INSERT_GAME,
  makeAttempts,
  makeGameRow,
  parseAttempts,
  parseGameRow,
} from "./game-rows.js";
import type { GameRecord, LoggedGame, MatchupRecord, RunDescription, RunRecord, RunStatus } from "./records.js";
import { StudyStore } from "./study-store.js";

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

type JsonColumn = "agents" | "lists" | "sides" | "warnings";
type RunRow = Omit<RunRecord, JsonColumn | "units"> & Record<JsonColumn, string>;
type LoggedGameRow = GameRow & { readonly log: Uint8Array };

/** The runs and games in one database. A problem with the file, or a run or game that it lacks, is an `InputError`. */
export class Store extends StudyStore {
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
