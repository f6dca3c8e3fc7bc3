import { Box } from "../../../core/box.js";
import { confuse, destroy } from "../casualties.js";
import { canLand, clearWay, freeRun, Stop, slide, stopped, testForConfusion } from "../movement/slide.js";
import { rollToReturn } from "../movement/table-edge.js";
import { coverFrom } from "../space/ground.js";
import { bearingOf, gapToPoint, nearestPoint } from "../space/shapes.js";
import { Cause, CM, Cover, Mark, type UnitId } from "../state/vocabulary.js";
import type { Table } from "../table.js";

/** The dice of a weapon that screams confuse on this. */
const SCREAM = 4;

const [stand, nearest] = [new Box(), new Box()];

/** Friends make way, unless the unit is confused already and would only spread it. */
export function push(table: Table, unit: UnitId, bearing: number, distance: number): void {
  table.report("driven", unit, -1, distance / CM);
  if (table.troops[unit].is.flies && canLand(table, unit, bearing, distance)) {
    slide(table, unit, bearing, distance);
    return;
  }
  if (!table.is(unit, Mark.Confused)) clearWay(table, unit, bearing, distance);
  const run = freeRun(table, unit, bearing, distance, CM);
  const { by } = stopped;
  slide(table, unit, bearing, run);
  if (by === Stop.Edge) rollToReturn(table, unit);
  else if (by === Stop.Terrain) testForConfusion(table, unit);
  else if (by !== Stop.Nothing) confuse(table, unit);
}

/** Rolls some of the dice, and returns their total. */
function rollDistance(table: Table, unit: UnitId, count: number, confusesOn: number): number {
  if (count <= 0) return 0;
  const dice = table.diceOf(table.culprit(unit));
  const total = dice.total("drive-back", count);
  if (dice.highest >= confusesOn) confuse(table, unit);
  return total;
}

export function driveBack(table: Table, unit: UnitId): void {
  const troop = table.troops[unit];
  if (table.shotHits(unit) === 0 || table.isEngaged(unit) || troop.is.steadfast) return;
  const x = table.shooterX(unit);
  const y = table.shooterY(unit);
  let cover = Cover.None;
  let least = Number.POSITIVE_INFINITY;
  for (let each = 0; each < table.stands(unit); each++) {
    cover = Math.max(cover, coverFrom(table, troop, table.standBox(unit, each, stand), x, y));
    if (gapToPoint(stand, x, y) >= least) continue;
    least = gapToPoint(stand, x, y);
    nearestPoint(stand, x, y, nearest);
  }
  const bearing =
    least < CM / 10 ? bearingOf(table.x(unit) - x, table.y(unit) - y) : bearingOf(nearest.x - x, nearest.y - y);
  // Cover takes off a die for each of its steps.
  const count = table.shotHits(unit) - cover;
  const screams = Math.min(count, table.screamHits(unit));
  const distance =
    CM *
    (rollDistance(table, unit, count - screams, table.rules["shooting.confusesOn"]) +
      rollDistance(table, unit, screams, SCREAM));
  if (distance > troop.pace) {
    table.report("routed", unit);
    destroy(table, unit, Cause.Rout);
  } else if (distance > 0) push(table, unit, bearing, distance);
}
