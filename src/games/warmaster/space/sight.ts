/** Who can see whom. A line of sight is tried between a few points of each edge. */
import { Box, crosses, FAR } from "../../../core/box.js";
import { CM, Mark, MOST_STANDS, NONE, TOUCHING, type UnitId } from "../state/vocabulary.js";
import type { Table } from "../table.js";
import { along, centreDistance, distanceBetween, findAlong, mayBeWithin, partsOf } from "./bodies.js";
import { heightAt, isAlongLine } from "./ground.js";
import { boxes, clips, lengthOf, nearestPoint, reachAlong, stretch } from "./shapes.js";

/** Eyes are this far in from the corners, so that a centimetre of the edge has a view. */
const INSET = CM / 2;
/** A line that only grazes a stand is not blocked by it, but none slips between two that touch. */
const HAIR = 4;

const [parts, targets] = [boxes(MOST_STANDS), boxes(MOST_STANDS)];
const [eye, mark, stand] = boxes(3);

/** What may stand between two places. */
class Screen {
  private count = 0;
  private pieces = 0;
  private readonly blocks: Box[] = [];
  private readonly terrain: Box[] = [];
  private readonly kinds: string[] = [];
  private woodSight = 0;

  /** Leaves out the two units. With `overhead`, it leaves out all that is on the flat but for hills. */
  gather(table: Table, from: UnitId, target: UnitId, x: number, y: number, radius: number, overhead: boolean): void {
    const fromX = table.x(from);
    const fromY = table.y(from);
    const width = Math.max(table.radius(from), radius);
    const found = findAlong(table, fromX, fromY, x, y, width);
    this.count = 0;
    for (let i = 0; i < found; i++) {
      const other = along[i];
      if (other === from || other === target || other === table.host(from)) continue;
      if (overhead && heightAt(table, table.x(other), table.y(other)) === 0) continue;
      for (let part = partsOf(table, other, parts) - 1; part >= 0; part--) this.block(parts[part]);
    }
    this.gatherTerrain(table, fromX, fromY, x, y, width, overhead);
  }

  gatherTerrain(
    table: Table,
    fromX: number,
    fromY: number,
    x: number,
    y: number,
    width: number,
    overhead: boolean,
  ): void {
    this.pieces = 0;
    this.woodSight = table.lengths.woodSight;
    for (let index = 0; index < table.pieces; index++) {
      if (!isAlongLine(table, index, fromX, fromY, x, y, width)) continue;
      const { sight } = table.groundOf(index);
      if (sight === "clear" || (overhead && sight !== "hill")) continue;
      this.terrain[this.pieces] ??= new Box();
      table.pieceBox(index, this.terrain[this.pieces]);
      this.kinds[this.pieces++] = sight;
    }
  }

  private block(box: Box): void {
    this.blocks[this.count] ??= new Box();
    const block = this.blocks[this.count++].copy(box);
    block.halfWidth += HAIR;
    block.halfDepth -= HAIR;
  }

  get isEmpty(): boolean {
    return this.count + this.pieces === 0;
  }

  ignoreWoods(): void {
    this.woodSight = FAR;
  }

  /** The share of a line that is clear of terrain. A hill hides only what is beyond it from those who are not on it. */
  clearShare(fromX: number, fromY: number, toX: number, toY: number): number {
    let share = 1;
    for (let index = 0; index < this.pieces; index++) {
      if (!clips(this.terrain[index], 0, fromX, fromY, toX, toY)) continue;
      const { enters, leaves } = stretch;
      const isThrough = enters > 0 && leaves < 1;
      const kind = this.kinds[index];
      if (kind === "blocked") share = Math.min(share, enters);
      else if (kind === "hill") share = isThrough ? Math.min(share, leaves) : share;
      else {
        const deepest = enters + this.woodSight / lengthOf(toX - fromX, toY - fromY);
        if (leaves > deepest || isThrough) share = Math.min(share, deepest, leaves);
      }
    }
    return share;
  }

  isClear(from: Box, to: Box): boolean {
    const { blocks } = this;
    for (let index = 0; index < this.count; index++) {
      const block = blocks[index];
      if (!crosses(block, from.x, from.y, to.x, to.y)) continue;
      // What stops one line is likely to stop the next.
      blocks[index] = blocks[0];
      blocks[0] = block;
      return false;
    }
    return this.clearShare(from.x, from.y, to.x, to.y) === 1;
  }
}

export const screen = new Screen();

/** Artillery shoots over the flat from a hill, or at one. */
export function screenFor(table: Table, unit: UnitId, target: UnitId, isShooting = false): void {
  const x = table.x(target);
  const y = table.y(target);
  const overhead =
    isShooting &&
    table.troops[unit].artillery &&
    heightAt(table, table.x(unit), table.y(unit)) + heightAt(table, x, y) > 0;
  screen.gather(table, unit, target, x, y, table.radius(target), overhead);
}

export function liesAhead(viewer: Box, target: Box): boolean {
  return viewer.along(target.x, target.y) + reachAlong(target, viewer) > viewer.halfDepth + TOUCHING;
}

