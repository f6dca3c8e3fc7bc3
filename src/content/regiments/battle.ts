import { z } from "zod";
import { listField, nameField, textField, wholeField } from "../fields.js";
import { type ContentFiles, stemOf } from "../files.js";
import type { Place } from "../place.js";
import { readYaml } from "../yaml-file.js";
import type { Knobs } from "./knobs.js";
import type { LoadedList } from "./list.js";
import type { Pack } from "./pack.js";
import { chartSchema, loadChart, resolveChart } from "./random-terrain.js";
import {
  type BattlePlan,
  deploymentsOf,
  GOALS,
  HOLDERS,
  halfDepthOf,
  MAX_TERRAIN_PIECES,
  type TerrainPiece,
  type ZoneShape,
} from "./resolved.js";
import { terrainKindNamed } from "./terrain-kinds.js";

const MM_PER_INCH = 25.4;
/** In square inches. */
const FULL_TABLE = 72 * 48;
/** Absorbs the rounding of sines and of written lengths, so that a piece may touch the table's edge. In inches. */
const EDGE_TOLERANCE = 0.002;

const tableSide = z.number().min(24).max(240);
const pieceSide = z.number().min(0.5).max(240);

/** The most deployments, and the most objectives, that a battle can draw from. */
const MOST_DRAWS = 8;

const gapField = z.number().min(1).max(120);
const shapeFields = {
  deploymentGap: gapField.default(12),
  diagonal: z.boolean().optional(),
  deploymentInset: z.number().min(0).max(120).optional(),
  flankAttack: gapField.optional(),
};
const drawFields = { name: nameField, weight: wholeField(1, 1000).default(1) };

const objectiveSchema = z.strictObject({
  ...drawFields,
  goal: z.enum(GOALS),
  within: z.number().min(0).max(120).default(6),
  heldBy: z.enum(HOLDERS).default("scoring-units"),
  heldAlone: z.boolean().default(false),
  lateFrom: wholeField(1, 20).optional(),
  share: z.number().min(0).max(1).optional(),
  transfer: wholeField(0, 50).optional(),
});

function drawsField<T>(entry: z.ZodType<T>): z.ZodType<T[] | undefined> {
  return listField(entry, MOST_DRAWS)
    .transform((draws) => (draws.length === 0 ? undefined : draws))
    .optional();
}

const battleSchema = z.strictObject({
  name: nameField.optional(),
  width: tableSide.default(72),
  depth: tableSide.default(48),
  turns: wholeField(1, 20).optional(),
  ...shapeFields,
  deployments: drawsField(z.strictObject({ ...drawFields, ...shapeFields })),
  objectives: drawsField(objectiveSchema),
  terrain: listField(
    z.strictObject({
      kind: nameField,
      x: z.number(),
      y: z.number(),
      width: pieceSide,
      depth: pieceSide,
      facing: z.number().min(-360).max(360).default(0),
    }),
    MAX_TERRAIN_PIECES,
  ),
  randomTerrain: z
    .unknown()
    .transform((value, context) => {
      // A union would report a fault in a chart as its failure to be a name.
      const parsed = (typeof value === "string" ? textField : chartSchema).safeParse(value, { reportInput: true });
      for (const issue of parsed.error?.issues ?? []) context.addIssue({ ...issue });
      return parsed.data;
    })
    .optional(),
  pickSides: z.boolean().optional(),
  winnerDeploysSecond: z.boolean().optional(),
  wholeArmies: z.boolean().optional(),
  wings: z.number().min(1).max(120).optional(),
  reservesOn: wholeField(1, 5).optional(),
  cliffs: z.boolean().optional(),
  breakingPoints: wholeField(100, 100_000).optional(),
  breaksInOneUnit: z.boolean().optional(),
  fightsOn: z.boolean().optional(),
  watchtower: z.strictObject({ garrison: wholeField(0, 200) }).optional(),
  randomLength: z.strictObject({ from: wholeField(1, 20), endsOn: wholeField(2, 21) }).optional(),
});

function liesOnTable(piece: TerrainPiece, width: number, depth: number): boolean {
  const angle = (piece.facing * Math.PI) / 180;
  const [sin, cos] = [Math.abs(Math.sin(angle)), Math.abs(Math.cos(angle))];
  const reachX = (piece.width * cos + piece.depth * sin) / 2 - EDGE_TOLERANCE;
  const reachY = (piece.width * sin + piece.depth * cos) / 2 - EDGE_TOLERANCE;
  return piece.x >= reachX && piece.x <= width - reachX && piece.y >= reachY && piece.y <= depth - reachY;
}

function checkShape(plan: BattlePlan, shape: ZoneShape, place: Place): void {
  const { width, depth, wings } = plan;
  const { deploymentGap, deploymentInset = 0, flankAttack, diagonal } = shape;
  if (deploymentGap >= halfDepthOf(plan, shape))
    throw place.at("deploymentGap").error(`${deploymentGap}" leaves no room to deploy on a table ${depth}" deep.`);
  if (2 * deploymentInset >= width)
    throw place.at("deploymentInset").error(`${deploymentInset}" leaves no room to deploy on a table ${width}" wide.`);
  if (flankAttack !== undefined && (diagonal || flankAttack <= deploymentGap || 2 * flankAttack >= depth))
    throw place
      .at("flankAttack")
      .error('must be more than "deploymentGap" and less than half the depth, with no diagonal.');
  if (wings !== undefined && (2 * wings >= width || !plan.wholeArmies || diagonal))
    throw place.at("wings").error('wings need "wholeArmies", no diagonal, and room for a centre between them.');
}

