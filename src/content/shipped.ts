/** The shipped battles and lists that go with a pack. */
import { type ContentFiles, stemOf } from "./files.js";

interface Pack {
  readonly folders: readonly string[];
}

/** Those of the latest pack in its stack that has any of its own. */
export function shippedFor(kind: "battle" | "list", pack: Pack, files: ContentFiles): string[] {
  const folder = pack.folders.find((each) => files.shipped(kind, each).length > 0);
  return files.shipped(kind, folder);
}

/** The path of an army's full-sized list. */
export function shippedListOf(army: string, pack: Pack, files: ContentFiles): string | undefined {
  return shippedFor("list", pack, files).find((path) => stemOf(path).replace(/-\d+$/, "") === army);
}
