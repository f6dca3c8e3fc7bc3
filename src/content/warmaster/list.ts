/** Turns a list's entries into priced units. */
import { sameName, series, unknownName } from "../names.js";
import type { Place } from "../place.js";
import { type Army, isCharacter, keyIn, unitNamed } from "./army.js";
import { listProblems } from "./limits.js";
import type { Pack } from "./pack.js";
import type { ArmyList, ListUnit, Spell } from "./resolved.js";
import { type Entry, type Item, type ListFile, MOST_ENTRIES, type UnitData } from "./schemas.js";

/** A list a little short of a round size is taken to be for that size. */
export const SIZE_STEP = 250;

function mayBear({ type }: UnitData, { bearer }: Item): boolean {
  const isRanked = type === "infantry" || type === "cavalry" || type === "chariot";
  if (bearer === "unit") return isRanked;
  return bearer === "any" ? isRanked || isCharacter({ type }) : type === bearer;
}

/** The upgrades that a unit may take once it has these. */
export function upgradesOpenTo(army: Army, unit: string, taken: readonly string[]): string[] {
  const opened = taken.flatMap((name) => army.upgrades[name].opens ?? []);
  return [...(army.units[unit].upgrades ?? []), ...opened].flatMap((name) => keyIn(army.upgrades, name) ?? []);
}

export function itemsOpenTo(army: Army, pack: Pack, unit: string, taken: readonly string[]): string[] {
  const data = army.units[unit];
  const named = [...(data.items || []), ...taken.flatMap((name) => army.upgrades[name].opens ?? [])];
  return Object.keys(pack.items).filter(
    (name) => (data.items !== false && mayBear(data, pack.items[name])) || named.some((each) => sameName(each, name)),
  );
}

export function upgradePrice(army: Army, unit: string, upgrade: string): number {
  return army.prices[`${unit}/${upgrade}`] ?? army.upgrades[upgrade].points;
}

export function itemPrice({ points, byArmour, byHits }: Item, { armour = 0, hits = 0 }: Partial<UnitData>): number {
  return byArmour?.[armour] ?? byHits?.[hits] ?? points;
}

/** Sorts what an entry asks for into upgrades and one item, under the book's own names. */
function choicesOf(entry: Entry, unit: string, army: Army, pack: Pack, place: Place): [string[], string | null] {
  const { name } = army.units[unit];
  const spelt = (names: readonly string[], wanted: string): string | undefined =>
    names.find((each) => [wanted, `the ${wanted}`].some((one) => sameName(each, one) || sameName(`the ${each}`, one)));
  const asked = [...entry.options, ...(entry.items ?? [])];
  const direct = asked.flatMap((wanted) => spelt(upgradesOpenTo(army, unit, []), wanted) ?? []);
  const [open, items] = [upgradesOpenTo(army, unit, direct), itemsOpenTo(army, pack, unit, direct)];
  const chosen = asked.map((wanted) => {
    const found = spelt([...open, ...items], wanted);
    if (found !== undefined) return found;
    const known = spelt([...Object.keys(army.upgrades), ...Object.keys(pack.items)], wanted);
    throw place.error(
      known ? `${name} cannot take ${known}.` : unknownName(`option of ${name}`, wanted, [...open, ...items]),
    );
  });
  const [upgrades, magic] = [open, items].map((names) => chosen.filter((each) => names.includes(each)));
  const ofKinds = (...kinds: string[]): string[] => upgrades.filter((each) => kinds.includes(army.upgrades[each].kind));
  const twice = upgrades.filter((each) => upgrades.indexOf(each) !== upgrades.lastIndexOf(each));
  const rivals = [magic, ofKinds("monster", "chariot"), ofKinds("stand"), ofKinds("swap"), twice].find(
    ({ length }) => length > 1,
  );
  if (rivals !== undefined) throw place.error(`${name} can have only one of ${series(rivals, "and")}.`);
  return [upgrades, magic[0] ?? null];
}

