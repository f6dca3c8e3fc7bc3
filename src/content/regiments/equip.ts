/** Applies the options that an entry takes to its models, and to those that come with them. */
import { unknownName } from "../names.js";
import type { Place, Placed } from "../place.js";
import type { Army, ArmyUnit } from "./armies.js";
import { ATTACHED_AS, type AttachmentData, type UnitData, type UnitOption } from "./army-schema.js";
import type { Glossary } from "./glossary.js";
import { type Kit, placeEach } from "./loadout.js";
import type { Purchase } from "./magic-items.js";
import { buildModel, championUnder, type Model, modelOf, raised } from "./model.js";
import type { Choice, Offer } from "./options.js";
import type { Pack } from "./pack.js";
import { priceOfChoices, roundPoints } from "./price.js";
import { type Attachment, LANCE_FILES, type ListUnit } from "./resolved.js";

/** A unit forms a horde unbidden only when it would still be this many ranks deep. */
const HORDE_RANKS = 4;

/** The fields by which an option gives the model something. */
const GIFTS = ["equipment", "special", "effects", "parts", "remove", "lores"] as const;
const CHANGES = ["role", "bonus", "profile", "mount", "hull", "crew", "armourSave", "wizardLevel", "category"] as const;

/** Knights form the Lance if they make two ranks of it. A single volley is no reason to spread out. */
function usualFiles(
  models: number,
  { troopType: type, missiles, effects }: Pick<ListUnit, "troopType" | "missiles" | "effects">,
): number {
  const mayFormLance = effects.some(({ traits }) => traits?.includes("lance-formation"));
  if (mayFormLance && models >= 2 * LANCE_FILES) return LANCE_FILES;
  if (models >= HORDE_RANKS * type.hordeWidth) return type.hordeWidth;
  const shoots = missiles.some((missile) => !("champion" in missile) && !missile.once);
  const twoRanks = Math.min(Math.ceil(models / 2), type.hordeWidth);
  return Math.min(models, Math.max(type.rankWidth, shoots ? twoRanks : 0));
}

export function attachmentsOf(owner: UnitData | UnitOption): { as: Attachment["as"]; id: string }[] {
  return ATTACHED_AS.flatMap((as) => (owner[as] === undefined ? [] : [{ as, id: owner[as] }]));
}

export function attachmentNamed({ file }: Army, id: string, place: Place): AttachmentData {
  const all = { ...file.value.units, ...file.value.attachments };
  if (Object.hasOwn(all, id)) return all[id];
  throw place.error(unknownName("attachment", id, Object.keys(all)));
}

/** The option that bought the attached model whose choice this is. What is attached is always the entry's own. */
function ownerOf({ option, parent }: Offer): UnitOption | "steed" | undefined {
  if (option.on === "steed") return "steed";
  if (parent === undefined || option.on === "model" || attachmentsOf(option).length > 0) return undefined;
  return attachmentsOf(parent.option).length > 0 ? parent.option : ownerOf(parent);
}

function holderOf({ offer }: Purchase): ReturnType<typeof ownerOf> {
  return offer && (attachmentsOf(offer.option).length > 0 ? offer.option : ownerOf(offer));
}

function carry(model: Model, purchases: readonly Purchase[]): void {
  for (const { item, bearer } of purchases) (bearer === "model" ? model.kit : model.championKit).items.push(item);
}

function partOf({ option, parent }: Offer): NonNullable<UnitOption["on"]> {
  if (option.on !== undefined) return option.on;
  if (option.role === "champion") return "champion";
  if (parent === undefined) return "model";
  return parent.option.mount === undefined ? partOf(parent) : "mount";
}

