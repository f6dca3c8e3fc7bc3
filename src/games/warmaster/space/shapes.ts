/** Geometry of boxes and lines that stands need, beyond what every game does. */
import { angleTo, toBearing } from "../../../core/angles.js";
import { Box, clamp, FAR } from "../../../core/box.js";

export function boxes(count: number): Box[] {
  return Array.from({ length: count }, () => new Box());
}

export function bearingOf(east: number, north: number): number {
  return toBearing(angleTo(east, north));
}

export function lengthOf(east: number, north: number): number {
  return Math.sqrt(east * east + north * north);
}

/** Half the length of a box's shadow on a line that runs from the rear of `frame` to its front. */
export function reachAlong(box: Box, frame: Box): number {
  const cos = Math.abs(box.cos * frame.cos + box.sin * frame.sin);
  const sin = Math.abs(box.sin * frame.cos - box.cos * frame.sin);
  return box.halfWidth * sin + box.halfDepth * cos;
}

export function gapToPoint(box: Box, x: number, y: number): number {
  return lengthOf(
    Math.max(0, Math.abs(box.across(x, y)) - box.halfWidth),
    Math.max(0, Math.abs(box.along(x, y)) - box.halfDepth),
  );
}

/** Makes `out` the point of `box` that is nearest another. */
export function nearestPoint(box: Box, x: number, y: number, out: Box): Box {
  const right = clamp(box.across(x, y), -box.halfWidth, box.halfWidth);
  const ahead = clamp(box.along(x, y), -box.halfDepth, box.halfDepth);
  return out.copy(box).shift(right, ahead);
}

/** The nearest points of two boxes that are apart. Where edges are parallel, they lie opposite each other. */
export function nearestPoints(a: Box, b: Box, onA: Box, onB: Box): void {
  nearestPoint(a, b.x, b.y, onA);
  nearestPoint(b, onA.x, onA.y, onB);
  nearestPoint(a, onB.x, onB.y, onA);
  let least = lengthOf(onA.x - onB.x, onA.y - onB.y) - 1;
  for (let corner = 0; corner < 8; corner++) {
    const own = corner < 4 ? a : b;
    const other = corner < 4 ? b : a;
    point.copy(own).shift(corner & 1 ? own.halfWidth : -own.halfWidth, corner & 2 ? own.halfDepth : -own.halfDepth);
    const apart = gapToPoint(other, point.x, point.y);
    if (apart >= least) continue;
    least = apart;
    (corner < 4 ? onA : onB).copy(point);
    nearestPoint(other, point.x, point.y, corner < 4 ? onB : onA);
  }
}

const point = new Box();

export function squaredGapToLine(x: number, y: number, fromX: number, fromY: number, toX: number, toY: number): number {
  const east = toX - fromX;
  const north = toY - fromY;
  const share = clamp(((x - fromX) * east + (y - fromY) * north) / (east * east + north * north + 1), 0, 1);
  const offX = fromX + share * east - x;
  const offY = fromY + share * north - y;
  return offX * offX + offY * offY;
}

/** How far the corner that goes farthest travels, when a stand goes straight from one place to another. */
export function cornerTravel(from: Box, to: Box): number {
  const east = to.x - from.x;
  const north = to.y - from.y;
  if (from.facing === to.facing) return lengthOf(east, north);
  const cos = to.cos - from.cos;
  const sin = to.sin - from.sin;
  const { halfWidth, halfDepth } = from;
  const turning = (cos * cos + sin * sin) * (halfWidth * halfWidth + halfDepth * halfDepth);
  const shared = halfWidth * Math.abs(east * cos - north * sin) + halfDepth * Math.abs(east * sin + north * cos);
  return Math.sqrt(east * east + north * north + turning + 2 * shared);
}

/** The stretch of a line, or of a move, that lies within some slabs. */
export const stretch = { enters: 0.5, leaves: 0.5 };

function narrow(offset: number, speed: number, reach: number): void {
  if (Math.abs(speed) < 1e-9) {
    if (Math.abs(offset) >= reach) stretch.enters = FAR;
    return;
  }
  const middle = offset / speed;
  const half = reach / Math.abs(speed);
  stretch.enters = Math.max(stretch.enters, middle - half);
  stretch.leaves = Math.min(stretch.leaves, middle + half);
}

/** Whether a line passes through a box that is grown by `margin`. If so `stretch` has where, as shares of the line. */
export function clips(box: Box, margin: number, fromX: number, fromY: number, toX: number, toY: number): boolean {
  const right = box.across(fromX, fromY);
  const ahead = box.along(fromX, fromY);
  const east = box.across(toX, toY) - right;
  const north = box.along(toX, toY) - ahead;
  const wide = box.halfWidth + margin;
  const deep = box.halfDepth + margin;
  // Most lines pass well clear, which needs no division to tell.
  if (Math.abs(right * north - ahead * east) > wide * Math.abs(north) + deep * Math.abs(east) + 1) return false;
  if (
    Math.abs(2 * right + east) > 2 * wide + Math.abs(east) ||
    Math.abs(2 * ahead + north) > 2 * deep + Math.abs(north)
  )
    return false;
  stretch.enters = 0;
  stretch.leaves = 1;
  narrow(-right, east, wide);
  narrow(-ahead, north, deep);
  return stretch.enters < stretch.leaves;
}

/** How far `mover` can slide along the unit vector (east, north) before it is `margin` from `obstacle`, or `FAR`. */
export function sweep(mover: Box, obstacle: Box, east: number, north: number, margin: number): number {
  const dx = obstacle.x - mover.x;
  const dy = obstacle.y - mover.y;
  stretch.enters = 0;
  stretch.leaves = FAR;
  for (let side = 0; side < 2; side++) {
    const own = side === 0 ? mover : obstacle;
    const other = side === 0 ? obstacle : mover;
    const { sin, cos } = own;
    narrow(dx * cos - dy * sin, east * cos - north * sin, own.halfWidth + other.reachAcross(own) + margin);
    narrow(dx * sin + dy * cos, east * sin + north * cos, own.halfDepth + reachAlong(other, own) + margin);
  }
  return stretch.enters < stretch.leaves ? stretch.enters : FAR;
}
