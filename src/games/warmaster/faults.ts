/** What is impossible about a position. */
import { separation } from "../../core/box.js";
import { mayBeWithin } from "./space/bodies.js";
import { Layout } from "./space/layout.js";
import { Mark, NONE, Phase, Presence, SLACK, Step, TOUCHING, type UnitId } from "./state/vocabulary.js";
import type { Table } from "./table.js";

/** Rounding may add a little to the overlap that a move allows. */
const MOST_OVERLAP = SLACK + 4;

const [own, other] = [new Layout(), new Layout()];

function leastGap(table: Table, unit: UnitId): number {
  const { count, stands } = other.read(table, unit);
  let least = Number.POSITIVE_INFINITY;
  for (let a = 0; a < own.count; a++)
    for (let b = 0; b < count; b++) least = Math.min(least, separation(own.stands[a], stands[b]));
  return least;
}

function addFaults(table: Table, unit: UnitId, faults: string[]): void {
  const { name, stands: full, wagon } = table.troops[unit];
  const { count, stands } = own.read(table, unit);
  if (count < 1 || count > full) faults.push(`${name} has ${count} stands`);
  if (stands.slice(0, count).some((stand) => !table.holds(stand, MOST_OVERLAP)))
    faults.push(`${name} is off the table`);
  // A blocked retreat may split a unit, until the end of the turn in which it is out of combat.
  const maySplit = table.phase === Phase.Combat || table.is(unit, Mark.Fighting) || table.is(unit, Mark.Exposed);
  if (!maySplit && !own.isCoherent) faults.push(`the stands of ${name} do not all touch`);
  let isTouching = false;
  for (const each of table.bodies) {
    if (each === unit || !table.isStanding(each) || !mayBeWithin(table, unit, each, TOUCHING)) continue;
    const gap = leastGap(table, each);
    if (each > unit && gap < -MOST_OVERLAP) faults.push(`${name} is on top of ${table.troops[each].name}`);
    isTouching ||= gap <= TOUCHING && table.owner(each) !== table.owner(unit) && !table.troops[each].wagon && !wagon;
  }
  if (isTouching !== table.isEngaged(unit) && table.step !== Step.Over)
    faults.push(`${name} is wrongly held to be ${isTouching ? "out of" : "in"} combat`);
}

export function faultsOf(table: Table): string[] {
  const faults: string[] = [];
  table.troops.forEach(({ name, character, player }, unit) => {
    const host = table.host(unit);
    if (table.presence(unit) === Presence.Lost && table.stands(unit) > 0)
      faults.push(`${name} is lost, but has stands`);
    if (!table.isStanding(unit)) return;
    if (!character) addFaults(table, unit, faults);
    else if (host !== NONE && !table.hasUnit(player, host)) faults.push(`${name} is with a unit that is not there`);
  });
  return faults;
}
