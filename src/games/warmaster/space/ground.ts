/** What terrain does. */
import { Box, larger, separation } from "../../../core/box.js";
import { Footing, type Ground, type Troop } from "../compile.js";
import { CM, Cover, SLACK, type UnitId } from "../state/vocabulary.js";
import type { Table } from "../table.js";
import { clips, squaredGapToLine } from "./shapes.js";

/** A stand this close to a wall or a bank is behind it. */
const BEHIND = CM;
/** How much further up a hill a stand must be than its enemy. */
const HIGHER = CM / 2;

const piece = new Box();
const stand = new Box();

export function isNearPiece(table: Table, index: number, x: number, y: number, distance: number): boolean {
  const reach = table.pieceReach(index) + distance;
  return Math.abs(table.pieceX(index) - x) <= reach && Math.abs(table.pieceY(index) - y) <= reach;
}

/** A quick test, which is never false for a piece that is within `width` of a line. */
export function isAlongLine(
  table: Table,
  index: number,
  fromX: number,
  fromY: number,
  toX: number,
  toY: number,
  width: number,
): boolean {
  const reach = 2 * (table.pieceReach(index) + width);
  const x = table.pieceX(index);
  const y = table.pieceY(index);
  const eastward = Math.abs(2 * x - fromX - toX) - Math.abs(toX - fromX);
  if (larger(eastward, Math.abs(2 * y - fromY - toY) - Math.abs(toY - fromY)) > reach) return false;
  return 4 * squaredGapToLine(x, y, fromX, fromY, toX, toY) <= reach * reach;
}

function overlaps(table: Table, index: number, box: Box, margin = -SLACK): boolean {
  return (
    isNearPiece(table, index, box.x, box.y, box.halfWidth + box.halfDepth + margin) &&
    separation(table.pieceBox(index, piece), box) < margin
  );
}

/** Flyers cross anything, so this is where they cannot land or walk. */
export function bars(ground: Ground, troop: Troop): boolean {
  return troop.is.flies ? ground.noLanding || ground.needs === Footing.Nobody : troop.footing < ground.needs;
}

/** The road, bridge or ford at a point that these troops can use, or -1. */
export function wayAt(table: Table, troop: Troop, x: number, y: number, isColumn: boolean): number {
  for (let index = 0; index < table.pieces; index++) {
    const { way, needs } = table.groundOf(index);
    if (
      way !== "none" &&
      (isColumn || way !== "road") &&
      troop.footing >= needs &&
      table.pieceBox(index, piece).contains(x, y)
    )
      return index;
  }
  return -1;
}

export function isInBarredGround(table: Table, troop: Troop, box: Box): boolean {
  for (let index = 0; index < table.pieces; index++)
    if (bars(table.groundOf(index), troop) && overlaps(table, index, box))
      return wayAt(table, troop, box.x, box.y, true) < 0;
  return false;
}

export function isDenseAt(table: Table, box: Box): boolean {
  for (let index = 0; index < table.pieces; index++)
    if (table.groundOf(index).dense && overlaps(table, index, box)) return true;
  return false;
}

export function isInDenseGround(table: Table, unit: UnitId): boolean {
  if (!isDenseAt(table, table.hull(unit, stand))) return false;
  for (let index = 0; index < table.stands(unit); index++)
    if (isDenseAt(table, table.standBox(unit, index, stand))) return true;
  return false;
}

export function deniesChargeBonus(table: Table, box: Box): boolean {
  for (let index = 0; index < table.pieces; index++)
    if (table.groundOf(index).noChargeBonus && overlaps(table, index, box)) return true;
  return false;
}

/** How far inside a hill's edge a point is, which stands for its height; 0 on the flat. */
export function heightAt(table: Table, x: number, y: number): number {
  for (let index = 0; index < table.pieces; index++) {
    if (table.groundOf(index).sight !== "hill" || !isNearPiece(table, index, x, y, 0)) continue;
    table.pieceBox(index, piece);
    const height = Math.min(
      piece.halfWidth - Math.abs(piece.across(x, y)),
      piece.halfDepth - Math.abs(piece.along(x, y)),
    );
    if (height > 0) return height;
  }
  return 0;
}

/** What the ground gives a stand of these troops against an enemy at a point. */
export function coverFrom(table: Table, troop: Troop, box: Box, x: number, y: number): Cover {
  if (troop.is.armoured) return Cover.Defended;
  if (!troop.infantry && !troop.artillery) return Cover.None;
  let best = Cover.None;
  for (let index = 0; index < table.pieces; index++) {
    const { shelter, linear } = table.groundOf(index);
    if (
      shelter > best &&
      overlaps(table, index, box, linear ? BEHIND : -SLACK) &&
      (!linear || clips(piece, 0, box.x, box.y, x, y))
    )
      best = shelter;
  }
  if (best !== Cover.None) return best;
  const height = heightAt(table, box.x, box.y);
  return height > 0 && height > heightAt(table, x, y) + HIGHER ? Cover.Defended : Cover.None;
}

/** Whether any of its stands mans a fortification, whichever way the enemy lies. */
export function isFortified(table: Table, unit: UnitId): boolean {
  const { infantry, artillery } = table.troops[unit];
  for (let index = 0; index < table.pieces && (infantry || artillery); index++) {
    const { shelter, linear } = table.groundOf(index);
    if (shelter !== Cover.Fortified) continue;
    for (let each = 0; each < table.stands(unit); each++)
      if (overlaps(table, index, table.standBox(unit, each, stand), linear ? BEHIND : -SLACK)) return true;
  }
  return false;
}
