/** The models that a player owns: lines such as "40 Halberdiers" or "Halberdiers: 40", or a list that holds them all. */
import { InputError } from "../../../core/input-error.js";
import type { ContentFiles } from "../../files.js";
import { quote } from "../../names.js";
import { Place } from "../../place.js";
import { loadAnyList } from "../../rosters/load-any-list.js";
import { MAX_ROSTER_BYTES, openRoster } from "../../rosters/roster-file.js";
import { type Army, findUnit, unitNamed } from "../armies.js";
import type { Pack } from "../pack.js";
import { withAttached } from "../unit-words.js";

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

function readLine(line: string, army: Army, pack: Pack, place: Place): [id: string, models: number][] {
  const [, key, value = ""] = /^"?(army|format)"?\s*:\s*"?(.*?)"?$/i.exec(line) ?? [];
  if (key?.toLowerCase() === "format" && value !== String(FORMAT))
    throw place.error(`this Sandtable reads format ${FORMAT} of a collection, not ${quote(value)}.`);
  if (key?.toLowerCase() === "army" && pack.armies.named(value, place).id !== army.id)
    throw place.error(`these are models of ${quote(value)}, and the list is of ${army.name}.`);
  if (key !== undefined) return [];
  const { name = line, count } = (COUNT_FIRST.exec(line) ?? NAME_FIRST.exec(line))?.groups ?? {};
  const written = name.replace(/^["']|["']$/g, "").replace(`${army.id}/`, "");
  const worded = count === undefined ? /^(.+?)\s*[:,;=\t]\s*(.*)$/.exec(written) : null;
  if (worded !== null && findUnit(army, written) === undefined && findUnit(army, worded[1]) !== undefined)
    throw place.error(`the number of ${worded[1]} must be a whole number, not ${quote(worded[2])}.`);
  const { id, data } = unitNamed(army, written, place);
  if (count === undefined && data.minModels > 1)
    throw place.error(`say how many ${data.name} there are, as in "${data.minModels} ${data.name}".`);
  return [[`${army.id}/${id}`, Number(count ?? 1)]];
}

/** A unit that is named twice has both numbers of models. */
export function loadCollection(path: string, army: Army, pack: Pack, files: ContentFiles): Map<string, number> {
  const bytes = files.read(path, MAX_ROSTER_BYTES);
  const { format, text } = openRoster(path, bytes);
  const fromList = (): [string, number][] => {
    const { list } = loadAnyList(path, pack, { ...files, read: () => bytes });
    if (list.army !== army.id)
      throw new InputError(`${path}: these are models of ${list.armyName}, and the list is of ${army.name}.`);
    return list.units.flatMap(withAttached).map(({ id, models }) => [id, models]);
  };
  const fromLines = (): [string, number][] =>
    text.split("\n").flatMap((line, index) => {
      const pairs = line.trimStart().startsWith("{") ? line.split(/(?<=\d"?),/) : [line];
      const place = new Place(path, () => index + 1);
      return pairs
        .map(bare)
        .filter((pair) => /[\p{L}\p{N}]/u.test(pair) && !HEADING.test(pair))
        .flatMap((pair) => readLine(pair, army, pack, place));
    });
  const isList = format === "battlescribe" || /(^|[{,])\s*"?units"?\s*:/m.test(text);
  const owned = new Map<string, number>();
  for (const [id, models] of isList ? fromList() : fromLines()) owned.set(id, (owned.get(id) ?? 0) + models);
  if (owned.size === 0)
    throw new InputError(`${path}: it names no models. Write a line for each unit, as in "40 Halberdiers".`);
  return owned;
}