function checkObjectives(
  { objectives = [], breakingPoints, watchtower, breaksInOneUnit, fightsOn }: BattlePlan,
  place: Place,
): void {
  for (const [index, { goal }] of objectives.entries()) {
    const at = place.at("objectives", index, "goal");
    if (goal === "break" && breakingPoints === undefined) throw at.error('this goal needs "breakingPoints".');
    if (goal === "tower" && watchtower === undefined) throw at.error('this goal needs a "watchtower".');
  }
  if (breaksInOneUnit && breakingPoints === undefined)
    throw place.at("breaksInOneUnit").error('needs "breakingPoints".');
  if (fightsOn && !objectives.some(({ goal }) => goal === "break"))
    throw place.at("fightsOn").error('needs an objective whose goal is "break".');
}

function checkTerms(plan: BattlePlan, pack: Pack, place: Place): void {
  const { terrain, deployments } = plan;
  if (deployments !== undefined && (plan.diagonal || plan.deploymentInset || plan.flankAttack))
    throw place.at("deployments").error("give the shape of the zones in each deployment, and not beside them.");
  for (const [index, shape] of deploymentsOf(plan).entries())
    checkShape(plan, shape, deployments === undefined ? place : place.at("deployments", index));
  checkObjectives(plan, place);
  if (plan.watchtower && !pack.terrainKinds.some(({ name, floors }) => name === terrain[0]?.kind && floors > 0))
    throw place.at("watchtower").error('the first piece under "terrain" must be a building, to be the tower.');
}

function layPieces(
  pieces: readonly TerrainPiece[],
  { width, depth }: Pick<BattlePlan, "width" | "depth">,
  pack: Pack,
  place: Place,
): TerrainPiece[] {
  return pieces.map((given, index) => {
    const at = place.at("terrain", index);
    const kind = terrainKindNamed(pack.terrainKinds, given.kind, at.at("kind"));
    const piece = { ...given, kind, facing: (given.facing + 360) % 360 };
    if (liesOnTable(piece, width, depth)) return piece;
    throw at.error(
      `this ${kind} is not wholly on the ${width}" x ${depth}" table. x and y give its centre, from the south-west corner.`,
    );
  });
}

/** The same battle on a table that has these pieces and no others. The first stands for any watchtower. */
export function withTerrain(plan: BattlePlan, pieces: readonly TerrainPiece[], pack: Pack, place: Place): BattlePlan {
  const terrain = layPieces(pieces, plan, pack, place);
  if (plan.watchtower === undefined) return { ...plan, terrain, randomTerrain: null };
  const { garrison, grounds = [] } = plan.watchtower;
  const laid = { ...plan, terrain, randomTerrain: null, watchtower: { garrison } };
  if (!grounds.includes(terrain[0]?.kind)) checkTerms(laid, pack, place);
  return laid;
}

export function loadBattle(path: string, pack: Pack, files: ContentFiles): BattlePlan {
  const { value, place } = readYaml(path, "battle", battleSchema, files);
  const { width, depth, turns = 6, randomTerrain: chart } = value;
  const kinds = pack.terrainKinds;
  if (value.turns !== undefined && value.randomLength !== undefined)
    throw place.at("turns").error("a battle of random length has no set number of turns.");

  const terrain = layPieces(value.terrain, { width, depth }, pack, place);
  const at = place.at("randomTerrain");
  const randomTerrain =
    chart === undefined
      ? null
      : typeof chart === "string"
        ? loadChart(chart, at, kinds, files, pack.folders)
        : resolveChart(chart, at, kinds);
  const most = terrain.length + (randomTerrain?.pieces[1] ?? 0);
  if (most > MAX_TERRAIN_PIECES)
    throw at.error(`with those placed by hand there could be ${most} pieces. The limit is ${MAX_TERRAIN_PIECES}.`);
  const plan = { ...value, name: value.name ?? stemOf(path), turns, terrain, randomTerrain };
  checkTerms(plan, pack, place);
  return plan;
}

export function isFullSized({ width, depth }: BattlePlan): boolean {
  return width * depth >= FULL_TABLE;
}

function inches(length: number): string {
  return `${Number(length.toFixed(1))}"`;
}

type ListInPlace = Pick<LoadedList, "list" | "place">;

/** Refuses a unit that is too big for its deployment zone, and an army that could not fit in any arrangement. */
export function checkDeployable(list: ListInPlace, battle: BattlePlan, rules: Knobs): void {
  for (const shape of deploymentsOf(battle)) checkZone(list, battle, shape, rules);
}

function checkZone({ list, place }: ListInPlace, battle: BattlePlan, shape: ZoneShape, rules: Knobs): void {
  const zoneDepth = halfDepthOf(battle, shape) - shape.deploymentGap;
  const zoneWidth = battle.width - 2 * (shape.deploymentInset ?? 0);
  const zone = `the deployment zone of ${battle.name} is ${inches(zoneWidth)} by ${inches(zoneDepth)}`;
  const spacing = rules["movement.spacing"];
  let area = 0;
  for (const [index, { name, models, files, base, character }] of list.units.entries()) {
    const width = (files * base.width) / MM_PER_INCH;
    const depth = (Math.ceil(models / files) * base.depth) / MM_PER_INCH;
    const at = place.at(index, "files");
    if (width > zoneWidth) throw at.error(`${name} is ${inches(width)} wide, but ${zone}. Give it fewer files.`);
    if (depth >= zoneDepth) throw at.error(`${name} is ${inches(depth)} deep, but ${zone}. Give it more files.`);
    if (!character) area += (width + spacing) * (depth + spacing);
  }
  if (area > (zoneWidth + spacing) * (zoneDepth + spacing)) {
    throw place.error(`these units cannot all be deployed: ${zone}. Take fewer, or play on a larger table.`);
  }
}
