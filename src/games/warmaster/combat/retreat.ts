import { HALF_TURN, QUARTER_TURN, toBearing } from "../../../core/angles.js";
import { destroy, removeStand } from "../casualties.js";
import { Footing } from "../compile.js";
import { faceToward } from "../movement/battle-line.js";
import { clearWay, freeRun, Stop, slide, stopped } from "../movement/slide.js";
import { mayBeWithin } from "../space/bodies.js";
import { settleContacts, supportOf, Touch, touchOf } from "../space/contact.js";
import { boxes } from "../space/shapes.js";
import { Cause, CM, Mark, NONE, Scar, SLACK, TOUCHING, type UnitId } from "../state/vocabulary.js";
import type { Table } from "../table.js";

const [own, foe] = boxes(2);
const counts = new Int32Array(4);

/** Away from the side that most enemy stands touch, with a tie going to the rear; or -1 if none does. */
export function retreatBearing(table: Table, unit: UnitId, engagement: readonly UnitId[]): number {
  const facing = table.facing(unit);
  counts.fill(0);
  for (let i = 0; i < engagement.length; i++) {
    const enemy = engagement[i];
    if (table.owner(enemy) === table.owner(unit) || !mayBeWithin(table, unit, enemy, TOUCHING)) continue;
    for (let each = 0; each < table.stands(enemy); each++) {
      table.standBox(enemy, each, foe);
      let best = Touch.None;
      let bearing = 0;
      for (let stand = 0; stand < table.stands(unit); stand++) {
        const touch = touchOf(table.standBox(unit, stand, own), foe);
        if (touch <= best) continue;
        best = touch;
        // At a corner it counts as on the edge that is parallel to its own front.
        bearing =
          touch >= Touch.Rear ? own.facing + QUARTER_TURN * faceToward(own, foe.x, foe.y) : foe.facing + HALF_TURN;
      }
      if (best !== Touch.None) counts[Math.round(toBearing(bearing - facing) / QUARTER_TURN) % 4]++;
    }
  }
  let side = 0;
  for (let each = 1; each < 4; each++) if (counts[each] > counts[side]) side = each;
  return counts[side] === 0 ? -1 : toBearing(facing + side * QUARTER_TURN + HALF_TURN);
}

/** A unit that only supports goes the way of one that it supports. */
export function supportersBearing(table: Table, unit: UnitId, engagement: readonly UnitId[]): number {
  const leader = engagement.find(
    (other) => other !== unit && table.owner(other) === table.owner(unit) && supportOf(table, unit, other) !== 0,
  );
  return leader === undefined ? toBearing(table.facing(unit) + HALF_TURN) : retreatBearing(table, leader, engagement);
}

/** A village is dense terrain that all troops can enter. */
function isInVillage(table: Table, unit: UnitId): boolean {
  for (let piece = 0; piece < table.pieces; piece++) {
    const { dense, needs } = table.groundOf(piece);
    if (dense && needs === Footing.Wheels && table.pieceBox(piece, foe).contains(table.x(unit), table.y(unit)))
      return true;
  }
  return false;
}

/** Stands whose way is blocked are destroyed, and so is a unit that reaches the edge. */
export function retreat(table: Table, unit: UnitId, bearing: number, distance: number): void {
  table.unmark(unit, Mark.Cornered);
  table.mark(unit, Mark.Retreated | Mark.Exposed);
  if (!table.troops[unit].infantry && isInVillage(table, unit)) table.mark(unit, Mark.Cornered);
  table.report("retreats", unit, NONE, distance / CM);
  if (table.troops[unit].artillery || table.bears(unit, Scar.Immobile)) {
    destroy(table, unit, Cause.Combat);
    return;
  }
  clearWay(table, unit, bearing, distance);
  if (freeRun(table, unit, bearing, distance) < distance - SLACK) {
    for (let stand = table.stands(unit) - 1; stand >= 0 && table.isStanding(unit); stand--) {
      if (freeRun(table, unit, bearing, distance, 0, 1 << stand) >= distance - SLACK) continue;
      table.report("blocked", unit);
      if (stopped.by === Stop.Edge) destroy(table, unit, Cause.Combat);
      else removeStand(table, unit, stand, Cause.Combat);
    }
  }
  if (!table.isStanding(unit)) return;
  slide(table, unit, bearing, freeRun(table, unit, bearing, distance));
  settleContacts(table, unit);
}