function remove(model: Model, names: readonly string[], glossary: Glossary, place: Place): void {
  const ruleName = (text: string): string => glossary.specialRule(text, place)[0].name;
  for (const name of names) {
    const item = glossary.ownEquipment(name);
    model.kit.equipment = model.kit.equipment.filter(({ value }) => !item || glossary.ownEquipment(value) !== item);
    if (item !== undefined && glossary.findRule(name) === undefined) continue;
    const kept = ({ value }: Placed<string>): boolean => ruleName(value) !== ruleName(name);
    model.kit.special = model.kit.special.filter(kept);
    model.mountSpecial = model.mountSpecial.filter(kept);
  }
}

function apply(model: Model, choice: Choice): void {
  const { option, name, place, count } = choice;
  const part = partOf(choice);
  if (option.type !== undefined) [model.type, model.base] = [option.type, undefined];
  if (option.mount !== undefined)
    [model.mount, model.mountSpecial] = [option.mount, placeEach(option.mount.special, place)];
  model.base = option.base ?? model.base;
  model.hull = option.hull ? { ...model.hull, ...option.hull } : model.hull;
  model.armourSave = option.armourSave ?? model.armourSave;
  model.crew = Math.max(0, (option.crew ?? model.crew) + option.extraCrew * count);
  model.mount &&= { ...model.mount, count: Math.max(1, model.mount.count + option.extraMounts * count) };
  model.parts = [...model.parts, ...option.parts.map((each) => ({ ...each, count: each.count * count }))];
  model.keywords = [...model.keywords, ...option.keywords];

  const kit: Kit = part === "champion" ? model.championKit : model.kit;
  kit.equipment.push(...placeEach(option.equipment, place));
  (part === "mount" ? model.mountSpecial : kit.special).push(...placeEach(option.special, place));
  const on = part === "champion" || part === "mount" ? { on: part } : {};
  model.effects.push({ name, effects: option.effects.map((effect) => ({ ...on, ...effect })), place });
  if (part === "mount") model.mount &&= raised({ ...model.mount, ...option.profile }, option.bonus ?? {});
  else if (part !== "champion") model.profile = raised({ ...model.profile, ...option.profile }, option.bonus ?? {});
}

/** Whether its price buys nothing that the engine would see. */
function isEmpty({ option }: Choice): boolean {
  const within = { ...option.options, ...option.allowances };
  return (
    option.points > 0 &&
    GIFTS.every((key) => option[key].length === 0) &&
    CHANGES.every((key) => option[key] === undefined) &&
    [option.extraCrew, option.extraMounts, Object.keys(within).length, attachmentsOf(option).length].every(
      (n) => n === 0,
    )
  );
}

function troopsOf(model: Model, choices: readonly Choice[], models: number, pack: Pack, glossary: Glossary): ListUnit {
  for (const choice of choices) apply(model, choice);
  for (const { option, place } of choices) remove(model, option.remove, glossary, place);
  const body = buildModel(model, pack, glossary);
  const has = (role: UnitOption["role"]): boolean => choices.some(({ option }) => option.role === role);
  const bonuses = choices
    .filter((choice) => partOf(choice) === "champion")
    .map(({ option }) => option.bonus ?? (option.role === "champion" ? { A: 1 } : {}));
  return {
    ...body,
    models,
    files: usualFiles(models, body),
    points: priceOfChoices(choices, models),
    champion: has("champion")
      ? championUnder(pack, body.profile, bonuses.reduce<ListUnit["profile"]>(raised, body.profile))
      : null,
    standard: has("standard"),
    musician: has("musician"),
    battleStandard: has("battle-standard"),
    unsimulated: [...body.unsimulated, ...choices.filter(isEmpty).map(({ name }) => name)],
  };
}

function armyModel(id: string, data: AttachmentData, home: Army, place: Place): Model {
  const keywords = [...home.file.value.keywords, ...data.keywords];
  return { ...modelOf(id, { ...data, keywords }, place), isGuest: home.isGuest };
}

