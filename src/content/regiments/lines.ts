/** A list while it is being drawn up: each entry beside the unit that it comes to. */
import { type ListEntry, resolveEntry } from "./list-entry.js";
import { fittestGeneral } from "./list-problems.js";
import { roundPoints } from "./price.js";
import type { Draw } from "./random-entry.js";
import type { ArmyList, ListUnit } from "./resolved.js";
import { withAttached } from "./unit-words.js";

/** In mm, so that every unit fits a deployment zone. */
const MOST_DEPTH = 200;

export interface Line {
  readonly entry: ListEntry;
  readonly unit: ListUnit;
}

export function unitsOf(lines: readonly Line[]): ListUnit[] {
  return lines.map(({ unit }) => unit);
}

export function costOf(lines: readonly Line[]): number {
  return roundPoints(lines.reduce((sum, { unit }) => sum + unit.points, 0));
}

export function isSound(unit: ListUnit): boolean {
  const isShallow = Math.ceil(unit.models / unit.files) * unit.base.depth <= MOST_DEPTH;
  return isShallow && withAttached(unit).every(({ limits }) => (limits?.problems.length ?? 0) === 0);
}

export function lineOf(entry: ListEntry, earlier: readonly Line[], { army, pack, place }: Draw): Line {
  return { entry, unit: resolveEntry(entry, army, pack, place, unitsOf(earlier)) };
}

/** Enough of a list to check, led by its fittest general unless it names one. */
export function sketchOf(lines: readonly Line[], { army }: Draw): ArmyList {
  const { selection } = army.file.value;
  const named = unitsOf(lines).find(({ general }) => general);
  const general = named ?? fittestGeneral(unitsOf(lines), selection.general);
  const units = unitsOf(lines).map((unit) => (unit === general ? { ...unit, general: true } : unit));
  return { name: "", army: army.id, armyName: army.name, points: costOf(lines), selection, units };
}
