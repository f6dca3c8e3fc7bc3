import type { ComponentChildren, JSX } from "preact";
import type { Block } from "../../core/scene.js";
import { Ghost } from "./changes.js";
import { FigureBase, ROLE_NAMES, type Role } from "./figure.js";
import { CombatGlow, Regiment } from "./regiment.js";
import { Terrain, terrainName } from "./terrain.js";

/** Pixels to an inch in a swatch, and the depth of the table that its scenery is sized for. */
const SCALE = 7;
const TABLE_DEPTH = 48;

const TROOPS: Block = {
  x: 0,
  y: 0,
  width: 3,
  depth: 2,
  facing: 0,
  unit: 0,
  files: 3,
  models: 6,
  status: "ready",
  figures: [],
};
const STATUS_NAMES: Record<Block["status"], string> = {
  ready: "Facing",
  engaged: "In combat",
  fleeing: "Fleeing",
  confused: "Confused",
};

function Entry({ name, children }: { name: string; children: ComponentChildren }): JSX.Element {
  return (
    <li>
      <svg viewBox="-2 -2 4 4" width={4 * SCALE} height={4 * SCALE} aria-hidden="true">
        {children}
      </svg>
      {name}
    </li>
  );
}

/** The key to a `TableView`, drawn by the same components. */
export function Legend({ terrainKinds }: { terrainKinds: readonly string[] }): JSX.Element {
  const ghost = { before: TROOPS, moved: true, modelsLost: 0 };
  return (
    <ul class="table-legend side-0" aria-label="Legend">
      {(Object.keys(ROLE_NAMES) as Role[]).map((role) => (
        <Entry key={role} name={ROLE_NAMES[role]}>
          <FigureBase figure={role} width={2.6} depth={2.6} />
        </Entry>
      ))}
      {(Object.keys(STATUS_NAMES) as Block["status"][]).map((status) => (
        <Entry key={status} name={STATUS_NAMES[status]}>
          {status === "engaged" && <CombatGlow block={TROOPS} />}
          <Regiment block={{ ...TROOPS, status }} scale={SCALE} />
        </Entry>
      ))}
      <Entry name="Moved from">
        <Ghost change={{ ...ghost, after: TROOPS }} tableDepth={0} />
      </Entry>
      <Entry name="Just removed">
        <Ghost change={{ ...ghost, after: null }} tableDepth={0} />
      </Entry>
      {terrainKinds.map((kind) => (
        <Entry key={kind} name={terrainName({ kind })}>
          <Terrain
            piece={{ kind, x: 0, y: TABLE_DEPTH, width: 3.6, depth: kind === "obstacle" ? 0.8 : 3, facing: 0 }}
            tableDepth={TABLE_DEPTH}
            named={false}
          />
        </Entry>
      ))}
    </ul>
  );
}