/** A chariot that is left with no crew is driven by its rider. */
function driven(steed: ListUnit, rider: ListUnit): ListUnit {
  const { WS, I, Ld } = rider.profile;
  const profile =
    steed.riders === 0 ? { ...steed.profile, WS, I, Ld } : { ...steed.profile, Ld: steed.profile.Ld || Ld };
  return { ...steed, profile };
}

/** The order of an entry that has been checked against its army book. */
export interface Order {
  unit: ArmyUnit;
  /** As in "empire/halberdiers". */
  id: string;
  models: number;
  choices: readonly Choice[];
  purchases: readonly Purchase[];
  /** Further rules, such as a detachment's. */
  special: readonly string[];
  place: Place;
}

function attachedTo(
  host: ListUnit,
  { unit: { data, home, glossary }, choices, purchases, place }: Order,
  pack: Pack,
): Attachment[] {
  const hasOtherSteed = choices.some(({ option }) => option.steed !== undefined);
  const own = attachmentsOf(data).filter(({ as }) => as !== "steed" || !hasOtherSteed);
  const wanted = [
    ...own.map((each) => ({ ...each, choice: undefined })),
    ...unpromoted(choices).flatMap((choice) => attachmentsOf(choice.option).map((each) => ({ ...each, choice }))),
  ];
  return wanted.flatMap(({ as, id, choice }) => {
    const count = choice?.option.per === "model" ? host.models : (choice?.count ?? 1);
    const owners = [...(choice ? [choice.option] : []), ...(as === "steed" ? ["steed"] : [])];
    const theirs = choices.filter((each) => owners.includes(ownerOf(each) ?? ""));
    const [units, models] = as === "mixed" ? [1, count] : [count, 1];
    const points = (priceOfChoices(choice ? [choice] : [], host.models) + priceOfChoices(theirs, count)) / units;
    return Array.from({ length: units }, () => {
      const model = armyModel(`${home.id}/${id}`, attachmentNamed(home, id, place), home, place);
      carry(
        model,
        purchases.filter((purchase) => owners.includes(holderOf(purchase) ?? "")),
      );
      const unit = {
        ...troopsOf(model, theirs, models, pack, glossary),
        category: host.category,
        points: roundPoints(points),
      };
      return { as, unit: as === "steed" ? driven(unit, host) : unit };
    });
  });
}

/** A Master Moulder is one of the Packmasters that were bought. */
function unpromoted(choices: readonly Choice[]): Choice[] {
  return choices.flatMap((choice) => {
    if (!choices.some(({ option }) => option.promotes === choice.name)) return [choice];
    return choice.count > 1 ? [{ ...choice, count: choice.count - 1 }] : [];
  });
}

export function equip(order: Order, pack: Pack): ListUnit {
  const { unit, models, choices, purchases, place } = order;
  const { data, glossary, home } = unit;
  const model = armyModel(order.id, data, home, place);
  model.rides = [data, ...choices.map(({ option }) => option)].some(({ steed }) => steed !== undefined);
  model.kit.special.push(...placeEach(order.special, place));
  carry(
    model,
    purchases.filter((purchase) => holderOf(purchase) === undefined),
  );
  const own = choices.filter((choice) => ownerOf(choice) === undefined);
  const category = own.findLast(({ option }) => option.category)?.option.category ?? data.category;
  const host = { ...troopsOf(model, own, models, pack, glossary), category };
  const attached = attachedTo(host, order, pack);
  const prices = [
    data.unitPoints + data.points * models,
    priceOfChoices(
      own.filter(({ option }) => attachmentsOf(option).length === 0),
      models,
    ),
    ...purchases.map(({ points }) => points),
    ...attached.map((each) => each.unit.points),
  ];
  return {
    ...host,
    character: category === "lord" || category === "hero",
    points: roundPoints(prices.reduce((sum, points) => sum + points)),
    attached,
    unsimulated: [...new Set([...host.unsimulated, ...attached.flatMap((each) => each.unit.unsimulated)])],
  };
}
