/** The units that are linked in one combat, by contact or by support. */
import { areTouching, mayBeWithin } from "../space/bodies.js";
import { supportOf } from "../space/contact.js";
import { CM, NONE, type UnitId } from "../state/vocabulary.js";
import type { Table } from "../table.js";

const members: UnitId[] = [];
const outsiders: UnitId[] = [];

function areLinked(table: Table, a: UnitId, b: UnitId): boolean {
  if (table.owner(a) !== table.owner(b)) return table.isEngaged(a) && table.isEngaged(b) && areTouching(table, a, b);
  return supportOf(table, a, b) !== 0 || supportOf(table, b, a) !== 0;
}

/** The list is reused by the next call. */
export function engagementOf(table: Table, seed: UnitId): readonly UnitId[] {
  const { bodies } = table;
  let count = 0;
  // Only those who fight, and infantry who might support, can be linked.
  for (let i = 0; i < bodies.length; i++) {
    const unit = bodies[i];
    if (unit !== seed && (table.isEngaged(unit) || table.troops[unit].infantry) && table.isStanding(unit))
      outsiders[count++] = unit;
  }
  members.length = 0;
  members.push(seed);
  for (let next = 0; next < members.length; next++) {
    const unit = members[next];
    for (let i = 0; i < count; i++) {
      const other = outsiders[i];
      if (other === NONE || !mayBeWithin(table, unit, other, CM) || !areLinked(table, unit, other)) continue;
      members.push(other);
      outsiders[i] = NONE;
    }
  }
  return members;
}

export function roundsFought(table: Table, engagement: readonly UnitId[]): number {
  let rounds = 0;
  for (let i = 0; i < engagement.length; i++) rounds = Math.max(rounds, table.rounds(engagement[i]));
  return rounds;
}
