import { rmSync } from "node:fs";
import Database from "better-sqlite3";
import { explainDatabaseError } from "./database.js";

/** Gives the lock up. */
export type Release = () => void;

/** Takes a file as a lock, or returns null if it is held. It is SQLite's, since the system lets go of that when a process is killed. */
export function tryLock(path: string): Release | null {
  let lock: Database.Database | undefined;
  try {
    lock = new Database(path, { timeout: 0 });
    lock.pragma("journal_mode = MEMORY");
    lock.exec("BEGIN EXCLUSIVE");
  } catch (error) {
    lock?.close();
    if (error instanceof Database.SqliteError && error.code === "SQLITE_BUSY") return null;
    throw explainDatabaseError(path, error);
  }
  return (): void => {
    lock.close();
    rmSync(path, { force: true });
  };
}
