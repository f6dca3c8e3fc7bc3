/** The practice battles in a database. */
import type Database from "better-sqlite3";
import { InputError } from "../core/input-error.js";
import {
  type GameListing,
  SAVED_FORMAT,
  type Save,
  type SavedGame,
  type Step,
  type Summary,
} from "../practice/saved-game.js";
import { explainDatabaseError, openDatabase } from "./database.js";

export type Setup = Omit<SavedGame, "id" | "started" | "revision" | "steps" | "summary">;

/** The battle has been saved from somewhere else since this copy of it was read. */
export class StaleSave extends InputError {}
export class NoSuchGame extends InputError {}

interface Row {
  readonly id: number;
  readonly started: string;
  readonly revision: number;
  readonly listing: string;
  readonly summary: string | null;
  readonly setup: string;
  readonly format: number;
}

export class PracticeStore {
  private readonly database: Database.Database;

  constructor(private readonly path: string) {
    this.database = openDatabase(path, "write");
    // A step is saved once, and must then outlive even a power cut.
    this.database.pragma("synchronous = FULL");
  }

  close(): void {
    this.database.close();
  }

  create(setup: Setup, steps: readonly Step[] = []): number {
    const { terms, parent, content } = setup;
    const listing = {
      terms,
      parent,
      pack: content.pack,
      battle: content.battle.name,
      armies: content.lists.map(({ armyName }) => armyName),
    };
    return this.atomically(() => {
      const insert = this.database.prepare(
        "INSERT INTO practice_games (started, revision, listing, setup) VALUES (?, 0, ?, ?)",
      );
      const id = Number(
        insert.run(new Date().toISOString(), JSON.stringify(listing), JSON.stringify(setup)).lastInsertRowid,
      );
      this.addSteps(id, 0, steps);
      return id;
    });
  }

  /** The latest first. */
  list(): GameListing[] {
    const select =
      "SELECT id, started, listing, json_remove(summary, '$.position', '$.scene') AS summary FROM practice_games ORDER BY id DESC";
    const rows = this.database.prepare(select).all() as Row[];
    return rows.map(({ id, started, listing, summary }) => ({
      id,
      started,
      ...JSON.parse(listing),
      summary: JSON.parse(summary ?? "null"),
    }));
  }

  game(id: number): SavedGame {
    const { started, revision, summary, setup } = this.readableRow(id);
    const read: Setup = JSON.parse(setup);
    const records = this.database
      .prepare("SELECT record FROM practice_steps WHERE game = ? ORDER BY step")
      .pluck()
      .all(id) as string[];
    const stood: Summary | null = JSON.parse(summary ?? "null");
    return { ...read, id, started, revision, summary: stood, steps: records.map((record) => JSON.parse(record)) };
  }

  /** Returns the new revision. */
  save(id: number, { revision, from, steps, summary }: Save): number {
    return this.atomically(() => {
      const count = this.database
        .prepare("SELECT count(*) FROM practice_steps WHERE game = ?")
        .pluck()
        .get(id) as number;
      if (this.readableRow(id).revision !== revision || from > count)
        throw new StaleSave("This battle has been played on in another window.");
      this.database.prepare("DELETE FROM practice_steps WHERE game = ? AND step >= ?").run(id, from);
      this.addSteps(id, from, steps);
      this.database
        .prepare("UPDATE practice_games SET revision = ?, summary = ? WHERE id = ?")
        .run(revision + 1, JSON.stringify(summary), id);
      return revision + 1;
    });
  }

  remove(id: number): void {
    this.atomically(() => this.database.prepare("DELETE FROM practice_games WHERE id = ?").run(this.row(id).id));
  }

  private row(id: number): Row {
    const select = "SELECT *, json_extract(setup, '$.format') AS format FROM practice_games WHERE id = ?";
    const row = this.database.prepare(select).get(id) as Row | undefined;
    if (row === undefined) throw new NoSuchGame(`There is no battle ${id} in ${this.path}.`);
    return row;
  }

  private readableRow(id: number): Row {
    const row = this.row(id);
    if (row.format <= SAVED_FORMAT) return row;
    throw new InputError(`Battle ${id} was saved by a newer Sandtable, in format ${row.format}.`);
  }

  private addSteps(id: number, from: number, steps: readonly Step[]): void {
    const insert = this.database.prepare("INSERT INTO practice_steps (game, step, record) VALUES (?, ?, ?)");
    for (const [index, step] of steps.entries()) insert.run(id, from + index, JSON.stringify(step));
  }

  private atomically<Result>(work: () => Result): Result {
    try {
      return this.database.transaction(work).immediate();
    } catch (error) {
      throw explainDatabaseError(this.path, error);
    }
  }
}
