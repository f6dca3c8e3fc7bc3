import { z } from "zod";
import { nameField, textField, wholeField } from "../fields.js";
import { type ContentFiles, stemOf } from "../files.js";
import { reviewList } from "../list-rules/review.js";
import type { Place } from "../place.js";
import { readYaml } from "../yaml-file.js";
import type { Army } from "./armies.js";
import { crown, listEntryField, resolveEntry } from "./list-entry.js";
import { fittestGeneral } from "./list-problems.js";
import type { Pack } from "./pack.js";
import { roundPoints } from "./price.js";
import type { ArmyList, ListUnit } from "./resolved.js";
import { withAttached } from "./unit-words.js";

export const MAX_ENTRIES = 150;

export const listSchema = z.strictObject({
  name: nameField.optional(),
  army: textField,
  points: wholeField(1, 100_000).optional(),
  units: z.array(listEntryField).min(1).max(MAX_ENTRIES),
});

export interface LoadedList {
  list: ArmyList;
  /** Of its `units`. */
  place: Place;
  army: Army;
}

/** The second unit of Trolls becomes "Trolls 2". */
function numberNamesakes(units: ListUnit[]): void {
  const written = new Set(units.map(({ name }) => name));
  const used = new Set<string>();
  for (const unit of units) {
    const { name } = unit;
    for (let number = 2; used.has(unit.name) || (unit.name !== name && written.has(unit.name)); number++) {
      unit.name = `${name} ${number}`;
    }
    used.add(unit.name);
  }
}

function appointGeneral({ units, selection }: ArmyList, willing: ListUnit[], place: Place): void {
  const [first, second] = units.filter(({ general }) => general);
  if (second !== undefined) {
    throw place.at(units.indexOf(second), "general").error(`${first.name} is the general already.`);
  }
  const general = first ?? fittestGeneral(willing, selection?.general);
  if (general !== undefined) crown(general);
}

type ListFile = z.infer<typeof listSchema>;

/** As resolveList, for an army that is at hand. */
export function resolveArmyList(value: ListFile, army: Army, name: string, pack: Pack, place: Place): ArmyList {
  const units: ListUnit[] = [];
  for (const [index, entry] of value.units.entries())
    units.push(resolveEntry(entry, army, pack, place.at(index), units));
  numberNamesakes([...units, ...units.flatMap((unit) => withAttached(unit).slice(1))]);
  const points = roundPoints(units.reduce((sum, unit) => sum + unit.points, 0));
  const { selection } = army.file.value;
  const list = {
    name,
    army: army.id,
    armyName: army.name,
    points,
    selection,
    units,
  };
  const willing = units.filter((_, index) => value.units[index].general !== false);
  appointGeneral(list, willing, place);
  return reviewList(list, army, pack, { stated: value.points }).list;
}

export function resolveList(value: ListFile, place: Place, fallbackName: string, pack: Pack): LoadedList {
  const army = pack.armies.named(value.army, place.at("army"));
  const list = resolveArmyList(value, army, value.name ?? fallbackName, pack, place.at("units"));
  return { list, place: place.at("units"), army };
}

export function loadList(path: string, pack: Pack, files: ContentFiles): LoadedList {
  const { value, place } = readYaml(path, "list", listSchema, files);
  return resolveList(value, place, stemOf(path), pack);
}
