/** What is drawn on the table besides the battle itself. */
import type { JSX } from "preact";
import type { Block, Scene } from "../../core/scene.js";
import type { Guide, Point } from "../../core/umpire.js";
import { drawnAt, frameOf, fromFrame, outline } from "../table/geometry.js";
import { Regiment } from "../table/regiment.js";

/** In pixels. */
const HANDLE = { reach: 26, radius: 7, grip: 20 };

interface Drawn {
  readonly table: Scene["table"];
  readonly scale: number;
}

function Tag({ at, text, table, scale }: Drawn & { at: Point; text: string }): JSX.Element {
  const { x, y } = drawnAt(at, table.depth);
  return (
    <text class="tag" transform={`translate(${x} ${y}) scale(${1 / scale})`}>
      {text}
    </text>
  );
}

function labelPoint({ points, isClosed }: Guide): Point {
  const [first, last] = [points[0], points[points.length - 1]];
  return isClosed ? points[Math.floor(points.length * 0.68)] : { x: (first.x + last.x) / 2, y: (first.y + last.y) / 2 };
}

export function Guides({
  guides,
  table,
  scale,
  tone = "",
}: Drawn & { guides: readonly Guide[]; tone?: string }): JSX.Element {
  const pathOf = ({ points, isClosed }: Guide): string =>
    `M${points.map(({ x, y }) => `${x} ${table.depth - y}`).join("L")}${isClosed ? "Z" : ""}`;
  // A nested drawing is cut to its own box, which is the table.
  return (
    <svg class={`guides ${tone}`} width={table.width} height={table.depth} aria-hidden="true">
      {guides.map((guide, index) => (
        <path key={index} class={guide.kind} d={pathOf(guide)} />
      ))}
      {guides.map(
        (guide, index) =>
          guide.label && <Tag key={index} at={labelPoint(guide)} text={guide.label} table={table} scale={scale} />,
      )}
    </svg>
  );
}

export function Ruler({ from, to, table, scale }: Drawn & { from: Point; to: Point }): JSX.Element {
  const label = `${Math.hypot(to.x - from.x, to.y - from.y).toFixed(1)}${table.unit === "in" ? '"' : " cm"}`;
  return (
    <Guides
      tone="ruler"
      guides={[{ kind: "path", points: [from, to], isClosed: false, label }]}
      table={table}
      scale={scale}
    />
  );
}

/** A ring round a block: `kind` says why. */
export function Halo({
  block,
  kind,
  table,
}: Pick<Drawn, "table"> & { block: Block; kind: "ready" | "open" | "target" }): JSX.Element {
  return <rect class={`halo ${kind}`} transform={frameOf(block, table.depth)} {...outline(block)} />;
}

/** A star on the rear corner of a unit that is under a spell. */
export function Charmed({ block, table, scale }: Drawn & { block: Block }): JSX.Element {
  const { x, y } = fromFrame(block, table.depth, { x: block.width / 2, y: block.depth / 2 });
  return (
    <g class="charmed" transform={`translate(${x} ${y}) scale(${1 / scale})`}>
      <circle r={7.5} />
      <path d="M0-5.5L1.5-1.5L5.5 0L1.5 1.5L0 5.5L-1.5 1.5L-5.5 0L-1.5-1.5Z" />
    </g>
  );
}

/** The knob ahead of a shape, which turns it. */
export function Handle({
  shape,
  table,
  scale,
}: Drawn & { shape: Pick<Block, "x" | "y" | "width" | "depth" | "facing"> }): JSX.Element {
  const y = -shape.depth / 2 - HANDLE.reach / scale;
  return (
    <g class="handle" transform={frameOf(shape, table.depth)} data-handle>
      <path d={`M0 ${-shape.depth / 2}V${y}`} />
      <circle class="grip" cy={y} r={HANDLE.grip / scale} />
      <circle cy={y} r={HANDLE.radius / scale} />
    </g>
  );
}

/** Where a unit would stand. One that may not is crossed out as well as coloured. */
export function Phantom({ block, isRefused, table, scale }: Drawn & { block: Block; isRefused: boolean }): JSX.Element {
  const { x, y, width, height } = outline(block);
  return (
    <g class={`phantom side-0${isRefused ? " refused" : ""}`} transform={frameOf(block, table.depth)} data-phantom>
      <Regiment block={block} scale={scale} />
      {isRefused && <path class="cross" d={`M${x} ${y}l${width} ${height}M${x + width} ${y}l${-width} ${height}`} />}
    </g>
  );
}

export function bearingFrom(from: Point, to: Point): number {
  const degrees = ((Math.atan2(to.x - from.x, to.y - from.y) * 180) / Math.PI + 360) % 360;
  const square = (90 * Math.round(degrees / 90)) % 360;
  return Math.abs(((degrees - square + 540) % 360) - 180) < 4 ? square : Math.round(degrees);
}

export function frontOf({ x, y, depth, facing }: Block): Point {
  const radians = (facing * Math.PI) / 180;
  return { x: x + (Math.sin(radians) * depth) / 2, y: y + (Math.cos(radians) * depth) / 2 };
}

/** Where a point goes when something that it belongs to is dragged. */
export function carried(point: Point, from: Point, to: Point): Point {
  return { x: point.x + to.x - from.x, y: point.y + to.y - from.y };
}
