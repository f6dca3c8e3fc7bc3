/** How much of an army the engine simulates, and on what authority. */

import { Place } from "../place.js";
import type { Coverage, CoverageRow } from "../rulebook.js";
import type { Army, ArmyUnit } from "./armies.js";
import { resolveEntry } from "./list-entry.js";
import { isUnusedGear } from "./loadout.js";
import { offersOf } from "./options.js";
import type { Pack } from "./pack.js";
import { optionsFor } from "./random-options.js";
import type { SpecialRule } from "./rule-schema.js";
import { loreShortfall, loreTitle, substituteFor } from "./wizard.js";

/** A full command group. */
const COMMAND = 3;

function rowOf(name: string, { status, source, note }: Pick<SpecialRule, "status" | "source" | "note">): CoverageRow {
  const simulated = source === "sourced" ? "sourced" : "provisional";
  return {
    name,
    standing: status === "partial" || status === "unsimulated" ? status : simulated,
    ...(note && { note }),
  };
}

function loresOf({ data }: ArmyUnit): string[] {
  return [...(data.wizard?.lores ?? []), ...offersOf(data).flatMap(({ option }) => option.lores)];
}

function loreRow(army: Army, lore: string): CoverageRow {
  const name = loreTitle(lore);
  const written = army.glossary.ownLore(lore)?.value;
  if (written === undefined) {
    const substitute = substituteFor(army, lore);
    return { name, standing: "unsimulated", ...(substitute && { note: `Played as the ${loreTitle(substitute)}.` }) };
  }
  const missing = loreShortfall(army, lore);
  if (missing.length > 0) return { name, standing: "partial", note: `Not simulated: ${missing.join(", ")}.` };
  const isOwn = army.definitions.some(({ value }) => Object.values(value.lores).includes(written));
  const spells = Object.values(written.spells).map(
    ({ source }) => source ?? written.source ?? (isOwn ? "provisional" : "sourced"),
  );
  return rowOf(name, {
    ...written,
    source: spells.every((source) => source === "sourced") ? "sourced" : "provisional",
  });
}

function missingFrom(unit: ArmyUnit, army: Army, pack: Pack): string[] {
  const { category, minModels } = unit.data;
  const models = category === "lord" || category === "hero" ? 1 : Math.max(minModels, COMMAND);
  const sets = [[], ...offersOf(unit.data).map((offer) => [offer])].map((wanted) => optionsFor(unit.data, wanted));
  const place = new Place(`${army.id}/${unit.id}`);
  const missing = sets.flatMap(
    (options) => resolveEntry({ unit: unit.id, models, options }, army, pack, place).unsimulated,
  );
  const lores = loresOf(unit).flatMap((lore) => loreShortfall(army, lore));
  return [...new Set([...missing.filter((name) => !isUnusedGear(name)), ...lores])];
}

function standingsOf(army: Army): Pick<Coverage, "rules" | "items" | "lores"> {
  const { glossary, definitions } = army;
  const named = (section: "specialRules" | "equipment" | "magicItems"): string[] =>
    definitions.flatMap(({ value }) => Object.keys(value[section]));
  const rules = new Set(named("specialRules").flatMap((name) => glossary.findRule(name) ?? []));
  const gear = [
    ...new Set([...named("equipment"), ...named("magicItems")].flatMap((name) => glossary.ownEquipment(name) ?? [])),
  ];
  const rows = (entries: Iterable<{ name: string; value: Parameters<typeof rowOf>[1] }>): CoverageRow[] =>
    [...entries].map(({ name, value }) => rowOf(name, value));
  return {
    rules: [...rows(rules), ...rows(gear.filter(({ value }) => value.type === undefined))],
    items: rows(gear.filter(({ value }) => value.type !== undefined)),
    lores: [...new Map(army.units.flatMap(loresOf).map((lore) => [loreTitle(lore), loreRow(army, lore)])).values()],
  };
}

/** The army's rules, equipment, items and lores that are simulated without a printed source. */
export function provisionalNames(army: Army): string[] {
  const rows = Object.values(standingsOf(army)).flat();
  return rows.filter(({ standing }) => standing === "provisional").map(({ name }) => name);
}

export function coverageOf(army: Army, pack: Pack): Coverage {
  const units = army.units
    .filter(({ data }) => !data.unique)
    .map((unit) => ({ name: unit.data.name, missing: missingFrom(unit, army, pack) }));
  return {
    army: army.reference,
    name: army.name,
    ...standingsOf(army),
    units,
    share: units.filter(({ missing }) => missing.length === 0).length / Math.max(1, units.length),
  };
}
