/** Units as bodies on the table: putting them there, and measuring between them. */
import { Box, clamp, FAR, gap, separation } from "../../../core/box.js";
import { CM, Mark, MOST_STANDS, NONE, TOKEN, TOUCHING, type UnitId } from "../state/vocabulary.js";
import type { Table } from "../table.js";
import { Layout } from "./layout.js";
import { boxes, gapToPoint, lengthOf, squaredGapToLine } from "./shapes.js";

/** Stands within this of a straight line are in it. */
const TRUE_LINE = 60;

const [own, others] = [boxes(MOST_STANDS), boxes(MOST_STANDS)];
const present = new Layout();
const hull = new Box();

/** The fewest boxes that cover just what the unit does. */
export function partsOf(table: Table, unit: UnitId, out: readonly Box[]): number {
  if (table.is(unit, Mark.Solid)) {
    table.hull(unit, out[0]);
    return 1;
  }
  const count = table.stands(unit);
  for (let stand = 0; stand < count; stand++) table.standBox(unit, stand, out[stand]);
  return count;
}

/** A quick test, which is never false for units that are within the distance. */
export function mayBeWithin(table: Table, a: UnitId, b: UnitId, distance: number): boolean {
  const east = table.x(a) - table.x(b);
  const north = table.y(a) - table.y(b);
  const reach = table.radius(a) + table.radius(b) + distance;
  return east * east + north * north <= reach * reach;
}

/** Of the last `findAlong`. */
export const along: UnitId[] = [];

/** How many units on the table may be within `width` of a line. */
export function findAlong(table: Table, fromX: number, fromY: number, toX: number, toY: number, width: number): number {
  const { bodies } = table;
  const middleX = (fromX + toX) >> 1;
  const middleY = (fromY + toY) >> 1;
  const reachX = (Math.abs(toX - fromX) / 2 + width + 2) | 0;
  const reachY = (Math.abs(toY - fromY) / 2 + width + 2) | 0;
  let count = 0;
  for (let i = 0; i < bodies.length; i++) {
    const unit = bodies[i];
    const radius = table.radius(unit);
    // One test of two sign bits, in place of two branches that are hard to predict.
    if (
      ((reachX + radius - Math.abs(table.x(unit) - middleX)) | (reachY + radius - Math.abs(table.y(unit) - middleY))) <
      0
    )
      continue;
    const reach = width + radius;
    if (
      table.isStanding(unit) &&
      squaredGapToLine(table.x(unit), table.y(unit), fromX, fromY, toX, toY) <= reach * reach
    )
      along[count++] = unit;
  }
  return count;
}

export function centreDistance(table: Table, a: UnitId, b: UnitId): number {
  return lengthOf(table.x(a) - table.x(b), table.y(a) - table.y(b));
}

export function distanceToPoint(table: Table, unit: UnitId, x: number, y: number): number {
  let least = FAR;
  for (let part = partsOf(table, unit, others) - 1; part >= 0; part--)
    least = Math.min(least, gapToPoint(others[part], x, y));
  return least;
}

export function distanceToBox(table: Table, unit: UnitId, box: Box): number {
  let least = FAR;
  for (let part = partsOf(table, unit, others) - 1; part >= 0; part--) least = Math.min(least, gap(box, others[part]));
  return Math.max(0, least);
}

/** The shortest distance from a unit or a character to a unit. */
export function distanceBetween(table: Table, from: UnitId, unit: UnitId): number {
  if (table.troops[from].character)
    return Math.max(0, distanceToPoint(table, unit, table.x(from), table.y(from)) - TOKEN);
  let least = FAR;
  for (let part = partsOf(table, from, own) - 1; part >= 0; part--)
    least = Math.min(least, distanceToBox(table, unit, own[part]));
  return least;
}

export function isWithinOf(table: Table, from: UnitId, unit: UnitId, distance: number): boolean {
  return (
    mayBeWithin(table, from, unit, distance + TOUCHING) && distanceBetween(table, from, unit) <= distance + TOUCHING
  );
}

