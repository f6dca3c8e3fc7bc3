/** Terrain, rolled or placed by hand. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Scene, TerrainShape } from "../../core/scene.js";
import type { PackContents } from "../../practice/requests.js";
import { frameOf, outline } from "../table/geometry.js";
import type { Hand } from "../table/use-gestures.js";
import { Button, NumberInput, Select, titleOf } from "./controls.js";
import { bearingFrom, carried, Handle } from "./overlays.js";
import { Tabletop } from "./tabletop.js";

interface Props {
  readonly scene: Scene;
  /** Shown, but not to be changed. */
  readonly fixed: readonly TerrainShape[];
  readonly kinds: PackContents["terrain"];
  readonly onRoll: () => void;
  readonly onChange: (terrain: readonly TerrainShape[]) => void;
}

/** The nearest place that is wholly on the table. */
function onTable(piece: TerrainShape, table: Scene["table"]): TerrainShape {
  const [sin, cos] = [Math.sin, Math.cos].map((part) => Math.abs(part((piece.facing * Math.PI) / 180)));
  const within = (at: number, extent: number, length: number): number =>
    Math.min(length - extent / 2, Math.max(extent / 2, Math.round(10 * at) / 10));
  return {
    ...piece,
    x: within(piece.x, piece.width * cos + piece.depth * sin, table.width),
    y: within(piece.y, piece.width * sin + piece.depth * cos, table.depth),
  };
}

export function TerrainEditor({ scene, fixed, kinds, onRoll, onChange }: Props): JSX.Element {
  const { table, terrain } = scene;
  const [picked, setPicked] = useState(-1);
  const piece: TerrainShape | undefined = terrain[picked];
  const set = (index: number, changes: Partial<TerrainShape>): void =>
    onChange(terrain.with(index, onTable({ ...terrain[index], ...changes }, table)));
  const hand: Hand = {
    press(from, _, element) {
      if (piece !== undefined && element.closest("[data-handle]"))
        return (to) => set(picked, { facing: bearingFrom(piece, to) });
      const index = Number(element.closest<SVGElement>("[data-piece]")?.dataset.piece ?? -1);
      setPicked(index);
      return index < 0 ? null : (to) => set(index, carried(terrain[index], from, to));
    },
    tap: () => undefined,
  };
  const add = (kind: Props["kinds"][number] | null): void => {
    if (kind === null) return;
    onChange([...terrain, onTable({ ...kind, x: table.width / 2, y: table.depth / 2, facing: 0 }, table)]);
    setPicked(terrain.length);
  };
  return (
    <section class="terrain-editor" aria-label="Terrain">
      <h2>Terrain</h2>
      <div class="fields">
        <Button onClick={onRoll}>Roll again</Button>
        <Button onClick={() => onChange([])}>Clear the table</Button>
        <Select
          label="Add a piece"
          value={null}
          choices={[null, ...kinds]}
          nameOf={(kind) => (kind === null ? "Choose…" : titleOf(kind.kind))}
          onChange={add}
        />
        {piece === undefined ? (
          <span class="aside">
            Drag a piece to move it.{fixed.length > 0 && " The scenario's own stay where they are."}
          </span>
        ) : (
          <>
            <NumberInput
              label="Width"
              least={0.5}
              step={0.5}
              value={piece.width}
              onChange={(width) => width > 0 && set(picked, { width })}
            />
            <NumberInput
              label="Depth"
              least={0.5}
              step={0.5}
              value={piece.depth}
              onChange={(depth) => depth > 0 && set(picked, { depth })}
            />
            <Button onClick={() => onChange(terrain.toSpliced(picked, 1))}>Remove it</Button>
          </>
        )}
      </div>
      <Tabletop
        scene={{ ...scene, terrain: [...terrain, ...fixed] }}
        units={[]}
        inspected={null}
        hand={hand}
        above={(scale) => (
          <>
            {terrain.map((each, index) => (
              <rect
                key={index}
                class={index === picked ? "piece picked" : "piece"}
                data-piece={index}
                transform={frameOf(each, table.depth)}
                {...outline(each)}
              />
            ))}
            {piece !== undefined && <Handle shape={piece} table={table} scale={scale} />}
          </>
        )}
      />
    </section>
  );
}
