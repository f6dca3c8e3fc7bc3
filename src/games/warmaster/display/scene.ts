import { BURNT } from "../../../content/warmaster/battle.js";
import { DEGREE } from "../../../core/angles.js";
import { Box } from "../../../core/box.js";
import type { Block, Rectangle, Scene, TerrainShape } from "../../../core/scene.js";
import { isGeneral } from "../command/command-roll.js";
import { HOLD_RANGE } from "../scenarios.js";
import { Layout } from "../space/layout.js";
import { CM, MARKERS, Mark, Phase, Step, TOKEN, type UnitId } from "../state/vocabulary.js";
import type { Table } from "../table.js";
import { pointsOf, resultOf } from "../victory.js";

const PHASES = { [Phase.Command]: "command", [Phase.Shooting]: "shooting", [Phase.Combat]: "combat" };

const box = new Box();
const present = new Layout();

export function rectangleOf({ x, y, halfWidth, halfDepth, facing }: Box): Rectangle {
  return { x: x / CM, y: y / CM, width: (2 * halfWidth) / CM, depth: (2 * halfDepth) / CM, facing: facing / DEGREE };
}

export function tokenOf(table: Table, unit: UnitId, x: number, y: number): Block {
  const figures = [{ role: isGeneral(table, unit) ? "general" : "character", rank: 0, file: 0, unit }] as const;
  const rectangle = rectangleOf(box.set(x, y, 0, TOKEN, TOKEN));
  return Object.assign(rectangle, { unit, files: 1, models: 1, status: "ready", figures, isToken: true } as const);
}

export function blockOf(table: Table, unit: UnitId, layout: Layout): Block {
  const { count, stands } = layout;
  const status = table.isEngaged(unit) ? "engaged" : table.is(unit, Mark.Confused) ? "confused" : "ready";
  const { x, y, width, depth, facing } = rectangleOf(layout.hull(box));
  const files = Math.max(1, Math.min(count, Math.round(box.halfWidth / stands[0].halfWidth)));
  const places = stands.slice(0, count).map(rectangleOf);
  return { x, y, width, depth, facing, unit, files, models: count, status, figures: [], stands: places };
}

export function sideName(table: Table, player: number): string {
  const [south, north] = table.armies.map(({ list }) => list.armyName);
  return south === north ? `${south} (${player === 0 ? "south" : "north"})` : player === 0 ? south : north;
}

export function captionOf(table: Table): string {
  if (table.step === Step.Over) {
    const result = resultOf(pointsOf(table));
    return result === 0.5 ? "A draw" : `Victory for ${sideName(table, 1 - result)}`;
  }
  return table.phase === Phase.Deployment
    ? "Deployment"
    : `Turn ${Math.ceil(table.turn / 2)}, ${sideName(table, table.active)}: ${PHASES[table.phase]}`;
}

export function terrainOf(table: Table): TerrainShape[] {
  return Array.from({ length: table.pieces }, (_, piece) => {
    const { name, family } = table.groundOf(piece);
    return Object.assign(rectangleOf(table.pieceBox(piece, box)), { kind: name, family });
  });
}

export function sceneOf(table: Table): Scene {
  const markers = Array.from({ length: table.plan.objective === "hold" ? MARKERS : 0 }, (_, marker) => ({
    ...rectangleOf(box.set(table.markerX(marker), table.markerY(marker), 0, HOLD_RANGE, HOLD_RANGE)),
    kind: "objective",
    family: "objective",
    isFixed: true,
  }));
  const terrain = terrainOf(table).map((piece, index): TerrainShape => {
    if (table.prize(index) < 0) return { ...piece, kind: BURNT + piece.kind, family: "ruins", isFixed: true };
    return table.prize(index) > 0 || (index === 0 && table.plan.objective === "wagons")
      ? { ...piece, isFixed: true }
      : piece;
  });
  const blocks = [...table.troops.keys()]
    .filter((unit) => table.isStanding(unit))
    .map((unit) =>
      table.troops[unit].character
        ? tokenOf(table, unit, table.x(unit), table.y(unit))
        : blockOf(table, unit, present.read(table, unit)),
    );
  return {
    table: { width: table.width / CM, depth: table.depth / CM, unit: "cm" },
    ...{ caption: captionOf(table), points: pointsOf(table), terrain: [...terrain, ...markers], blocks },
  };
}
