/** The units that are linked in one combat, by contact or by support. */
import { areTouching, isFoe, mayBeWithin } from "../space/bodies.js";
import { supportOf } from "../space/contact.js";
import { CM, type UnitId } from "../state/vocabulary.js";
import type { Table } from "../table.js";

const members: UnitId[] = [];

function areLinked(table: Table, a: UnitId, b: UnitId): boolean {
  if (table.owner(a) !== table.owner(b)) return table.isEngaged(a) && table.isEngaged(b) && areTouching(table, a, b);
  return supportOf(table, a, b) !== 0 || supportOf(table, b, a) !== 0;
}

/** The list is reused by the next call. */
export function engagementOf(table: Table, seed: UnitId): readonly UnitId[] {
  const { bodies } = table;
  members.length = 0;
  members.push(seed);
  for (let next = 0; next < members.length; next++) {
    const unit = members[next];
    for (let i = 0; i < bodies.length; i++) {
      const other = bodies[i];
      if (
        isFoe(table, other) &&
        mayBeWithin(table, unit, other, CM) &&
        !members.includes(other) &&
        areLinked(table, unit, other)
      )
        members.push(other);
    }
  }
  return members;
}

export function roundsFought(table: Table, engagement: readonly UnitId[]): number {
  let rounds = 0;
  for (let i = 0; i < engagement.length; i++) rounds = Math.max(rounds, table.rounds(engagement[i]));
  return rounds;
}
