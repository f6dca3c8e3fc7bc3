/** The minimums and maximums of an army list. */
import { type Army, findUnit } from "./army.js";
import type { ListUnit } from "./resolved.js";
import type { UnitData } from "./schemas.js";

const THOUSAND = 1000;

type Limits = Pick<UnitData, "min" | "max" | "perArmy" | "requires">;

/** Under 1,000 points there are no minimums, and the maximums are those of 1,000. */
export function boundsOf({ min = 0, max = Infinity, perArmy = Infinity }: Limits, size: number): [number, number] {
  const thousands = Math.floor(size / THOUSAND);
  return [min * thousands, Math.min(perArmy, max * Math.max(1, thousands))];
}

/** How many units the army must lose before it withdraws. */
export function breakPointOf(units: readonly Pick<ListUnit, "countsForBreak">[], share: number): number {
  return Math.ceil(units.filter(({ countsForBreak }) => countsForBreak).length * share);
}

/** With `isWhole` false, it leaves out what buying more could mend. */
export function listProblems(units: readonly ListUnit[], army: Army, size: number, isWhole = true): string[] {
  const problems: string[] = [];
  const countOf = (name: string): number => {
    const id = `${army.id}/${findUnit(army, name)}`;
    return units.filter((unit) => unit.id === id || unit.inPlaceOf === id).length;
  };
  function check(name: string, limits: Limits, count: number, shared = 0): void {
    const [least, most] = boundsOf(limits, size);
    if (isWhole && count < least) problems.push(`${name}: ${count} taken, and ${size} points need at least ${least}`);
    if (count > 0 && count + shared > most)
      problems.push(
        `${name}: ${count + shared} taken${shared > 0 ? " with those that share its limit" : ""}, and ${size} points allow at most ${most}`,
      );
    for (const needed of count > 0 ? (limits.requires ?? []) : [])
      if (countOf(needed) === 0) problems.push(`${name} needs ${needed} in the army`);
  }

  const spent = units.reduce((sum, { points }) => sum + points, 0);
  if (spent > size) problems.push(`it costs ${spent} points, which is over ${size}`);
  const generals = units.filter(({ type }) => type === "general").length;
  if (generals > 1 || (isWhole && generals === 0)) problems.push(`an army has one General, and this has ${generals}`);
  if (isWhole && !units.some(({ countsForBreak }) => countsForBreak))
    problems.push("it has no troops, so no break point");
  for (const [id, data] of Object.entries(army.units)) {
    const shared = (data.sharesMaxWith ?? []).reduce((sum, name) => sum + countOf(name), 0);
    if (data.type !== "general") check(data.name, data, countOf(id), shared);
  }
  for (const [name, data] of Object.entries(army.upgrades)) {
    const title = data.kind === "swap" ? `${name} in another unit's place` : name;
    check(title, data, units.filter(({ upgrades }) => upgrades.includes(name)).length);
  }
  const items = units.flatMap(({ item }) => item ?? []);
  for (const item of new Set(items.filter((each, index) => items.indexOf(each) < index)))
    problems.push(`${item} is taken more than once`);
  return problems;
}
