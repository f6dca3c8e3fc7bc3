/** Several units that move as one body. */
import { Box, separation } from "../../../core/box.js";
import { Drill, Shape } from "../actions.js";
import { areTouching } from "../space/bodies.js";
import { Layout } from "../space/layout.js";
import { MOST_IN_GROUP, SLACK, type UnitId } from "../state/vocabulary.js";
import type { Table } from "../table.js";

/** A list of units with room for one too many, so that an order for too many can be read and refused. */
export class Group {
  count = 0;
  readonly units = new Int32Array(MOST_IN_GROUP + 1);

  clear(): this {
    this.count = 0;
    return this;
  }

  add(unit: UnitId): void {
    this.units[this.count++] = unit;
  }

  has(unit: UnitId): boolean {
    for (let i = 0; i < this.count; i++) if (this.units[i] === unit) return true;
    return false;
  }
}

/** Where each of a group would stand, in its order. */
export const stations = Array.from({ length: MOST_IN_GROUP + 1 }, () => new Layout());

const [from, to] = [new Box(), new Box()];
const order = new Int32Array(MOST_IN_GROUP);

function isConnected(count: number, touch: (a: number, b: number) => boolean): boolean {
  let reached = 1;
  for (let before = 0; before !== reached; ) {
    before = reached;
    for (let a = 1; a < count; a++)
      for (let b = 0; b < count && ((reached >> a) & 1) === 0; b++)
        if ((reached >> b) & 1 && touch(a, b)) reached |= 1 << a;
  }
  return reached === (1 << count) - 1;
}

export function allTouch(table: Table, { count, units }: Group): boolean {
  return count < 2 || isConnected(count, (a, b) => areTouching(table, units[a], units[b]));
}

function stationsTouch(a: number, b: number): boolean {
  for (let stand = 0; stand < stations[a].count; stand++)
    if (stations[b].touches(stations[a].stands[stand])) return true;
  return false;
}

export function stationsAllTouch(count: number): boolean {
  return count < 2 || isConnected(count, stationsTouch);
}

export function stationsOverlap(count: number): boolean {
  for (let a = 1; a < count; a++)
    for (let b = 0; b < a; b++)
      for (let i = 0; i < stations[a].count; i++)
        for (let j = 0; j < stations[b].count; j++)
          if (separation(stations[a].stands[i], stations[b].stands[j]) < -SLACK) return true;
  return false;
}

/** Sorts part of `order` by where the units are now: from the left, or from the front. */
function sortBy(table: Table, units: Int32Array, first: number, end: number, isFromFront: boolean): void {
  const keyOf = (index: number): number => {
    const x = table.x(units[index]);
    const y = table.y(units[index]);
    return isFromFront ? -to.along(x, y) : to.across(x, y);
  };
  for (let i = first + 1; i < end; i++) {
    const index = order[i];
    let place = i;
    for (; place > first && keyOf(order[place - 1]) > keyOf(index); place--) order[place] = order[place - 1];
    order[place] = index;
  }
}

/** Fills `stations`. Rows start from the same left edge, so that infantry behind infantry can support it. */
export function drawUp(
  table: Table,
  { count, units }: Group,
  lead: UnitId,
  x: number,
  y: number,
  facing: number,
  drill: Drill,
): void {
  to.set(x, y, facing, 0, 0);
  if (drill === Drill.Kept) {
    table.hull(lead, from);
    for (let i = 0; i < count; i++) stations[i].read(table, units[i]).carry(from, to);
    return;
  }
  const isColumns = drill === Drill.Columns;
  const inRow = drill === Drill.File ? 1 : drill === Drill.TwoLines ? Math.ceil(count / 2) : count;
  for (let i = 0; i < count; i++) order[i] = i;
  sortBy(table, units, 0, count, true);
  let widest = 0;
  let depth = 0;
  for (let first = 0; first < count; first += inRow) {
    const end = Math.min(count, first + inRow);
    sortBy(table, units, first, end, false);
    let width = 0;
    let deepest = 0;
    for (let i = first; i < end; i++) {
      const unit = units[order[i]];
      const halfWidth = table.troops[unit].halfWidth * (isColumns ? 1 : table.stands(unit));
      const halfDepth = table.troops[unit].halfDepth * (isColumns ? table.stands(unit) : 1);
      stations[order[i]].arrange(
        table,
        unit,
        width + halfWidth,
        -depth - halfDepth,
        0,
        isColumns ? Shape.Column : Shape.Line,
      );
      width += 2 * halfWidth;
      deepest = Math.max(deepest, 2 * halfDepth);
    }
    widest = Math.max(widest, width);
    depth += deepest;
  }
  from.set(widest / 2, -depth / 2, 0, 0, 0);
  for (let i = 0; i < count; i++) stations[i].carry(from, to);
}