/** Whether a line runs from a point to the nearest point of a box, its middle, or one of its corners. */
function isSeenFrom(from: Box, target: Box, viewer: Box | null): boolean {
  for (let point = 0; point < 6; point++) {
    if (point === 0) nearestPoint(target, from.x, from.y, mark);
    else mark.copy(target);
    if (point > 1)
      mark.shift(
        (point & 1 ? 1 : -1) * (target.halfWidth - TOUCHING),
        (point & 2 ? 1 : -1) * (target.halfDepth - TOUCHING),
      );
    if ((viewer === null || viewer.along(mark.x, mark.y) > viewer.halfDepth - HAIR) && screen.isClear(from, mark))
      return true;
  }
  return false;
}

/** Through the screen that was last gathered. */
export function boxSees(viewer: Box, target: Box, allRound: boolean): boolean {
  if (!allRound && !liesAhead(viewer, target)) return false;
  if (screen.isEmpty) return true;
  const span = viewer.halfWidth - INSET;
  for (let point = 0; point < 3; point++) {
    eye.copy(viewer).shift(point === 0 ? 0 : point === 1 ? span : -span, allRound ? 0 : viewer.halfDepth);
    if (isSeenFrom(eye, target, allRound ? null : viewer)) return true;
  }
  return false;
}

/** A stand with another of its own unit straight ahead has no view. */
export function isMasked(table: Table, unit: UnitId, index: number, box: Box): boolean {
  if (table.is(unit, Mark.Solid) && table.halfDepth(unit) < box.halfDepth + CM) return false;
  for (let other = 0; other < table.stands(unit); other++) {
    const x = table.standX(unit, other);
    const y = table.standY(unit, other);
    if (other !== index && box.along(x, y) > box.halfDepth && Math.abs(box.across(x, y)) < CM) return true;
  }
  return false;
}

export function seesUnit(table: Table, viewer: Box, target: UnitId, allRound: boolean): boolean {
  for (let part = partsOf(table, target, targets) - 1; part >= 0; part--)
    if (boxSees(viewer, targets[part], allRound)) return true;
  return false;
}

/** The same from any stand of a unit, through the screen that was last gathered. */
export function anyStandSees(table: Table, unit: UnitId, target: UnitId, allRound: boolean): boolean {
  if (table.is(unit, Mark.Solid)) return seesUnit(table, table.hull(unit, stand), target, allRound);
  for (let index = 0; index < table.stands(unit); index++) {
    table.standBox(unit, index, stand);
    if ((allRound || !isMasked(table, unit, index, stand)) && seesUnit(table, stand, target, allRound)) return true;
  }
  return false;
}

export function canSee(table: Table, unit: UnitId, target: UnitId, allRound = false, isShooting = false): boolean {
  if (!allRound && table.is(unit, Mark.Solid) && !liesAhead(table.hull(unit, stand), table.hull(target, mark)))
    return false;
  screenFor(table, unit, target, isShooting);
  return anyStandSees(table, unit, target, allRound);
}

export function characterSees(table: Table, character: UnitId, target: UnitId): boolean {
  screenFor(table, character, target);
  return seesUnit(table, stand.set(table.x(character), table.y(character), 0, CM, CM), target, true);
}

/** The enemies within some distance of a unit, which are handed out nearest first. */
export class Ranking {
  /** Of the last one handed out. */
  distance = 0.5;
  private count = 0;
  private table!: Table;
  private unit: UnitId = NONE;
  private range = 0.5;
  private readonly units = [0];
  /** Each is no more than the true distance, which is measured only when it may be the least. */
  private readonly distances = [0.5];
  private readonly areExact = [false];

  open(table: Table, unit: UnitId, range: number, among = table.enemiesOf(unit)): this {
    this.table = table;
    this.unit = unit;
    this.range = Math.min(FAR - 1, range + TOUCHING);
    this.count = 0;
    for (let i = 0; i < among.length; i++) {
      const other = among[i];
      if (!mayBeWithin(table, unit, other, range + TOUCHING) || other === unit || !table.isStanding(other)) continue;
      this.units[this.count] = other;
      this.areExact[this.count] = false;
      this.distances[this.count++] =
        centreDistance(table, unit, other) - table.radius(unit) - table.radius(other) - TOUCHING;
    }
    return this;
  }

  /** `NONE` once there are no more. */
  next(): UnitId {
    const { units, distances, areExact } = this;
    while (this.count > 0) {
      let best = 0;
      for (let i = 1; i < this.count; i++) if (distances[i] < distances[best]) best = i;
      const unit = units[best];
      if (distances[best] > this.range) return NONE;
      if (areExact[best]) {
        this.distance = distances[best];
        distances[best] = FAR;
        return unit;
      }
      distances[best] = distanceBetween(this.table, this.unit, unit);
      areExact[best] = true;
    }
    return NONE;
  }
}

/** Enemies whose distances differ by less than this are equally close. */
export const TIE = CM / 10;
