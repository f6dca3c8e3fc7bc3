/** Filters as a list reads them: by what a unit is, before any battle. */
import { keywordOf, series } from "../names.js";
import type { Filter } from "./effect.js";
import type { ListUnit } from "./resolved.js";

export const ROLES = ["character", "general", "battle-standard", "mounted", "wizard", "everyone"] as const;

export function withAttached(unit: ListUnit): ListUnit[] {
  return [unit, ...unit.attached.flatMap((attachment) => withAttached(attachment.unit))];
}

export function isWizard({ effects }: ListUnit): boolean {
  return effects.some(({ wizardLevel = 0 }) => wizardLevel > 0);
}

/** A character who is there only to help a war machine. */
export function isEngineer(unit: ListUnit): boolean {
  return unit.character && !isWizard(unit) && unit.effects.some(({ directsFire = 0 }) => directsFire > 0);
}

export function isMounted({ troopType, attached }: ListUnit): boolean {
  return troopType.mounted || attached.some(({ as }) => as === "steed");
}

function wordsOf(unit: ListUnit): string[] {
  const roles: Record<(typeof ROLES)[number], boolean> = {
    character: unit.character,
    general: unit.general,
    "battle-standard": unit.battleStandard,
    mounted: isMounted(unit),
    wizard: isWizard(unit),
    everyone: true,
  };
  const held = ROLES.filter((role) => roles[role]);
  const traits = unit.effects.flatMap(({ traits = [] }) => traits);
  const kind = unit.id.slice(unit.id.indexOf("/") + 1);
  return [...unit.keywords, ...[kind, unit.troopType.name, unit.category, ...held, ...traits].map(keywordOf)];
}

/** Every unit fits a filter that is left out. */
export function fits(unit: ListUnit, filter: Filter | undefined): boolean {
  if (filter === undefined) return true;
  const words = wordsOf(unit);
  const holds = (word: string): boolean =>
    words.includes(keywordOf(word.replace(/^not /, ""))) !== word.startsWith("not ");
  return filter.some((entry) => entry.split("+").every(holds));
}

export function describeFilter(filter: Filter): string {
  const entries = filter.map((entry) => entry.replaceAll("+", " and ").replaceAll("-", " "));
  return series(entries, "or");
}
