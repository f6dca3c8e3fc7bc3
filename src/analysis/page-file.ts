import { randomBytes } from "node:crypto";
import {
  closeSync,
  existsSync,
  openSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { getSystemErrorMap } from "node:util";
import { InputError } from "../core/input-error.js";
import { messageOf } from "../harness/error-message.js";
import { checkWritable } from "../harness/output-file.js";

const SQLITE_HEADER = "SQLite format 3\0";

/** A database, and the files that SQLite keeps beside it. */
const DATABASE_SUFFIXES = ["", "-wal", "-shm", "-journal"];

/** The path with its links followed, as far as it exists. */
function truePath(path: string): string {
  if (existsSync(path)) return realpathSync(path);
  return existsSync(dirname(path)) ? join(realpathSync(dirname(path)), basename(path)) : resolve(path);
}

function holdsDatabase(path: string): boolean {
  if (!existsSync(path)) return false;
  const header = Buffer.alloc(SQLITE_HEADER.length);
  const file = openSync(path, "r");
  try {
    readSync(file, header);
  } finally {
    closeSync(file);
  }
  return header.toString("latin1") === SQLITE_HEADER;
}

/** The system's own words, without the name of a draft that the user never asked for. */
function causeOf(error: unknown): string {
  const { errno = 0 } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? messageOf(error);
}

function refusal(out: string, what: string, cause: string): InputError {
  return new InputError(`Cannot write ${what} to ${out}: ${cause}.`);
}

function obstacle(out: string, database: string): string | null {
  if (existsSync(out) && !statSync(out).isFile()) return "that is not an ordinary file";
  const ours = DATABASE_SUFFIXES.some((suffix) => truePath(out) === truePath(database) + suffix);
  return ours || holdsDatabase(out) ? "that would overwrite a database. Name another file, such as report.html" : null;
}

/** Fails now, and writes nothing, if a page could not go to `out`. The database need not exist yet. */
export function checkPagePath(out: string, database: string, what = "the page"): void {
  checkWritable(out, what);
  let cause: string | null;
  try {
    cause = obstacle(out, database);
  } catch (error) {
    cause = causeOf(error);
  }
  if (cause !== null) throw refusal(out, what, cause);
}

/** Whatever goes wrong, `out` holds either the whole page or what it held before. */
export function writePage(out: string, text: string, what = "the page"): void {
  const target = truePath(out);
  const draft = join(dirname(target), `.sandtable-${randomBytes(6).toString("hex")}.tmp`);
  try {
    writeFileSync(draft, text);
    renameSync(draft, target);
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    throw refusal(out, what, causeOf(error));
  }
}
