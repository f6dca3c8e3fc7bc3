import type { UnitInfo } from "../../core/game.js";
import type { Block, Scene } from "../../core/scene.js";
import type { Viewport } from "./camera.js";
import { type Box, boundsOf, boxAround, drawnAt, fromFrame, overlapArea, type Point } from "./geometry.js";
import { ARROW_SIZE } from "./regiment.js";

export const LABEL_FONT_SIZE = 10.5;

/** A label's size in pixels. The width of a letter is a mean: a label need only be about clear of the others. */
const LETTER_WIDTH = 6.2;
const LABEL_HEIGHT = 12;

/** With the table drawn narrower than this, in pixels, whole names would bury it. */
const WIDTH_FOR_NAMES = 620;
/** That width is for this many blocks, and more need more. */
const USUAL_BLOCKS = 26;

/** Distances from the block to try, in label heights. */
const GAPS = [0.15, 1.15, 2.15];

/** How much covered area, in square pixels, it is worth to stay a pixel nearer to the block's rear. */
const NEARNESS_WEIGHT = 0.6;

export interface Label {
  readonly block: Block;
  readonly text: string;
  readonly box: Box;
  /** A line to the block, for a label that had to stand off from it. */
  readonly leader: readonly [Point, Point] | null;
}

/** "Orc Boar Boyz 2" gives "OBB2", and "Halberdiers" gives "Hal". */
export function shortName(name: string): string {
  const words = name.match(/\p{L}[\p{L}\p{M}']*/gu) ?? [];
  const number = name.match(/(\d+)\D?$/)?.[1] ?? "";
  const letters = words.length > 1 ? words.map(([initial]) => initial) : [...(words[0] ?? "")];
  return letters.slice(0, 3).join("") + number || name.slice(0, 3);
}

function middle(box: Box): Point {
  return { x: (box.left + box.right) / 2, y: (box.top + box.bottom) / 2 };
}

function placesAround(bounds: Box, width: number, height: number, gap: number): Box[] {
  const { x, y } = middle(bounds);
  const lefts = [x - width / 2, bounds.left, bounds.right - width];
  const corners = [
    ...lefts.flatMap((left) => [
      [left, bounds.bottom + gap],
      [left, bounds.top - gap - height],
    ]),
    [bounds.right + gap, y - height / 2],
    [bounds.left - gap - width, y - height / 2],
  ];
  return corners.map(([left, top]) => ({ left, top, right: left + width, bottom: top + height }));
}

function nearestIn(box: Box, { x, y }: Point): Point {
  return { x: Math.min(box.right, Math.max(box.left, x)), y: Math.min(box.bottom, Math.max(box.top, y)) };
}

/** Puts each label in view behind its block, or else in the nearest place that covers no block or other label. */
export function layOutLabels(
  scene: Scene,
  units: readonly UnitInfo[],
  view: Viewport,
  keepClear: readonly Box[] = [],
): Label[] {
  const { depth, width: tableWidth } = scene.table;
  const arrow = (2 * ARROW_SIZE) / view.scale;
  const arrows = scene.blocks.map((block) =>
    boxAround(fromFrame(block, depth, { x: 0, y: -block.depth / 2 }), arrow, arrow),
  );
  const taken = [...keepClear, ...arrows, ...scene.blocks.map((block) => boundsOf(block, depth))];
  const height = LABEL_HEIGHT / view.scale;
  return scene.blocks.flatMap((block) => {
    const bounds = boundsOf(block, depth);
    if (overlapArea(bounds, view) === 0) return [];
    const { name } = units[block.unit];
    const text =
      tableWidth * view.scale < WIDTH_FOR_NAMES * Math.max(1, scene.blocks.length / USUAL_BLOCKS)
        ? shortName(name)
        : name;
    const width = ((text.length + 1) * LETTER_WIDTH) / view.scale;
    const rear = fromFrame(block, depth, { x: 0, y: block.depth / 2 });
    const options = GAPS.flatMap((gap) =>
      placesAround(bounds, width, height, gap * height).map((box) => {
        const hidden = taken.reduce(
          (sum, other) => sum + overlapArea(box, other),
          width * height - overlapArea(box, view),
        );
        const away = Math.hypot(middle(box).x - rear.x, middle(box).y - rear.y) + gap * height;
        return { box, gap, cost: hidden * view.scale ** 2 + away * view.scale * NEARNESS_WEIGHT };
      }),
    );
    const { box, gap } = options.reduce((best, option) => (option.cost < best.cost ? option : best));
    taken.push(box);
    const centre = drawnAt(block, depth);
    return [{ block, text, box, leader: gap > GAPS[0] ? [nearestIn(box, centre), centre] : null }];
  });
}
