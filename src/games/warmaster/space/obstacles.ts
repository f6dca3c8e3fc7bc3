/** What is in the way of a move, and whether a stand can get past it. */
import { Box, FAR, gap, separation } from "../../../core/box.js";
import type { Troop } from "../compile.js";
import { CM, Mark, MOST_STANDS, NONE, SLACK, TOUCHING, type UnitId } from "../state/vocabulary.js";
import type { Table } from "../table.js";
import { along, findAlong, partsOf } from "./bodies.js";
import { bars, isAlongLine, wayAt } from "./ground.js";
import { boxes, clips, lengthOf, nearestPoints, stretch } from "./shapes.js";

/** A stand can turn to pass any gap as wide as its short edge, so its middle needs this much room on each side. */
const ELBOW_ROOM = CM - TOUCHING;
/** How wide of an obstacle's corner a detour passes. */
const BERTH = 1.1 * CM;

const parts = boxes(MOST_STANDS);
const [corner, onFoe, onOther] = boxes(3);

export class Obstacles {
  count = 0;
  readonly boxes: Box[] = [];
  /** The unit that each is part of, or `NONE` for terrain. */
  readonly owners: UnitId[] = [];
  /** Set by the caller after `gather`: the mover is in column; it may pass through free friends; it may pass close by this enemy. */
  isColumn = false;
  burstsThrough = false;
  quarry: UnitId = NONE;
  private readonly enemies: boolean[] = [];
  private table!: Table;
  private troop!: Troop;

  /** All within `width` of the line from the unit to a point, but for the unit itself and any friends marked `alongside`. */
  gather(
    table: Table,
    unit: UnitId,
    x: number,
    y: number,
    width: number,
    alongside: Mark | 0 = 0,
    isThere = true,
  ): this {
    const fromX = isThere ? table.x(unit) : x;
    const fromY = isThere ? table.y(unit) : y;
    this.table = table;
    this.troop = table.troops[unit];
    this.count = 0;
    this.isColumn = false;
    this.burstsThrough = false;
    this.quarry = NONE;
    const found = findAlong(table, fromX, fromY, x, y, width);
    for (let i = 0; i < found; i++) {
      const other = along[i];
      if (other === unit || (table.marks(other) & alongside) !== 0) continue;
      if (table.is(other, Mark.Solid)) table.hull(other, this.next(other));
      else for (let part = partsOf(table, other, parts) - 1; part >= 0; part--) this.next(other).copy(parts[part]);
    }
    for (let piece = 0; piece < table.pieces; piece++) {
      if (isAlongLine(table, piece, fromX, fromY, x, y, width) && bars(table.groundOf(piece), this.troop))
        table.pieceBox(piece, this.next(NONE));
    }
    return this;
  }

  isEnemy(index: number): boolean {
    return this.enemies[index];
  }

  /** An enemy, or a friend in combat. */
  isHostile(index: number): boolean {
    return this.isEnemy(index) || (this.owners[index] !== NONE && this.table.isEngaged(this.owners[index]));
  }

  /** The index of one that a stand would overlap, or -1. */
  under(box: Box): number {
    for (let index = 0; index < this.count; index++) {
      if (separation(box, this.boxes[index]) >= -SLACK) continue;
      if (this.owners[index] !== NONE || wayAt(this.table, this.troop, box.x, box.y, this.isColumn) < 0) return index;
    }
    return -1;
  }

  touchesEnemy(box: Box): boolean {
    for (let index = 0; index < this.count; index++)
      if (this.isEnemy(index) && separation(box, this.boxes[index]) <= TOUCHING) return true;
    return false;
  }

  /** Whether a stand is closer than `distance` to an enemy, or with `orCombat` to a friend who is fighting. */
  isNearEnemy(box: Box, distance: number, orCombat: boolean): boolean {
    for (let index = 0; index < this.count; index++) {
      const other = this.boxes[index];
      if (
        (orCombat ? this.isHostile(index) : this.isEnemy(index)) &&
        separation(box, other) < distance &&
        gap(box, other) < distance - TOUCHING
      )
        return true;
    }
    return false;
  }

