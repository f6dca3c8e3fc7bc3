import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Camera, wholeTable, zoomed } from "../table/camera.js";
import { TableView, type TableViewProps } from "../table/table-view.js";
import { useKeys } from "./hooks.js";

const ZOOM_STEP = 1.5;

type Props = Omit<TableViewProps, "camera" | "onCamera" | "onInspect" | "showLabels">;

/** A table as large as its box allows, with its own zoom. */
export function Tabletop(props: Props): JSX.Element {
  const { table } = props.scene;
  const [camera, setCamera] = useState<Camera>(wholeTable(table));
  const [closer, further, whole] = [ZOOM_STEP, 1 / ZOOM_STEP, 0].map(
    (factor) => (): void => setCamera(zoomed(camera, table, factor)),
  );
  useKeys({ "+": closer, "=": closer, "-": further, "0": whole });
  return (
    <div class="tabletop" style={{ "--aspect": table.width / table.depth }}>
      <TableView {...props} camera={camera} onCamera={setCamera} onInspect={() => undefined} showLabels />
      <div class="zoom">
        <button type="button" aria-label="Zoom in" onClick={closer}>
          +
        </button>
        <button type="button" aria-label="Zoom out" onClick={further} disabled={camera.zoom === 1}>
          −
        </button>
      </div>
    </div>
  );
}
