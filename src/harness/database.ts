/** Opens the SQLite file, checks that it is ours, and words what can go wrong with it. */
import { accessSync, chmodSync, constants, existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import Database from "better-sqlite3";
import { InputError } from "../core/input-error.js";
import { checkWritable } from "./output-file.js";
import { APPLICATION_ID, SCHEMA, SCHEMA_VERSION } from "./schema.js";

export type Access = "read" | "write";

const LOCK_WAIT_MS = 5000;
/** A game's row is about 2 KB, which would leave much of each default 4 KB page empty. */
const PAGE_BYTES = 16384;
/** Games are appended and read in order, so a large cache buys nothing. */
const CACHE_KIB = 4096;

const CAUSES: readonly (readonly [code: string, cause: string])[] = [
  ["SQLITE_NOTADB", "is not a SQLite database. Name another file with --db."],
  ["SQLITE_CORRUPT", "is damaged. Restore a copy, or name another file with --db."],
  ["SQLITE_BUSY", "is locked by another program. Close that program, or name another file with --db."],
  ["SQLITE_READONLY", "is read-only, or in a read-only folder. Copy it to a folder that you can write to."],
  ["SQLITE_CANTOPEN", "cannot be opened. Check that you may read it and write to its folder."],
  ["SQLITE_FULL", "cannot grow, because the disk is full."],
  ["SQLITE_IOERR", "cannot be read or written. Check that its disk is attached and has room."],
];

/** Turns SQLite's complaint about the file into an `InputError`. Any other error is returned as it is. */
export function explainDatabaseError(path: string, error: unknown): unknown {
  if (!(error instanceof Database.SqliteError)) return error;
  const cause = CAUSES.find(([code]) => error.code.startsWith(code))?.[1];
  return new InputError(`The database ${path} ${cause ?? `cannot be used: ${error.message}.`}`);
}

/** Only "write" creates the file. */
export function openDatabase(path: string, access: Access): Database.Database {
  if (access === "write") checkWritable(path, "the database");
  else checkReadable(path);
  if (access === "write") unprotectCompanions(path);
  let database: Database.Database | undefined;
  try {
    // Readers connect for writing too, since only such a connection removes the WAL files when it closes.
    database = new Database(resolve(path), { fileMustExist: access === "read", timeout: LOCK_WAIT_MS });
    const blank = isBlank(database, path);
    database.pragma(`cache_size = -${CACHE_KIB}`);
    if (access === "write") prepareToWrite(database, path, blank);
    else if (blank) throw new InputError(`The database ${path} is empty: no run has been logged to it.`);
    else database.pragma("query_only = ON");
    return database;
  } catch (error) {
    database?.close();
    throw explainDatabaseError(path, error);
  }
}

/** Reading a read-only database leaves read-only files beside it, which would stop writing once the database allows it. */
function unprotectCompanions(path: string): void {
  for (const companion of [`${path}-shm`, `${path}-wal`]) {
    const mode = statSync(companion, { throwIfNoEntry: false })?.mode;
    if (mode === undefined || mode & constants.S_IWUSR) continue;
    try {
      chmodSync(companion, mode | constants.S_IWUSR);
    } catch {
      throw new InputError(`The database ${path} cannot be written while ${companion} is read-only.`);
    }
  }
}

function checkReadable(path: string): void {
  if (!existsSync(path)) {
    throw new InputError(
      `There is no database ${path}. Play some games with "sandtable selfplay", or name one with --db.`,
    );
  }
  if (statSync(path).isDirectory()) throw new InputError(`The database ${path} is a folder, not a file.`);
  try {
    accessSync(path, constants.R_OK);
  } catch {
    throw new InputError(`You do not have permission to read the database ${path}.`);
  }
}

/** True for a database with nothing in it, false for one of ours, and an `InputError` for any other. */
function isBlank(database: Database.Database, path: string): boolean {
  const header = database.prepare(
    "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version",
  );
  const [application, version, objects] = header.raw().get() as [number, number, number];
  if (application === 0 && version === 0 && objects === 0) return true;
  if (application !== APPLICATION_ID) {
    throw new InputError(`The database ${path} belongs to another program. Name another file with --db.`);
  }
  if (version > SCHEMA_VERSION) {
    throw new InputError(
      `The database ${path} has schema version ${version}, and this Sandtable reads up to ${SCHEMA_VERSION}. ` +
        "Upgrade Sandtable, or name another file with --db.",
    );
  }
  return false;
}

function prepareToWrite(database: Database.Database, path: string, blank: boolean): void {
  if (blank) database.pragma(`page_size = ${PAGE_BYTES}`);
  database.pragma("journal_mode = WAL");
  // Under WAL this can lose the last commits to a power cut, but cannot damage the file.
  database.pragma("synchronous = NORMAL");
  if (!blank) return;
  const create = database.transaction((): void => {
    // Another command may have created the tables while this one waited for the lock.
    if (!isBlank(database, path)) return;
    database.exec(SCHEMA);
    database.pragma(`application_id = ${APPLICATION_ID}`);
    database.pragma(`user_version = ${SCHEMA_VERSION}`);
  });
  create.immediate();
}