  /**
   * How much longer than a straight line a stand's way is, by one corner of whatever blocks that line; or `FAR` if it
   * needs more than `spare`.
   */
  detour(from: Box, to: Box, spare: number): number {
    const blocker = this.blocker(from.x, from.y, to.x, to.y);
    if (blocker < 0) return 0;
    const box = this.boxes[blocker];
    const straight = lengthOf(to.x - from.x, to.y - from.y);
    for (let each = 0; each < 4; each++) {
      const { x, y } = corner
        .copy(box)
        .shift((each & 1 ? 1 : -1) * (box.halfWidth + BERTH), (each & 2 ? 1 : -1) * (box.halfDepth + BERTH));
      const extra = lengthOf(x - from.x, y - from.y) + lengthOf(to.x - x, to.y - y) - straight;
      const isOnTable = x >= CM && y >= CM && x <= this.table.width - CM && y <= this.table.depth - CM;
      if (extra <= spare && isOnTable && this.blocker(from.x, from.y, x, y) < 0 && this.blocker(x, y, to.x, to.y) < 0)
        return extra;
    }
    return FAR;
  }

  private blocker(fromX: number, fromY: number, toX: number, toY: number): number {
    const { table, troop } = this;
    for (let index = 0; index < this.count; index++) {
      if (this.burstsThrough && this.owners[index] !== NONE && !this.isHostile(index)) continue;
      if (!clips(this.boxes[index], ELBOW_ROOM, fromX, fromY, toX, toY)) continue;
      if (this.owners[index] !== NONE) return index;
      const middle = (stretch.enters + stretch.leaves) / 2;
      // One that finds itself on barred ground may always leave it.
      const isLeaving = stretch.enters === 0 && this.boxes[index].contains(fromX, fromY) && stretch.leaves < 1;
      if (
        !isLeaving &&
        wayAt(table, troop, fromX + middle * (toX - fromX), fromY + middle * (toY - fromY), this.isColumn) < 0
      )
        return index;
    }
    return this.narrowGap(fromX, fromY, toX, toY);
  }

  /** The gap rule: beside an enemy, a gap must be wider than the stand's frontage. */
  private narrowGap(fromX: number, fromY: number, toX: number, toY: number): number {
    const frontage = 2 * this.troop.halfWidth;
    for (let index = 0; index < this.count && frontage > 2 * CM; index++) {
      const foe = this.boxes[index];
      if (!this.isEnemy(index) || this.owners[index] === this.quarry || !clips(foe, frontage, fromX, fromY, toX, toY))
        continue;
      for (let other = 0; other < this.count; other++) {
        if (other === index || (this.quarry !== NONE && this.owners[other] === this.quarry)) continue;
        const apart = separation(foe, this.boxes[other]);
        if (apart < CM || apart > frontage + TOUCHING || gap(foe, this.boxes[other]) > frontage + TOUCHING) continue;
        nearestPoints(foe, this.boxes[other], onFoe, onOther);
        if (
          divides(onFoe.x, onFoe.y, onOther.x, onOther.y, fromX, fromY, toX, toY) &&
          divides(fromX, fromY, toX, toY, onFoe.x, onFoe.y, onOther.x, onOther.y)
        )
          return index;
      }
    }
    return -1;
  }

  private next(owner: UnitId): Box {
    if (this.count === this.boxes.length) this.boxes.push(new Box());
    this.owners[this.count] = owner;
    this.enemies[this.count] = owner !== NONE && this.table.owner(owner) !== this.troop.player;
    return this.boxes[this.count++];
  }
}

/** Whether the line through the first two points runs between the other two. */
function divides(
  ax: number,
  ay: number,
  bx: number,
  by: number,
  px: number,
  py: number,
  qx: number,
  qy: number,
): boolean {
  return ((bx - ax) * (py - ay) - (by - ay) * (px - ax)) * ((bx - ax) * (qy - ay) - (by - ay) * (qx - ax)) < 0;
}
