/** Units that leave the table. */

import { Shape } from "../actions.js";
import { destroy, standsLost } from "../casualties.js";
import { nextRider, putLayout } from "../space/bodies.js";
import { Layout } from "../space/layout.js";
import { Cause, CM, Mark, NONE, Presence, type UnitId } from "../state/vocabulary.js";
import type { Table } from "../table.js";
import { bringAlong } from "./characters.js";
import { Gait, whyNotMove } from "./move.js";

/** If its place has been taken, it comes back at the nearest of these many steps to either side. */
const [STEP, MOST_STEPS] = [2 * CM, 10];

const layout = new Layout();

function setPresence(table: Table, unit: UnitId, presence: Presence): void {
  table.setPresence(unit, presence);
  for (let rider = nextRider(table, unit, NONE); rider !== NONE; rider = nextRider(table, unit, rider))
    table.setPresence(rider, presence);
}

function comeBack(table: Table, unit: UnitId): boolean {
  const [x, y] = [table.x(unit), table.y(unit)];
  const isAtSide = Math.min(x, table.width - x) < Math.min(y, table.depth - y);
  for (let step = 0; step <= 2 * MOST_STEPS; step++) {
    const offset = STEP * Math.ceil(step / 2) * (step % 2 === 0 ? 1 : -1);
    layout.arrange(table, unit, isAtSide ? x : x + offset, isAtSide ? y + offset : y, table.facing(unit), Shape.Kept);
    if (whyNotMove(table, unit, layout, 0, Gait.Arrive) !== null) continue;
    putLayout(table, unit, layout);
    setPresence(table, unit, Presence.Standing);
    bringAlong(table, unit);
    table.report("returns", unit);
    return true;
  }
  return false;
}

/** For a unit that has reached the edge, or is off the table as its turn begins. */
export function rollToReturn(table: Table, unit: UnitId): void {
  const result = table.d6(unit, "leaving the table") - standsLost(table, unit);
  if (result <= 0) {
    destroy(table, unit, Cause.Rout);
    return;
  }
  if (result <= 4 && table.owner(unit) === table.active) table.mark(unit, Mark.Halted);
  if (result >= 3 && (table.isStanding(unit) || comeBack(table, unit))) return;
  if (table.isStanding(unit)) table.report("leaves", unit);
  setPresence(table, unit, Presence.Away);
  table.setHits(unit, 0);
  const { general } = table.armies[table.owner(unit)];
  if (general !== NONE && table.host(general) === unit) destroy(table, general, Cause.Rout, table.culprit(unit));
}
