import { resolve } from "node:path";

/** A file as the first release reads or writes it. These never change: a new version of a format adds a folder. */
export function fixture(name: string): string {
  return resolve("test/formats/version-1", name);
}