export function resolveUnit(entry: Entry, army: Army, pack: Pack, place: Place): ListUnit {
  const bought = unitNamed(army, entry.unit, place.at("unit"));
  const [names, item] = choicesOf(entry, bought, army, pack, place);
  const upgrades = names.map((name) => ({ name, ...army.upgrades[name] }));
  const swap = upgrades.find(({ kind }) => kind === "swap");
  const stand = upgrades.find(({ kind }) => kind === "stand");
  const id = swap === undefined ? bought : unitNamed(army, swap.becomes ?? swap.name, place);
  const data = army.units[id];
  const extras = upgrades.filter((each) => each !== swap && each !== stand);
  const breath = extras.find(({ shots = 0 }) => shots > 0) ?? data;
  const mount = extras.map(({ kind }) => kind).find((kind) => kind === "monster" || kind === "chariot");
  const character = isCharacter(data);
  const special = [...new Set([army, data, ...upgrades].flatMap((each) => each.special ?? []))];
  const rules = special.flatMap((name) => army.rules[keyIn(army.rules, name) ?? ""] ?? []);
  const spells = data.type === "wizard" ? Object.keys(army.spells).filter((name) => !army.spells[name].effect) : [];
  const prices = [
    ...names.map((name) => upgradePrice(army, bought, name)),
    item ? itemPrice(pack.items[item], data) : 0,
  ];
  return {
    id: `${army.id}/${id}`,
    name: entry.name ?? data.name,
    type: data.type,
    character,
    models: (character ? 1 : (data.stands ?? 1)) + (stand ? 1 : 0),
    points: Math.max(
      0,
      prices.reduce((sum, each) => sum + each, army.units[bought].points),
    ),
    attacks: [data, ...extras].reduce((sum, { attacks = 0 }) => sum + attacks, 0),
    shots: breath.range ? (breath.shots ?? 0) : 0,
    range: breath.range ?? 0,
    hits: data.hits ?? 1,
    armour: data.armour ?? 0,
    command: data.command ?? 0,
    mount: mount ?? null,
    attached: stand
      ? { name: stand.name, attacks: stand.attacks ?? 0, shots: stand.shots ?? 0, range: stand.range ?? 0 }
      : null,
    countsForBreak: !character && data.countsForBreak !== false,
    traits: [
      ...new Set([
        ...(data.traits ?? []),
        ...rules.flatMap(({ traits }) => traits),
        ...(item ? [pack.items[item].trait] : []),
      ]),
    ],
    special,
    upgrades: names,
    item,
    unsimulated: [...special.filter((name) => keyIn(army.rules, name) === undefined), ...spells],
    inPlaceOf: swap === undefined ? null : `${army.id}/${bought}`,
  };
}

/** One entry for each unit, with the place of the entry that it came from. */
export function spreadOut(file: ListFile, place: Place): { entry: Entry; place: Place }[] {
  const entries = file.units.flatMap(({ count = 1, ...entry }, index) =>
    Array.from({ length: count }, () => ({ entry, place: place.at("units", index) })),
  );
  if (entries.length > MOST_ENTRIES)
    throw place.error(`a list can have up to ${MOST_ENTRIES} units and characters, and this has ${entries.length}.`);
  return entries;
}

/** Units that share a name are numbered from the second. */
function withUniqueNames(units: readonly ListUnit[]): ListUnit[] {
  const taken = new Set<string>();
  return units.map((unit) => {
    let name = unit.name;
    for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${unit.name} ${number}`;
    taken.add(name.toLowerCase());
    return { ...unit, name };
  });
}

export function listOf(
  name: string,
  resolved: readonly ListUnit[],
  size: number | undefined,
  army: Army,
  pack: Pack,
  place: Place,
): ArmyList {
  const units = withUniqueNames(resolved);
  const points = units.reduce((sum, unit) => sum + unit.points, 0);
  const pointsLimit = size ?? SIZE_STEP * Math.max(1, Math.ceil(points / SIZE_STEP));
  const spells = Object.entries(army.spells).flatMap(([title, { effect, ...spell }]): Spell[] =>
    effect === undefined ? [] : [{ ...spell, effect, name: title }],
  );
  const risen = spells.find(({ effect }) => effect === "raise")?.unit;
  const raised = risen === undefined ? null : resolveUnit({ unit: risen, options: [] }, army, pack, place);
  const problems = listProblems(units, army, pointsLimit);
  return { name, army: army.id, armyName: army.name, points, pointsLimit, units, spells, raised, problems };
}

export function resolveList(file: ListFile, name: string, pack: Pack, place: Place): { list: ArmyList; army: Army } {
  const army = pack.army(file.army, place.at("army"));
  const units = spreadOut(file, place).map(({ entry, place: at }) => resolveUnit(entry, army, pack, at));
  return { army, list: listOf(file.name ?? name, units, file.points, army, pack, place) };
}
