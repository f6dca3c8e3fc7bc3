import { series, unknownName } from "../names.js";
import type { Placed } from "../place.js";
import type { Army, ArmyUnit } from "./armies.js";
import type { Effect } from "./effect.js";
import { bareLore, type Defined, loreKey } from "./glossary.js";
import { shortfall } from "./loadout.js";
import { type Choice, offersOf } from "./options.js";
import type { ListUnit } from "./resolved.js";
import type { Definitions } from "./rule-schema.js";

/** What a wizard's entry comes to. */
export interface Wizardry {
  effects: Effect[];
  /** Names the lore that he chose, even where another stands in for it. */
  keywords: string[];
  special: string[];
  unsimulated: string[];
}

export function wizardEffect(wizardLevel: number, lore: string): Effect {
  return { source: "Wizard", wizardLevel, lores: [lore] };
}

export function loreTitle(lore: string): string {
  return `Lore of ${bareLore(lore)}`;
}

/** The lore that a wizard's entry chose, by its title. */
export function loreOf({ special }: ListUnit): string | undefined {
  return special.map((rule) => /^Level \d Wizard \((.*)\)$/.exec(rule)?.[1]).find(Boolean);
}

export function substituteFor({ file }: Army, lore: string): string | undefined {
  return Object.entries(file.value.substituteLores).find(([name]) => loreKey(name) === loreKey(lore))?.[1];
}

/** What of a lore is not played as it is written. */
export function loreShortfall(army: Army, lore: string): string[] {
  const written = army.glossary.ownLore(lore);
  if (written !== undefined) return spellShortfall(written);
  const substitute = army.glossary.ownLore(substituteFor(army, lore) ?? lore);
  if (substitute === undefined) return [loreTitle(lore)];
  return [`${loreTitle(lore)} (played as the ${loreTitle(substitute.name)})`, ...spellShortfall(substitute)];
}

export function spellShortfall({ name, value }: Defined<Definitions["lores"][string]>): string[] {
  return [
    ...shortfall(loreTitle(name), value.status),
    ...(value.attribute ? shortfall(value.attribute.name, value.attribute.status) : []),
    ...Object.entries(value.spells).flatMap(([spell, { status, unrolled }]) =>
      unrolled ? [] : shortfall(spell, status),
    ),
  ];
}

export function loresOpenTo({ data }: ArmyUnit, choices: readonly Pick<Choice, "option">[]): string[] {
  return choices.findLast(({ option }) => option.lores.length > 0)?.option.lores ?? data.wizard?.lores ?? [];
}

export function levelOf({ data }: ArmyUnit, choices: readonly Pick<Choice, "option">[]): number {
  return Math.max(data.wizard?.level ?? 0, ...choices.map(({ option }) => option.wizardLevel ?? 0));
}

/** With no lore asked for, he takes the first of his that is defined. */
export function resolveWizardry(
  unit: ArmyUnit,
  choices: readonly Choice[],
  asked: readonly Placed<string>[],
  opened: readonly string[],
  choosesLater = false,
): Wizardry {
  const { data, glossary, home } = unit;
  const level = levelOf(unit, choices);
  const [first, second] = asked;
  if (second !== undefined)
    throw second.place.error(`a wizard uses one lore, not ${series([first.value, second.value], "and")}.`);
  if (level === 0) {
    if (first !== undefined) throw first.place.error(`${data.name} is not a wizard, and so has no lore.`);
    return { effects: [], keywords: [], special: [], unsimulated: [] };
  }
  const named = first && glossary.ownLore(first.value);
  const isOpenToAll = named?.value.openToAll === true && !home.outdatedFiles.includes(named.place.file);
  const open = isOpenToAll ? [first.value] : [...loresOpenTo(unit, choices), ...opened];
  const isAsked = (lore: string): boolean =>
    loreKey(lore) === loreKey(first.value) || (glossary.ownLore(lore) ?? lore) === glossary.ownLore(first.value);
  const lore = first === undefined ? (open.find((each) => glossary.ownLore(each)) ?? open[0]) : open.find(isAsked);
  if (lore === undefined) {
    const place = first?.place ?? home.file.place.at("units", unit.id, "wizard");
    const keys = offersOf(data).flatMap(({ name, option }) => (first && option.lores.some(isAsked) ? [name] : []));
    if (keys.length > 0) throw place.error(`${loreTitle(first.value)} needs the option ${series(keys, "or")}.`);
    throw place.error(`for ${data.name}, ${unknownName("lore", bareLore(first?.value ?? ""), open)}`);
  }
  const played = glossary.ownLore(lore) ?? glossary.ownLore(substituteFor(home, lore) ?? lore);
  const later = choosesLater ? { openLores: open.flatMap((each) => glossary.ownLore(each)?.name ?? []) } : {};
  return {
    effects: played === undefined ? [] : [{ ...wizardEffect(level, played.name), ...later }],
    keywords: [loreTitle(lore)],
    special: [`Level ${level} Wizard (${loreTitle(lore)})`],
    unsimulated: loreShortfall(home, lore),
  };
}
