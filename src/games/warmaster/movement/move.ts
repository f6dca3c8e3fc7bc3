/** A move that is no charge: whether a unit can get to a layout, and taking it there. */
import { FULL_TURN } from "../../../core/angles.js";
import { Box, FAR } from "../../../core/box.js";
import { SHAPE_NAMES, Shape } from "../actions.js";
import { putLayout } from "../space/bodies.js";
import { isFortified, wayAt } from "../space/ground.js";
import { Layout } from "../space/layout.js";
import { Obstacles } from "../space/obstacles.js";
import { cornerTravel, lengthOf } from "../space/shapes.js";
import { CM, Mark, MOST_STANDS, NONE, Scar, TOUCHING, type UnitId } from "../state/vocabulary.js";
import type { Table } from "../table.js";
import { bringAlong, leaveBehind, overrun } from "./characters.js";

/** Room for the stands at the ends of a unit, and for a way round an obstacle. */
export const LEEWAY = 5 * CM;

/** How a unit goes. */
export const enum Gait {
  Walk,
  /** It may burst through free friends. */
  Evade,
  /** It comes on from off the table, so it has no path. */
  Arrive,
}

export const TOO_FAR = "a stand would have to move too far";

export const obstacles = new Obstacles();
const present = new Layout();
const hull = new Box();
/** For each place in a layout, a bit for each stand that can get there. */
const reachers = new Int32Array(MOST_STANDS);

/** Whether each of the first `count` places can have a stand of its own. */
export function canAllBeFilled(options: Int32Array, count: number, taken = 0): boolean {
  if (count === 0) return true;
  for (let free = options[count - 1] & ~taken; free !== 0; free &= free - 1)
    if (canAllBeFilled(options, count - 1, taken | (free & -free))) return true;
  return false;
}

export function fullPace(table: Table, unit: UnitId): number {
  if (table.bears(unit, Scar.Immobile)) return 0;
  return table.is(unit, Mark.Weird) ? table.troops[unit].pace / 2 : table.troops[unit].pace;
}

export function halfPace(table: Table, unit: UnitId): number {
  return Math.min(fullPace(table, unit), table.troops[unit].pace / 2);
}

/** Its move on an order. Flyers have one pace. */
export function paceOf(table: Table, unit: UnitId): number {
  const isSlow = !table.troops[unit].is.flies && (!table.is(unit, Mark.Regular) || isFortified(table, unit));
  return isSlow ? halfPace(table, unit) : fullPace(table, unit);
}

/** Any integers may be asked about. */
export function whyNotPose(table: Table, x: number, y: number, facing: number, shape: number): string | null {
  if (x < 0 || y < 0 || x > table.width || y > table.depth) return "that is off the table";
  if (facing < 0 || facing >= FULL_TURN) return "a facing is from 0 to 3599 tenths of a degree";
  return shape >= Shape.Line && shape < SHAPE_NAMES.length ? null : "there is no such formation";
}

function canWalk(from: Box, to: Box, limit: number, hasPath: boolean): boolean {
  const spare = limit + TOUCHING - cornerTravel(from, to);
  return spare >= 0 && (!hasPath || obstacles.count === 0 || obstacles.detour(from, to, spare) < FAR);
}

/** Whether the stands can share out the places, through the obstacles that were last gathered. */
export function canReach(table: Table, unit: UnitId, layout: Layout, limit: number, hasPath: boolean): boolean {
  const { count, stands } = present.read(table, unit);
  let stand = 0;
  while (stand < count && canWalk(stands[stand], layout.stands[stand], limit, hasPath)) stand++;
  if (stand === count) return true;
  for (let place = 0; place < count; place++) {
    reachers[place] = 0;
    for (stand = 0; stand < count; stand++)
      if (canWalk(stands[stand], layout.stands[place], limit, hasPath)) reachers[place] |= 1 << stand;
    if (reachers[place] === 0) return false;
  }
  return canAllBeFilled(reachers, count);
}

/** It leaves `obstacles` gathered for the move. Friends that are marked `alongside` move with it, and are not in its way. */
export function whyNotMove(
  table: Table,
  unit: UnitId,
  layout: Layout,
  limit: number,
  gait: Gait,
  alongside: Mark | 0 = 0,
): string | null {
  const { count, stands } = layout;
  const { flies } = table.troops[unit].is;
  for (let stand = 0; stand < count; stand++) if (!table.holds(stands[stand])) return "that is off the table";
  if (gait !== Gait.Arrive && !canReach(table, unit, layout, limit, false)) return TOO_FAR;
  layout.hull(hull);
  const hasPath = gait !== Gait.Arrive && !flies;
  const width =
    Math.max(table.radius(unit), lengthOf(hull.halfWidth, hull.halfDepth)) +
    Math.max(LEEWAY, table.lengths.evadeClearance);
  obstacles.gather(table, unit, hull.x, hull.y, width, alongside, hasPath);
  obstacles.isColumn = hull.halfWidth < stands[0].halfWidth + CM;
  obstacles.burstsThrough = gait === Gait.Evade;
  for (let stand = 0; stand < count; stand++) {
    const under = obstacles.under(stands[stand]);
    if (under >= 0)
      return obstacles.owners[under] === NONE ? "it cannot enter that terrain" : "another unit is in that place";
    if (obstacles.touchesEnemy(stands[stand])) return "it would touch an enemy without charging";
    if (flies && obstacles.isNearEnemy(stands[stand], table.lengths.flyerClearance, false))
      return "flyers must stop further from the enemy";
  }
  return !hasPath || canReach(table, unit, layout, limit, true) ? null : "a stand has no clear path within its move";
}

function roadUnder(table: Table, unit: UnitId, layout: Layout): number {
  const troop = table.troops[unit];
  const road = wayAt(table, troop, layout.stands[0].x, layout.stands[0].y, true);
  for (let stand = 1; stand < layout.count && road >= 0; stand++)
    if (wayAt(table, troop, layout.stands[stand].x, layout.stands[stand].y, true) !== road) return -1;
  return road >= 0 && table.groundOf(road).way === "road" ? road : -1;
}

/** In the Command phase a unit's characters stay behind, and at other times they go with it. */
export function relocate(table: Table, unit: UnitId, layout: Layout, withCharacters: boolean): void {
  const fromX = table.x(unit);
  const fromY = table.y(unit);
  const road = withCharacters ? -1 : roadUnder(table, unit, layout);
  table.unmark(unit, Mark.OnRoad);
  if (road >= 0 && road === roadUnder(table, unit, present.read(table, unit))) table.mark(unit, Mark.OnRoad);
  putLayout(table, unit, layout);
  if (withCharacters) bringAlong(table, unit);
  else leaveBehind(table, unit);
  overrun(table, unit, fromX, fromY);
}
