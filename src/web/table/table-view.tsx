import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { UnitInfo } from "../../core/game.js";
import type { Block, Scene } from "../../core/scene.js";
import { type Camera, viewportOf } from "./camera.js";
import { badgeBoxes, blockChanges, Ghost, Losses } from "./changes.js";
import { frameOf } from "./geometry.js";
import { LABEL_FONT_SIZE, layOutLabels } from "./label-layout.js";
import { CombatGlow, Regiment } from "./regiment.js";
import { Grid, Rulers } from "./rulers.js";
import { Terrain } from "./terrain.js";
import { UnitDetails } from "./unit-details.js";
import { type Hand, useGestures } from "./use-gestures.js";

/** The width in pixels to draw for until the page has been laid out. */
const ASSUMED_WIDTH = 900;

export interface TableViewProps {
  readonly scene: Scene;
  readonly units: readonly UnitInfo[];
  /** An earlier scene, to mark what has moved or been lost since. */
  readonly previous?: Scene;
  readonly camera: Camera;
  readonly onCamera: (camera: Camera) => void;
  /** The unit whose details are shown. */
  readonly inspected: number | null;
  readonly onInspect: (unit: number | null) => void;
  readonly showLabels: boolean;
  /** With one, a block is picked by a tap or a key, and its details are left to the caller. */
  readonly hand?: Hand;
  /** Drawn beneath the blocks, and over everything, given the pixels to an inch. */
  readonly beneath?: (scale: number) => ComponentChildren;
  readonly above?: (scale: number) => ComponentChildren;
}

/** Draws a scene exactly, as wide as its container. It knows nothing of replays or of the engine. */
export function TableView(props: TableViewProps): JSX.Element {
  const { scene, units, previous, camera, inspected, onInspect, hand } = props;
  const { table } = scene;
  const frame = useRef<HTMLDivElement>(null);
  const [frameWidth, setFrameWidth] = useState(ASSUMED_WIDTH);
  useLayoutEffect(() => {
    const measure = (): void => setFrameWidth(frame.current?.getBoundingClientRect().width || ASSUMED_WIDTH);
    const observer = new ResizeObserver(measure);
    if (frame.current !== null) observer.observe(frame.current);
    measure();
    return (): void => observer.disconnect();
  }, []);

  const view = viewportOf(camera, table, frameWidth);
  const gestures = useGestures(table, camera, view, props.onCamera, hand);
  const changes = previous === undefined ? [] : blockChanges(previous, scene);
  const labels = props.showLabels ? layOutLabels(scene, units, view, badgeBoxes(changes, table.depth, view.scale)) : [];
  const side = (block: Block): string => `side-${units[block.unit].player}`;
  const detailed = scene.blocks.find(
    ({ unit, figures }) => unit === inspected || figures.some((f) => f.unit === inspected),
  );

  return (
    <div class={camera.zoom > 1 ? "table-view zoomed" : "table-view"} ref={frame}>
      <svg
        viewBox={`${view.left} ${view.top} ${view.right - view.left} ${view.bottom - view.top}`}
        aria-label={`The table. ${scene.caption}`}
        {...gestures}
      >
        <rect class="ground" width={table.width} height={table.depth} />
        <Grid table={table} view={view} />
        {scene.terrain.map((piece, index) => (
          <Terrain key={index} piece={piece} tableDepth={table.depth} />
        ))}
        {props.beneath?.(view.scale)}
        {changes.map((change, index) => (
          <g key={index} class={side(change.before)}>
            <Ghost change={change} tableDepth={table.depth} />
          </g>
        ))}
        {scene.blocks
          .filter(({ status, garrison }) => status === "engaged" && !garrison)
          .map((block, index) => (
            <g key={index} transform={frameOf(block, table.depth)}>
              <CombatGlow block={block} />
            </g>
          ))}
        {labels.map(
          ({ block, leader }, index) =>
            leader !== null && (
              <path
                key={index}
                class={`leader ${side(block)}`}
                d={`M${leader.map(({ x, y }) => `${x} ${y}`).join("L")}`}
              />
            ),
        )}
        {scene.blocks
          .toSorted((a, b) => Number(a.isToken ?? 0) - Number(b.isToken ?? 0))
          .map((block, index) => (
            // biome-ignore lint/a11y/useSemanticElements: SVG has no button element.
            <g
              key={index}
              class={`block ${side(block)}${block === detailed ? " inspected" : ""}`}
              transform={frameOf(block, table.depth)}
              data-unit={block.unit}
              role="button"
              tabindex={0}
              aria-label={`${units[block.unit].name}, ${block.models} strong, ${block.status}`}
              onPointerEnter={() => onInspect(block.unit)}
              onPointerLeave={() => onInspect(null)}
              onClick={() => onInspect(block.unit)}
              onKeyDown={(event) => event.key === " " && hand?.tap(block, block.unit)}
              onFocus={() => onInspect(block.unit)}
              onBlur={() => onInspect(null)}
            >
              <Regiment block={block} scale={view.scale} />
            </g>
          ))}
        <Rulers table={table} view={view} />
        {labels.map(({ block, text, box }, index) => (
          <text
            key={index}
            class={`label ${side(block)} ${block.status}`}
            font-size={LABEL_FONT_SIZE}
            transform={`translate(${(box.left + box.right) / 2} ${(box.top + box.bottom) / 2}) scale(${1 / view.scale})`}
          >
            {text}
          </text>
        ))}
        {changes.map((change, index) => (
          <Losses key={index} change={change} tableDepth={table.depth} scale={view.scale} />
        ))}
        {props.above?.(view.scale)}
      </svg>
      {hand === undefined && detailed !== undefined && (
        <div
          class={`unit-details ${side(detailed)} ${detailed.x > camera.x ? "west" : "east"} ${detailed.y > camera.y ? "south" : "north"}`}
          role="tooltip"
        >
          <UnitDetails block={detailed} units={units} table={table} />
        </div>
      )}
    </div>
  );
}
