/** The models that a player owns: lines such as "40 Halberdiers" or "Halberdiers: 40", or a list that holds them all. */
import { InputError } from "../core/input-error.js";
import type { ContentFiles } from "./files.js";
import type { ArmyName } from "./market.js";
import { quote } from "./names.js";
import { Place } from "./place.js";
import { MAX_ROSTER_BYTES, openRoster } from "./rosters/roster-file.js";

/** What the reader needs of one army's book. */
export interface Shelf {
  readonly army: ArmyName;
  idOfArmy(name: string, place: Place): string;
  has(unit: string): boolean;
  /** `least` is the fewest that it is bought in. */
  unit(name: string, place: Place): { id: string; name: string; least: number };
  list(path: string, files: ContentFiles): { army: string; armyName: string; units: { id: string; models: number }[] };
}

const FORMAT = 1;
const NAME_FIRST = /^(?<name>.+?)(\s*[:,;=\t]\s*|\s+)(?:[x×]\s*)?"?(?<count>\d+)"?$/i;
const COUNT_FIRST = /^"?(?<count>\d+)"?(\s*[x×]\s+|\s*[×:,;\t]\s*|\s+)(?<name>.+)$/i;
const HEADING = /^"?(units?|names?|count|models?|number|qty|quantity)"?\s*[,;\t]\s*"?[a-z ]+"?$|^sep=.?$|^```/i;

/** Without its comment, its bullet, and what JSON and spreadsheets put around a pair. */
function bare(line: string): string {
  return line
    .replace(/[\u00a0\u202f]/g, " ")
    .replace(/[\u200b\ufeff]/g, "")
    .replace(/(^|\s)#.*$/, "")
    .replace(/^[\s{]*([-*•]\s+)?|[\s},;]*$/g, "");
}

function readLine(line: string, shelf: Shelf, place: Place): [id: string, models: number][] {
  const { army } = shelf;
  const [, key, value = ""] = /^"?(army|format)"?\s*:\s*"?(.*?)"?$/i.exec(line) ?? [];
  if (key?.toLowerCase() === "format" && value !== String(FORMAT))
    throw place.error(`this Sandtable reads format ${FORMAT} of a collection, not ${quote(value)}.`);
  if (key?.toLowerCase() === "army" && shelf.idOfArmy(value, place) !== army.id)
    throw place.error(`these are models of ${quote(value)}, and the list is of ${army.name}.`);
  if (key !== undefined) return [];
  const { name = line, count } = (COUNT_FIRST.exec(line) ?? NAME_FIRST.exec(line))?.groups ?? {};
  const written = name.replace(/^["']|["']$/g, "").replace(`${army.id}/`, "");
  const worded = count === undefined ? /^(.+?)\s*[:,;=\t]\s*(.*)$/.exec(written) : null;
  if (worded !== null && !shelf.has(written) && shelf.has(worded[1]))
    throw place.error(`the number of ${worded[1]} must be a whole number, not ${quote(worded[2])}.`);
  const unit = shelf.unit(written, place);
  if (count === undefined && unit.least > 1)
    throw place.error(`say how many ${unit.name} there are, as in "${unit.least} ${unit.name}".`);
  return [[`${army.id}/${unit.id}`, Number(count ?? 1)]];
}

/** A unit that is named twice has both numbers of models. */
export function loadCollection(given: string, files: ContentFiles, shelf: Shelf): Map<string, number> {
  const { army } = shelf;
  const path = files.resolve(given);
  if (!files.exists(path)) throw new InputError(`the collection file ${path} does not exist.`);
  const bytes = files.read(path, MAX_ROSTER_BYTES);
  const { format, text } = openRoster(path, bytes);
  const fromList = (): [string, number][] => {
    const list = shelf.list(path, { ...files, read: () => bytes });
    if (list.army !== army.id)
      throw new InputError(`${path}: these are models of ${list.armyName}, and the list is of ${army.name}.`);
    return list.units.map(({ id, models }) => [id, models]);
  };
  const fromLines = (): [string, number][] =>
    text.split("\n").flatMap((line, index) => {
      const pairs = line.trimStart().startsWith("{") ? line.split(/(?<=\d"?),/) : [line];
      const place = new Place(path, () => index + 1);
      return pairs
        .map(bare)
        .filter((pair) => /[\p{L}\p{N}]/u.test(pair) && !HEADING.test(pair))
        .flatMap((pair) => readLine(pair, shelf, place));
    });
  const isList = format === "battlescribe" || /(^|[{,])\s*"?units"?\s*:/m.test(text);
  const owned = new Map<string, number>();
  for (const [id, models] of isList ? fromList() : fromLines()) owned.set(id, (owned.get(id) ?? 0) + models);
  if (owned.size === 0)
    throw new InputError(`${path}: it names no models. Write a line for each unit, as in "40 Halberdiers".`);
  return owned;
}
