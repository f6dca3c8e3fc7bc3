/** Where a unit's stands would be. */
import { QUARTER_TURN, toBearing } from "../../../core/angles.js";
import { Box, separation } from "../../../core/box.js";
import { Shape } from "../actions.js";
import { MOST_STANDS, TOUCHING, type UnitId } from "../state/vocabulary.js";
import type { Table } from "../table.js";
import { boxes, reachAlong } from "./shapes.js";

const frame = new Box();

/** Whether the boxes whose bits are set all touch, one by way of another. */
export function hangTogether(all: readonly Box[], among: number): boolean {
  let reached = among & -among;
  for (let before = 0; before !== reached; ) {
    before = reached;
    for (let a = 0; among >> a !== 0; a++) {
      if (((among & ~reached) >> a) & 1)
        for (let b = 0; reached >> b !== 0; b++)
          if ((reached >> b) & 1 && separation(all[a], all[b]) <= TOUCHING) reached |= 1 << a;
    }
  }
  return reached === among;
}

export class Layout {
  count = 0;
  readonly stands = boxes(MOST_STANDS);

  /** As the unit stands now. */
  read(table: Table, unit: UnitId): this {
    this.count = table.stands(unit);
    for (let stand = 0; stand < this.count; stand++) table.standBox(unit, stand, this.stands[stand]);
    return this;
  }

  add(box: Box): void {
    this.stands[this.count++].copy(box);
  }

  get isCoherent(): boolean {
    return hangTogether(this.stands, (1 << this.count) - 1);
  }

  touches(box: Box): boolean {
    for (let stand = 0; stand < this.count; stand++) if (separation(this.stands[stand], box) <= TOUCHING) return true;
    return false;
  }

  /** The least rectangle round the first `count` stands, in the frame of the first. */
  hull(out: Box, count = this.count): Box {
    const [first] = this.stands;
    let left = -first.halfWidth;
    let right = first.halfWidth;
    let back = -first.halfDepth;
    let front = first.halfDepth;
    for (let stand = 1; stand < count; stand++) {
      const box = this.stands[stand];
      const across = first.across(box.x, box.y);
      const along = first.along(box.x, box.y);
      const wide = box.reachAcross(first);
      const deep = reachAlong(box, first);
      left = Math.min(left, across - wide);
      right = Math.max(right, across + wide);
      back = Math.min(back, along - deep);
      front = Math.max(front, along + deep);
    }
    out.copy(first).shift((left + right) / 2, (back + front) / 2);
    out.halfWidth = (right - left) / 2;
    out.halfDepth = (front - back) / 2;
    return out;
  }

  /** Moves every stand as one body, which takes the frame `from` to `to`. */
  carry(from: Box, to: Box): this {
    const turn = to.facing - from.facing;
    for (let stand = 0; stand < this.count; stand++) {
      const box = this.stands[stand];
      const right = from.across(box.x, box.y);
      const ahead = from.along(box.x, box.y);
      box.x = to.x + right * to.cos + ahead * to.sin;
      box.y = to.y + ahead * to.cos - right * to.sin;
      if (turn !== 0) box.face(toBearing(box.facing + turn));
    }
    return this;
  }

  /** The unit's stands in a shape, with the middle of the whole at a point. */
  arrange(table: Table, unit: UnitId, x: number, y: number, facing: number, shape: Shape): this {
    const { halfWidth, halfDepth } = table.troops[unit];
    frame.set(x, y, facing, halfWidth, halfDepth);
    if (shape === Shape.Kept) return this.read(table, unit).carry(table.hull(unit, spare), frame);
    const count = table.stands(unit);
    this.count = count;
    for (let stand = 0; stand < count; stand++)
      placeStand(this.stands[stand].copy(frame), stand, count, count < 3 && shape > Shape.Kept ? Shape.Line : shape);
    return shape <= Shape.Column ? this : this.carry(this.hull(spare), frame);
  }
}

const spare = new Box();

function placeStand(box: Box, stand: number, count: number, shape: Shape): void {
  const { halfWidth, halfDepth } = box;
  const offset = 2 * stand - (count - 1);
  switch (shape) {
    case Shape.Column:
      box.shift(0, -offset * halfDepth);
      return;
    case Shape.BlockLeft:
    case Shape.BlockRight:
      box.shift(
        (stand % 2 === 0) === (shape === Shape.BlockLeft) ? -halfWidth : halfWidth,
        stand < 2 ? halfDepth : -halfDepth,
      );
      return;
    case Shape.EchelonLeft:
    case Shape.EchelonRight:
      box.shift(offset * halfWidth, ((shape === Shape.EchelonLeft ? offset : -offset) * halfDepth) / 2);
      return;
    case Shape.RefusedLeft:
    case Shape.RefusedRight: {
      const side = shape === Shape.RefusedLeft ? -1 : 1;
      if (stand < count - 1) box.shift(side * (offset + 1) * halfWidth, 0);
      else
        box
          .shift(side * ((count - 1) * halfWidth + halfDepth), halfDepth - halfWidth)
          .face(toBearing(box.facing + side * QUARTER_TURN));
      return;
    }
    default:
      box.shift(offset * halfWidth, 0);
  }
}
