import { z } from "zod";
import { listField, nameField, namesField } from "../fields.js";
import { keywordOf, quote, sameName } from "../names.js";
import type { Place, Placed } from "../place.js";
import { type Army, type ArmyUnit, findUnit, unitNamed } from "./armies.js";
import { limitsOf } from "./entry-limits.js";
import { equip } from "./equip.js";
import { checkFormation } from "./formation.js";
import { loreKey } from "./glossary.js";
import { isUnusedGear, placeEach } from "./loadout.js";
import { allowancesOf, buyItems, itemsNamed, itemsOpenTo } from "./magic-items.js";
import { answersTo, chooseOptions, levelNames, offersOf } from "./options.js";
import type { Pack } from "./pack.js";
import { roundPoints } from "./price.js";
import type { ListUnit } from "./resolved.js";
import { filesField, modelsField } from "./unit-fields.js";
import { describeFilter, fits } from "./unit-words.js";
import { resolveWizardry } from "./wizard.js";

const MOST_GUESTS = 10;

/** An entry may be a unit's name alone. */
function orName<T>(schema: z.ZodType<T>): z.ZodType<T> {
  return z.preprocess((entry) => (typeof entry === "string" ? { unit: entry } : entry), schema);
}

const guestSchema = z.strictObject({
  unit: nameField,
  name: nameField.optional(),
  models: modelsField.optional(),
  files: filesField.optional(),
  options: namesField,
  items: namesField.optional(),
  lore: nameField.optional(),
});

export const listEntrySchema = guestSchema.extend({
  general: z.boolean().optional(),
  /** Detachments, or an assassin. */
  with: listField(orName(guestSchema), MOST_GUESTS).optional(),
});

export const listEntryField = orName(listEntrySchema);

export type ListEntry = z.infer<typeof listEntrySchema>;

type Requests = Record<"options" | "items" | "lores", Placed<string>[]>;

function kindOf(unit: ArmyUnit, text: Placed<string>): keyof Requests | undefined {
  const { data, glossary } = unit;
  const { value } = text;
  const offers = offersOf(data);
  if (offers.some((offer) => answersTo(offer, value))) return "options";
  if (data.wizard !== undefined && levelNames(data.wizard.level).some((name) => sameName(name, value)))
    return undefined;
  const [item] = itemsNamed(unit, text);
  const gear = [data, ...offers.map(({ option }) => option)].flatMap(({ equipment }) => equipment);
  if (item !== undefined && !gear.some((name) => glossary.ownEquipment(name) === item)) return "items";
  const lores = [...(data.wizard?.lores ?? []), ...offers.flatMap(({ option }) => option.lores)];
  const isLore = /^(the )?(lore|path) of /i.test(value) || lores.some((lore) => loreKey(lore) === loreKey(value));
  return isLore || glossary.ownLore(value) !== undefined ? "lores" : "options";
}

/** Players write items and lores among the options, and also the level that a wizard has anyway. */
function sortRequests(entry: ListEntry, unit: ArmyUnit, place: Place): Requests {
  const requests: Requests = {
    options: [],
    items: placeEach(entry.items ?? [], place.at("items")),
    lores: entry.lore === undefined ? [] : [{ value: entry.lore, place: place.at("lore") }],
  };
  for (const text of placeEach(entry.options, place.at("options"))) {
    const kind = kindOf(unit, text);
    if (kind !== undefined) requests[kind].push(text);
  }
  return requests;
}

/** An edition may have given its own army the name of an earlier one, whose list this is. */
function listedUnit(army: Army, name: string, pack: Pack, place: Place): ArmyUnit {
  const isUnknown = findUnit(army, name) === undefined;
  const namesake = isUnknown ? pack.armies.guests().find((guest) => guest.endsWith(`:${army.id}`)) : undefined;
  if (namesake !== undefined && findUnit(pack.armies.named(namesake, place), name) !== undefined) {
    throw place.error(
      `${quote(name)} is not a unit of ${army.name} under ${pack.name}. For the earlier edition's army, write "army: ${namesake}".`,
    );
  }
  return unitNamed(army, name, place);
}

/** Makes him the general. Spells that he knows `while` he is that must be his before any are generated. */
export function crown(unit: ListUnit): void {
  unit.general = true;
  unit.effects = unit.effects.map((effect) => {
    const { while: condition, ...always } = effect;
    return effect.spells !== undefined && condition !== undefined && fits(unit, condition) ? always : effect;
  });
}

