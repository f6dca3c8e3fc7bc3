/** Lays out the table. */
import { DEGREE, toBearing } from "../../../core/angles.js";
import { Box, separation } from "../../../core/box.js";
import { Rng } from "../../../core/rng.js";
import { HOLD_RANGE, layObjectives } from "../scenarios.js";
import { gapToPoint } from "../space/shapes.js";
import { CM, MARKERS, MOST_PIECES } from "../state/vocabulary.js";
import type { Table } from "../table.js";

/** Rolled pieces leave a way between them for a brigade. */
const SPACING = 10 * CM;
const MOST_TRIES = 30;
const MOST_SLANT = 30 * DEGREE;

const [piece, other] = [new Box(), new Box()];

export function zoneBox([west, south, east, north]: readonly number[], out: Box): Box {
  return out.set(
    (CM * (west + east)) / 2,
    (CM * (south + north)) / 2,
    0,
    (CM * (east - west)) / 2,
    (CM * (north - south)) / 2,
  );
}

/** Only hills may lie in a deployment zone. */
function hasRoom(table: Table, isHill: boolean): boolean {
  for (let index = 0; index < table.pieces; index++)
    if (separation(piece, table.pieceBox(index, other)) < SPACING) return false;
  for (let marker = 0; marker < MARKERS && table.plan.objective === "hold"; marker++)
    if (!isHill && gapToPoint(piece, table.markerX(marker), table.markerY(marker)) < HOLD_RANGE) return false;
  return (
    table.holds(piece) &&
    (isHill || table.plan.zones.every((zones) => zones.every((zone) => separation(piece, zoneBox(zone, other)) > CM)))
  );
}

export function layTerrain(table: Table, seed: number): void {
  const { terrain, randomTerrain } = table.plan;
  const rng = new Rng(seed, 0x3a);
  const kindOf = (name: string): number => table.grounds.findIndex((ground) => ground.name === name);
  layObjectives(table, rng);
  for (const { kind, x, y, width, depth, facing } of terrain) {
    // A burnt building is one of the objectives.
    if (kindOf(kind) < 0) continue;
    piece.set(CM * x, CM * y, toBearing(Math.round(DEGREE * facing)), (CM * width) / 2, (CM * depth) / 2);
    // Terrain that was copied from a table of this scenario has its objectives among it.
    let index = 0;
    while (
      index < table.pieces &&
      (table.pieceKind(index) !== kindOf(kind) ||
        separation(piece, table.pieceBox(index, other)) > -CM ||
        (table.prize(index) === 0 && kind !== "road"))
    )
      index++;
    // A position with too many is refused as it is set up.
    if (index === table.pieces && index < MOST_PIECES) table.addPiece(kindOf(kind), piece);
  }
  if (randomTerrain === null) return;
  const lots = Object.entries(randomTerrain.kinds).flatMap(([name, odds]) => Array<number>(odds).fill(kindOf(name)));
  const between = ([least, most]: readonly number[]): number => least + rng.fraction() * (most - least);
  const [fewest, most] = randomTerrain.pieces;
  for (let left = fewest + rng.below(most - fewest + 1); left > 0 && table.pieces < MOST_PIECES; left--) {
    const kind = lots[rng.below(lots.length)];
    const { width, depth, sight } = table.grounds[kind];
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const facing = toBearing(rng.below(2 * MOST_SLANT + 1) - MOST_SLANT);
      piece.set(
        rng.below(table.width),
        rng.below(table.depth),
        facing,
        (CM * between(width)) / 2,
        (CM * between(depth)) / 2,
      );
      if (!hasRoom(table, sight === "hill")) continue;
      table.addPiece(kind, piece);
      break;
    }
  }
}
