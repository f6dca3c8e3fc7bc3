import type { Rectangle } from "../../src/core/scene.js";

// Geometry that shares no code with the engines, so that it can check them.

export type Point = readonly [x: number, y: number];

function axesOf({ facing }: Rectangle): [right: Point, ahead: Point] {
  const [sin, cos] = [Math.sin((facing * Math.PI) / 180), Math.cos((facing * Math.PI) / 180)];
  return [
    [cos, -sin],
    [sin, cos],
  ];
}

export function cornersOf(shape: Rectangle): Point[] {
  const [right, ahead] = axesOf(shape);
  return [-0.5, 0.5].flatMap((across) =>
    [-0.5, 0.5].map(
      (along): Point => [
        shape.x + across * shape.width * right[0] + along * shape.depth * ahead[0],
        shape.y + across * shape.width * right[1] + along * shape.depth * ahead[1],
      ],
    ),
  );
}

export function sameOutline(a: Rectangle, b: Rectangle): boolean {
  return a.x === b.x && a.y === b.y && a.width === b.width && a.depth === b.depth && a.facing === b.facing;
}

export function mayOverlap(a: Rectangle, b: Rectangle): boolean {
  return 4 * ((a.x - b.x) ** 2 + (a.y - b.y) ** 2) <= (a.width + a.depth + b.width + b.depth) ** 2;
}

/** How far one rectangle would have to move to clear the other; zero or less if they do not overlap. */
export function overlap(a: Rectangle, b: Rectangle): number {
  if (!mayOverlap(a, b)) return 0;
  const outlines = [cornersOf(a), cornersOf(b)];
  const depths = [...axesOf(a), ...axesOf(b)].map(([dx, dy]) => {
    const [first, second] = outlines.map((corners) => corners.map(([x, y]) => x * dx + y * dy));
    return Math.min(Math.max(...first) - Math.min(...second), Math.max(...second) - Math.min(...first));
  });
  return Math.min(...depths);
}

/** How far a rectangle sticks out past the edge of a table. */
export function overhang(shape: Rectangle, table: { width: number; depth: number }): number {
  return Math.max(...cornersOf(shape).flatMap(([x, y]) => [-x, -y, x - table.width, y - table.depth]));
}
