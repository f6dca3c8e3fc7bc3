/** Opens a Warmaster list in any format. */
import { InputError } from "../../core/input-error.js";
import { type ContentFiles, isShipped, stemOf } from "../files.js";
import { Place } from "../place.js";
import { MAX_ROSTER_BYTES, openRoster } from "../rosters/roster-file.js";
import type { ListReview, OpenList } from "../rulebook.js";
import { validate } from "../validate.js";
import { readYaml } from "../yaml-file.js";
import { type Army, keyIn } from "./army.js";
import { checkDeployable } from "./battle.js";
import { breakPointOf, listProblems } from "./limits.js";
import { listOf, resolveList, resolveUnit, spreadOut } from "./list.js";
import { GAME, type Pack } from "./pack.js";
import type { ArmyList, WarmasterContent } from "./resolved.js";
import { type Entry, type ListFile, listSchema } from "./schemas.js";
import { TRAITS } from "./traits.js";
import { readTypedList } from "./typed-list.js";

export interface ReadList extends OpenList<WarmasterContent> {
  readonly army: Army;
  readonly entries: readonly Entry[];
}

function reviewOf(read: ArmyList, army: Army, pack: Pack, limit = read.pointsLimit): ListReview<ArmyList> {
  const problems = listProblems(read.units, army, limit);
  const { units } = read;
  const troops = units.filter(({ countsForBreak }) => countsForBreak).length;
  return {
    ...{ list: { ...read, pointsLimit: limit, problems }, limit, problems, cautions: [], tallies: {}, names: [] },
    units: units.map(({ type }) => ({
      category: type,
      heading: type[0].toUpperCase() + type.slice(1),
      general: false,
      guests: [],
    })),
    counted: "Stands",
    summary: `${troops} units, with a break point of ${breakPointOf(units, pack.rules["victory.breakShare"])}`,
  };
}

function remindersOf({ units, spells }: ArmyList, army: Army, pack: Pack): Record<string, string> {
  const ofRule = (name: string): string => {
    const rule = army.rules[keyIn(army.rules, name) ?? ""];
    return rule === undefined ? "Not simulated." : (rule.note ?? rule.traits.map((trait) => TRAITS[trait]).join(" "));
  };
  return Object.fromEntries([
    ...units.flatMap(({ special }) => special.map((name) => [name, ofRule(name)])),
    ...units.flatMap(({ item }) => (item === null ? [] : [[item, TRAITS[pack.items[item].trait]]])),
    ...spells.map(({ name, castOn, range, note = "" }) => [
      name,
      `${castOn}+${range > 0 ? `, ${range} cm` : ""}. ${note}`,
    ]),
  ]);
}

function opened(list: ArmyList, army: Army, pack: Pack, place: Place, entries: readonly Entry[]): ReadList {
  // Under the book's own names, and with each item among the items, as a list editor wants them.
  const units = list.units.map(({ id, inPlaceOf, upgrades, item }, index): Entry => {
    const { name } = entries[index];
    return {
      unit: (inPlaceOf ?? id).slice(army.id.length + 1),
      ...(name && { name }),
      options: upgrades,
      ...(item && { items: [item] }),
    };
  });
  return {
    ...{ list, army, entries: units, format: "native", stated: { total: null, units: [] }, notes: [] },
    native: { game: GAME, name: list.name, army: army.reference, points: list.pointsLimit, units },
    review: (points) => reviewOf(list, army, pack, points),
    checkDeployable: (battle) => checkDeployable(list, battle, place),
    reminders: () => remindersOf(list, army, pack),
  };
}

function openFile(file: ListFile, name: string, pack: Pack, place: Place): ReadList {
  const { list, army } = resolveList(file, name, pack, place);
  return opened(
    list,
    army,
    pack,
    place,
    spreadOut(file, place).map(({ entry }) => entry),
  );
}

export function openInlineList(fields: unknown, pack: Pack, place: Place): ReadList {
  const file = validate(listSchema, fields, place);
  return openFile(file, stemOf(file.army), pack, place);
}

function openText(path: string, text: string, pack: Pack): ReadList {
  const { army, entries, prices, label, size, total, breakPoint, notes } = readTypedList(path, text, pack);
  const place = new Place(path);
  const units = entries.map(({ entry, place: at }) => resolveUnit(entry, army, pack, at));
  const list = listOf(label ?? (stemOf(path).replace(/\.\w+$/, "") || "list"), units, size, army, pack, place);
  for (const { line, entries: own } of prices) {
    const cost = own.reduce((sum, index) => sum + units[index].points, 0);
    if (line.points !== null && line.points !== cost && line.points * own.length !== cost)
      notes.push(
        line.place.describe(`the cost of ${line.count} ${line.name} is ${cost} points, not the ${line.points} stated.`),
      );
  }
  if (total !== null && total !== list.points)
    notes.push(place.describe(`the list costs ${list.points} points, not the ${total} stated.`));
  const breaks = breakPointOf(units, pack.rules["victory.breakShare"]);
  if (breakPoint !== undefined && breakPoint !== breaks)
    notes.push(place.describe(`the break point is ${breaks}, not the ${breakPoint} stated.`));
  const read = opened(
    list,
    army,
    pack,
    place,
    entries.map(({ entry }) => entry),
  );
  return { ...read, format: "text", stated: { total, units: [] }, notes };
}

export function openList(path: string, pack: Pack, files: ContentFiles): ReadList {
  if (isShipped("list", path, files) && !files.shipped("list", GAME).includes(path))
    throw new InputError(
      `${path} is not a Warmaster list. The shipped ones are ${files
        .shipped("list", GAME)
        .map((each) => `${GAME}:${stemOf(each)}`)
        .join(", ")}.`,
    );
  // A pipe can be read only once.
  const bytes = files.read(path, MAX_ROSTER_BYTES);
  const { format, text } = openRoster(path, bytes);
  if (format === "battlescribe")
    throw new InputError(
      `${path}: BattleScribe rosters are not read for Warmaster. Type the units, as in "5x Halberdiers".`,
    );
  if (format === "text") return openText(path, text, pack);
  const { value, place } = readYaml(path, "list", listSchema, { ...files, read: () => bytes }, GAME);
  return openFile(value, stemOf(path), pack, place);
}
