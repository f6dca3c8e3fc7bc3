/** The lists that a comparison is played across. */
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { nodeFiles } from "../../content/node-files.js";
import { Place } from "../../content/place.js";
import type { Rulebook } from "../../content/rulebook.js";
import { shippedListOf } from "../../content/shipped.js";
import { InputError } from "../../core/input-error.js";

const LIST_FILE = /\.(ya?ml|json|txt|[ct]sv|rosz?)$/i;

/** The lists in a folder, by name. `skip` is told of anything else there that is not hidden. */
export function listsInFolder(folder: string, skip: (name: string) => void): string[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw new InputError(`${folder} is not a folder.`);
  const lists: string[] = [];
  for (const name of readdirSync(folder).sort()) {
    const path = nodeFiles.resolve(join(folder, name));
    if (name.startsWith(".")) continue;
    if (LIST_FILE.test(name) && statSync(path, { throwIfNoEntry: false })?.isFile()) lists.push(path);
    else skip(name);
  }
  return lists;
}

/** A full-sized shipped list for each of these armies, or for all that have one. A pack's own lists come first. */
export function shippedLists(pack: Rulebook, armies: readonly string[]): string[] {
  const listOf = (id: string): string | undefined => shippedListOf(id, pack, nodeFiles);
  if (armies.length === 0) return pack.armyIds().flatMap((id) => listOf(id) ?? []);
  const lists = armies.map((army) => {
    const { id, name } = pack.army(army, new Place("--armies"));
    const list = listOf(id);
    if (list === undefined)
      throw new InputError(`--armies: no list is shipped for ${name}. Use --field with your own.`);
    return list;
  });
  return [...new Set(lists)];
}
