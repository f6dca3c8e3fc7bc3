import { createHash } from "node:crypto";
import { closeSync, existsSync, openSync, readdirSync, readFileSync, readSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { InputError } from "../core/input-error.js";
import { type ContentFiles, type ContentKind, MAX_FILE_BYTES } from "./files.js";

const FOLDERS: Record<ContentKind, string> = {
  scenario: ".",
  pack: "packs",
  army: "armies",
  list: "lists",
  battle: "battles",
};

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "this is a directory, and a file is needed",
  EACCES: "permission to read it was denied",
};

/** This module runs from src/ under test and from dist/src/ once built, so its depth in the package varies. */
export function packageRoot(): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, "package.json")) && dirname(folder) !== folder) folder = dirname(folder);
  return folder;
}

/** Where the build keeps a shipped file as JSON. The text names it, so an edited file finds none. */
export function parsedPath(text: string): string {
  return join(packageRoot(), "dist", "parsed", `${createHash("sha256").update(text).digest("hex")}.json`);
}

/** Reads in pieces, because a pipe has no size to check first. */
function readUpTo(path: string, limit: number): Uint8Array {
  const bytes = new Uint8Array(limit);
  const descriptor = openSync(path, "r");
  try {
    let length = 0;
    while (length < limit) {
      const count = readSync(descriptor, bytes, length, limit - length, null);
      if (count === 0) break;
      length += count;
    }
    return bytes.subarray(0, length);
  } finally {
    closeSync(descriptor);
  }
}

export const nodeFiles: ContentFiles = {
  shipped(kind: ContentKind, pack = ""): string[] {
    const folder = join(packageRoot(), "scenarios", FOLDERS[kind], pack);
    if (!existsSync(folder)) return [];
    const names = readdirSync(folder).filter((name) => name.endsWith(".yaml"));
    return names.sort().map((name) => join(folder, name));
  },

  resolve(path: string, from?: string): string {
    // A file written on Windows separates folders with backslashes.
    return from === undefined ? resolve(path) : resolve(dirname(from), path.replaceAll("\\", "/"));
  },

  exists: existsSync,

  isFile: (path) => existsSync(path) && statSync(path).isFile(),

  parsed(text: string): Record<string, unknown> | undefined {
    const path = parsedPath(text);
    return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : undefined;
  },

  read(path: string, limit = MAX_FILE_BYTES): Uint8Array {
    try {
      return readUpTo(path, limit + 1);
    } catch (error) {
      const { code = "", message } = error as NodeJS.ErrnoException;
      throw new InputError(`${path}: ${CAUSES[code] ?? message}.`);
    }
  },
};
