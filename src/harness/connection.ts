import type Database from "better-sqlite3";
import { InputError } from "../core/input-error.js";
import { type Access, explainDatabaseError, openDatabase } from "./database.js";

/** An open database. A problem with the file is an `InputError`. */
export class Connection {
  private readonly database: Database.Database;
  private readonly statements = new Map<string, Database.Statement>();

  /** "read" never creates or changes a database. */
  constructor(
    readonly path: string,
    access: Access,
  ) {
    this.database = openDatabase(path, access);
  }

  close(): void {
    this.database.close();
  }

  /** Stores all that `work` writes, or none of it. */
  commit<Result>(work: () => Result): Result {
    return this.guarded(() => this.database.transaction(work).immediate());
  }

  /** Makes all that has been committed safe from a power cut. */
  flush(): void {
    this.guarded(() => this.database.pragma("wal_checkpoint(FULL)"));
  }

  protected select<Row>(sql: string, ...values: (number | string | Buffer)[]): Row[] {
    return this.guarded(() => this.statement(sql).all(values) as Row[]);
  }

  protected statement(sql: string): Database.Statement {
    const statement = this.statements.get(sql) ?? this.database.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }

  protected guarded<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw explainDatabaseError(this.path, error);
      throw new InputError(`The database ${this.path} is damaged: a column that should hold JSON does not.`);
    }
  }
}