export function touchesBox(table: Table, unit: UnitId, box: Box): boolean {
  for (let part = partsOf(table, unit, others) - 1; part >= 0; part--)
    if (separation(box, others[part]) <= TOUCHING) return true;
  return false;
}

export function areTouching(table: Table, a: UnitId, b: UnitId): boolean {
  if (!mayBeWithin(table, a, b, TOUCHING)) return false;
  for (let part = partsOf(table, a, own) - 1; part >= 0; part--) if (touchesBox(table, b, own[part])) return true;
  return false;
}

/** Wagons are no enemy to fight or to fear. */
export function isFoe(table: Table, unit: UnitId): boolean {
  return table.isStanding(unit) && !table.troops[unit].wagon;
}

export function hasEnemyWithin(table: Table, unit: UnitId, distance: number): boolean {
  const enemies = table.enemiesOf(unit);
  for (let i = 0; i < enemies.length; i++)
    if (
      mayBeWithin(table, unit, enemies[i], distance + TOUCHING) &&
      isFoe(table, enemies[i]) &&
      isWithinOf(table, unit, enemies[i], distance)
    )
      return true;
  return false;
}

function isStraight(layout: Layout, count: number): boolean {
  const [first] = layout.stands;
  for (let stand = 1; stand < count; stand++) if (layout.stands[stand].facing !== first.facing) return false;
  layout.hull(hull, count);
  const isLine = hull.halfDepth < first.halfDepth + TRUE_LINE && hull.halfWidth < count * first.halfWidth + TRUE_LINE;
  return (
    isLine || (hull.halfWidth < first.halfWidth + TRUE_LINE && hull.halfDepth < count * first.halfDepth + TRUE_LINE)
  );
}

/** Works out the hull and the formation from the stands. */
export function reshape(table: Table, unit: UnitId): void {
  const { count } = present.read(table, unit);
  const isSolid = isStraight(present, count);
  const isRegular = isSolid || (table.is(unit, Mark.Attached) && isStraight(present, count - 1));
  if (!isSolid) present.hull(hull);
  table.setX(unit, Math.round(hull.x));
  table.setY(unit, Math.round(hull.y));
  table.setFacing(unit, hull.facing);
  table.setHalfWidth(unit, Math.round(hull.halfWidth));
  table.setHalfDepth(unit, Math.round(hull.halfDepth));
  table.setRadius(unit, Math.ceil(lengthOf(hull.halfWidth, hull.halfDepth)));
  table.unmark(unit, Mark.Solid | Mark.Regular);
  table.mark(unit, (isSolid ? Mark.Solid : 0) | (isRegular ? Mark.Regular : 0));
}

export function putLayout(table: Table, unit: UnitId, layout: Layout): void {
  for (let stand = 0; stand < layout.count; stand++) {
    const { x, y, facing } = layout.stands[stand];
    table.setStand(unit, stand, x, y, facing);
  }
  reshape(table, unit);
}

export function putCharacter(table: Table, character: UnitId, x: number, y: number): void {
  table.setX(character, Math.round(clamp(x, TOKEN, table.width - TOKEN)));
  table.setY(character, Math.round(clamp(y, TOKEN, table.depth - TOKEN)));
  table.setRadius(character, TOKEN);
}

/** A character stands at the back of the unit that he is with. */
export function seat(table: Table, character: UnitId, host: UnitId): void {
  const { characters } = table.armies[table.owner(host)];
  let place = 0;
  for (let i = 0; characters[i] !== character; i++) if (table.host(characters[i]) === host) place++;
  table.setHost(character, host);
  table.hull(host, hull).shift(2.5 * CM * Math.ceil(place / 2) * (place % 2 === 0 ? -1 : 1), -hull.halfDepth - TOKEN);
  putCharacter(table, character, hull.x, hull.y);
}

/** The character with a unit that comes after `after`, or `NONE`. Start with `NONE`. */
export function nextRider(table: Table, unit: UnitId, after: UnitId): UnitId {
  const { characters } = table.armies[table.owner(unit)];
  for (let i = 0; i < characters.length; i++)
    if (characters[i] > after && table.host(characters[i]) === unit) return characters[i];
  return NONE;
}