function resolveUnit(
  entry: ListEntry,
  army: Army,
  pack: Pack,
  place: Place,
  earlier: readonly ListUnit[],
  isGuest: boolean,
): ListUnit {
  const source = listedUnit(army, entry.unit, pack, place.at("unit"));
  const { data } = source;
  const attaches = isGuest ? data.attaches : undefined;
  const requests = sortRequests(entry, source, place);
  const itemNames = (): string[] => itemsOpenTo(source).map(({ name }) => name);
  const choices = chooseOptions(source, requests.options, place.at("options"), itemNames);
  const allowances = allowancesOf(data, choices);
  const minModels = attaches?.minModels ?? data.minModels;
  const models = entry.models ?? minModels;
  const bySize = data.bySize.flatMap(({ min, max, special }) => (models >= min && models <= max ? special : []));
  const order = {
    unit: source,
    id: `${army.id}/${source.id}`,
    models,
    choices,
    purchases: buyItems(source, requests.items, allowances, earlier),
    special: [...(attaches?.special ?? []), ...bySize],
    place,
  };
  const body = equip(order, pack);
  const opened = order.purchases.flatMap(({ item }) => item.value.opensLores ?? []);
  const choosesLater = order.purchases.some(({ item }) =>
    item.value.effects.some(({ traits }) => traits?.includes("chooses-lore")),
  );
  const wizardry = resolveWizardry(source, choices, requests.lores, opened, choosesLater);
  // A Black Orc on a boar cannot use his second choppa, and that is no fault of his list.
  const isOfNote = (note: string): boolean =>
    !isUnusedGear(note) || !data.equipment.some((name) => sameName(name, note.replace(/ \([^)]*\)$/, "")));
  const unit: ListUnit = {
    ...body,
    name: entry.name ?? data.name,
    files: entry.files ?? body.files,
    general: entry.general ?? false,
    keywords: [...body.keywords, ...wizardry.keywords.map(keywordOf)],
    effects: [...body.effects, ...wizardry.effects],
    special: [...body.special, ...wizardry.special],
    unsimulated: [...body.unsimulated.filter(isOfNote), ...wizardry.unsimulated],
  };
  unit.limits = { ...limitsOf(order, allowances, unit, army, pack.rules), minModels };
  if (!isGuest && data.attaches?.as === "mixed")
    unit.limits.problems.push(
      `${unit.name} must go under "with" in a unit that is ${describeFilter(data.attaches.to)}`,
    );
  checkFormation(unit, place);
  if (unit.general) crown(unit);
  return unit;
}

/** The units that may go with one, as its detachments or hidden in it. */
export function guestsFor(host: ListUnit, army: Army): ArmyUnit[] {
  return army.units.filter(({ data }) => data.attaches !== undefined && fits(host, data.attaches.to));
}

/** `earlier` are the list's entries before this one, which make some items dearer. */
export function resolveEntry(
  entry: ListEntry,
  army: Army,
  pack: Pack,
  place: Place,
  earlier: readonly ListUnit[] = [],
): ListUnit {
  const host = resolveUnit(entry, army, pack, place, earlier, false);
  const counts = new Map<string, number>();
  for (const [index, written] of (entry.with ?? []).entries()) {
    const at = place.at("with", index);
    const { attaches, name } = unitNamed(army, written.unit, at.at("unit")).data;
    if (attaches === undefined) throw at.error(`${name} cannot go with another unit. Give it an entry of its own.`);
    if (!fits(host, attaches.to))
      throw at.error(`${name} can only go with a unit that is ${describeFilter(attaches.to)}.`);
    const guest = resolveUnit(written, army, pack, at, earlier, true);
    const count = (counts.get(attaches.as) ?? 0) + 1;
    counts.set(attaches.as, count);
    if (count > attaches.most)
      host.limits?.problems.push(`${host.name} may have only ${attaches.most} such as ${name}`);
    const most = Math.floor(host.models * (attaches.share ?? Number.POSITIVE_INFINITY));
    if (guest.models > most) host.limits?.problems.push(`${guest.name} may have ${most} models with ${host.name}`);
    host.attached.push({ as: attaches.as, unit: guest });
    host.points = roundPoints(host.points + guest.points);
    host.unsimulated = [...new Set([...host.unsimulated, ...guest.unsimulated])];
  }
  return host;
}
