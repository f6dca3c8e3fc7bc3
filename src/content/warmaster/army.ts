/** One army's book: its units, upgrades, rules and spells. */
import { type ContentFiles, stemOf } from "../files.js";
import { nameKey, sameName, unknownName } from "../names.js";
import type { Place } from "../place.js";
import { readYaml } from "../yaml-file.js";
import { type ArmyFile, armySchema, CHARACTER_TYPES, type PackFile, type Rule, type UnitData } from "./schemas.js";

export interface Army extends Omit<ArmyFile, "specialRules"> {
  readonly id: string;
  /** How a list names it. */
  readonly reference: string;
  readonly path: string;
  /** The rulebook's, then its own, then those of later packs. */
  readonly rules: Record<string, Rule>;
  /** What a pack charges one unit for an upgrade, by "unit/upgrade". */
  readonly prices: Record<string, number>;
}

export function keyIn(section: Readonly<Record<string, unknown>>, name: string): string | undefined {
  return Object.keys(section).find((key) => sameName(key, name));
}

export function findIn<T>(section: Readonly<Record<string, T>>, name: string, what: string, place: Place): [string, T] {
  const key = keyIn(section, name);
  if (key === undefined) throw place.error(unknownName(what, name, Object.keys(section)));
  return [key, section[key]];
}

export function isCharacter({ type }: Pick<UnitData, "type">): boolean {
  return (CHARACTER_TYPES as readonly string[]).includes(type);
}

/** By its id or its name, with or without the army's. */
export function findUnit({ id, name: armyName, units }: Army, written: string): string | undefined {
  const key = nameKey(written.replace(/^.*\//, "").replace(/\b(hero)es\b/i, "$1"));
  const spellings = (unit: string): string[] =>
    [unit, units[unit].name, units[unit].name.replace(/\(.*\)/, "")].flatMap((each) => [
      each,
      `${id} ${each}`,
      `${armyName} ${each}`,
    ]);
  const ids = Object.keys(units);
  return (
    ids.find((unit) => nameKey(unit) === key) ??
    ids.find((unit) => spellings(unit).some((each) => nameKey(each) === key))
  );
}

export function unitNamed(army: Army, written: string, place: Place): string {
  const found = findUnit(army, written);
  if (found !== undefined) return found;
  const names = Object.values(army.units).map(({ name }) => name);
  throw place.error(unknownName(`${army.name} unit`, written, names));
}

function checkRules(army: Army, names: readonly string[] | undefined, place: Place): void {
  for (const name of names ?? [])
    if (!army.unsimulated.some((each) => sameName(each, name))) findIn(army.rules, name, "special rule", place);
}

export function loadArmy(
  path: string,
  reference: string,
  common: Readonly<Record<string, Rule>>,
  amended: Readonly<Record<string, Rule>>,
  files: ContentFiles,
): Army {
  const { value, place } = readYaml(path, "army", armySchema, files, "warmaster");
  const { specialRules, ...book } = value;
  const rules = { ...common, ...specialRules, ...amended };
  const army: Army = { ...book, id: stemOf(path), reference, path, rules, prices: {} };
  checkRules(army, army.special, place.at("special"));
  for (const [id, unit] of Object.entries(army.units)) {
    const at = place.at("units", id);
    checkRules(army, unit.special, at.at("special"));
    for (const name of unit.upgrades ?? []) findIn(army.upgrades, name, "upgrade", at.at("upgrades"));
    for (const name of [...(unit.requires ?? []), ...(unit.sharesMaxWith ?? [])]) unitNamed(army, name, at);
    if (unit[isCharacter(unit) ? "command" : "hits"] === undefined)
      throw at.error(isCharacter(unit) ? "a character needs a command." : "a unit needs hits.");
  }
  for (const [name, upgrade] of Object.entries(army.upgrades)) {
    checkRules(army, upgrade.special, place.at("upgrades", name, "special"));
    if (upgrade.kind === "swap") unitNamed(army, upgrade.becomes ?? name, place.at("upgrades", name));
  }
  for (const [name, { effect, unit }] of Object.entries(army.spells))
    if (effect === "raise") unitNamed(army, unit ?? "", place.at("spells", name, "unit"));
  return army;
}

export function patchUnit(army: Army, written: string, patch: PackFile["units"][string], place: Place): void {
  const { from, profile, options, grant, remove, ...fields } = patch;
  if (from !== undefined && findUnit(army, written) !== undefined)
    throw place.at("from").error(`${army.name} already has a unit called ${written}.`);
  const source = army.units[unitNamed(army, from ?? written, from === undefined ? place : place.at("from"))];
  const id = from === undefined ? unitNamed(army, written, place) : written;
  checkRules(army, grant, place.at("grant"));
  const had = Object.fromEntries((source.special ?? []).map((name) => [name, name]));
  const removed = remove.map((name) => findIn(had, name, `special rule of ${source.name}`, place.at("remove"))[0]);
  const special = [...Object.keys(had).filter((name) => !removed.includes(name)), ...grant];
  // A copy is a choice of its own, which no army has to take.
  const fresh = from === undefined ? {} : { name: written, min: undefined };
  army.units[id] = { ...source, ...fresh, ...fields, ...profile, special };
  const offered = Object.fromEntries((source.upgrades ?? []).map((name) => [name, name]));
  for (const [name, points] of Object.entries(options))
    army.prices[`${id}/${findIn(offered, name, `upgrade of ${source.name}`, place.at("options", name))[0]}`] = points;
}
