/** The table and the terms of a battle, as the engine is given them. Lengths are inches. */
import type { Deed, Effect, Filter } from "./effect.js";
import type { Moment } from "./terms/index.js";

export const TERRAIN_FAMILIES = [
  "other",
  "hill",
  "forest",
  "river",
  "marsh",
  "obstacle",
  "monument",
  "building",
  "architecture",
  "field",
  "ruins",
] as const;

export type TerrainFamily = (typeof TERRAIN_FAMILIES)[number];

/** Where a unit must be for a piece of terrain to act on it. A number is a range. */
export const TERRAIN_ZONES = ["partly", "mostly", "garrison", "touching", "defending", "attacking", "nearest"] as const;

export type TerrainZone = (typeof TERRAIN_ZONES)[number] | number;

export interface TerrainAura {
  where: TerrainZone;
  only?: Filter;
  effects: Effect[];
}

export interface TerrainPower {
  at: Moment;
  where: TerrainZone;
  only?: Filter;
  /** It acts on just one of the members that it finds, drawn at random, and not on each unit. */
  pick: "all" | "random";
  do: Deed[];
}

/** A unit in range takes a Leadership test before it chooses to move out of range. */
export interface TerrainHold {
  within: number;
  only?: Filter;
  /** Taken off its Leadership. */
  penalty: number;
}

export interface TerrainKind {
  name: string;
  status: "simulated" | "partial" | "unsimulated";
  /** What is left out, if it is not wholly simulated. */
  note: string | null;
  family: TerrainFamily;
  impassable: boolean;
  /** Troops on it stand higher than the rest. */
  raised: boolean;
  /** Blocks sight across it, except to and from troops that stand on it. */
  blocksSight: boolean;
  cover: "none" | "soft" | "hard";
  /** Names of the troop types that take Dangerous Terrain tests in it, or "everyone". */
  dangerousTo: string[];
  /** Those that fail the test on one more face, and those that a failure slays. */
  treacherousTo: string[];
  drowns: string[];
  /** Those that test at any pace, and traits whose bearers test whatever their type. */
  alwaysDangerousTo: string[];
  dangerousWith: string[];
  /** Those that pay `inchCost` inches of their move for each inch in it. */
  slows: string[];
  inchCost: number;
  safeForSkirmishers: boolean;
  dangerousAtAnyPace: boolean;
  /** A flyer that takes off or lands in it tests. */
  snaresFlyers: boolean;
  stopsMarch: boolean;
  deniesRanks: boolean;
  deniesSteadfast: boolean;
  /** Skirmishers and lone characters on foot are Stubborn in it. */
  steadiesLightTroops: boolean;
  /** A unit that fits between its sides is out of the river beneath it. */
  crossing: boolean;
  detains: TerrainHold | null;
  /** It can be garrisoned if it has any. */
  floors: number;
  /** The models that shoot from each floor, and that fight on each side of an assault, if not the pack's numbers. */
  perFloor: number | null;
  party: number | null;
  /** The kinds that it may prove to be when it is first entered, one for each face of a die. */
  reveals: string[];
  auras: TerrainAura[];
  powers: TerrainPower[];
  /** The least and the most that a side of a random piece measures, and its depth if that is always the same. */
  size: [number, number];
  depth: number | null;
}

export const OPEN_GROUND: Omit<TerrainKind, "name" | "size"> = {
  status: "simulated",
  note: null,
  family: "other",
  impassable: false,
  raised: false,
  blocksSight: false,
  cover: "none",
  dangerousTo: [],
  treacherousTo: [],
  drowns: [],
  alwaysDangerousTo: [],
  dangerousWith: [],
  slows: [],
  inchCost: 2,
  safeForSkirmishers: false,
  dangerousAtAnyPace: false,
  snaresFlyers: false,
  stopsMarch: false,
  deniesRanks: false,
  deniesSteadfast: false,
  steadiesLightTroops: false,
  crossing: false,
  detains: null,
  floors: 0,
  perFloor: null,
  party: null,
  reveals: [],
  auras: [],
  powers: [],
  depth: null,
};

/** "bane-stone" as people write it. */
export function terrainTitle(kind: string): string {
  return kind.replaceAll("-", " ").replace(/\b(?!of\b)[a-z]/g, (letter) => letter.toUpperCase());
}

export interface TerrainPiece {
  kind: string;
  x: number;
  y: number;
  width: number;
  depth: number;
  /** Degrees clockwise from north. */
  facing: number;
}

export const MAX_TERRAIN_PIECES = 40;
/** A chart's draw may be a whole group of pieces. Those stop at this many. */
const MOST_WITH_GROUPS = 24;

/** From `pieces[0]` to `pieces[1]` draws by weight, each of a kind of terrain or of a group. */
export interface TerrainDraw {
  pieces: [number, number];
  weights: Record<string, number>;
}

export interface RandomTerrain extends TerrainDraw {
  groups?: Record<string, TerrainDraw[]>;
  /** Each piece scatters 2D6" from the middle of a square of this `size`, and keeps `spacing` from the others. */
  sections?: { size: number; spacing: number };
}

/** The shape of the deployment zones. */
export interface ZoneShape {
  /** Armies deploy more than this far from the centre line. */
  deploymentGap: number;
  /** The centre line runs from the south-west corner to the north-east. */
  diagonal?: boolean;
  /** Armies deploy more than this far from the west and east edges. */
  deploymentInset?: number;
  /** The attacker's centre, and the quarter of the table at each end of the defender's zone, keep this gap instead. */
  flankAttack?: number;
}

export interface Deployment extends ZoneShape {
  name: string;
  weight: number;
}

export const GOALS = ["centre", "breakthrough", "markers", "break", "tower"] as const;
export const HOLDERS = ["scoring-units", "standards", "any"] as const;

export interface Objective {
  name: string;
  weight: number;
  goal: (typeof GOALS)[number];
  /** How near to the centre or to a marker a unit must be. */
  within: number;
  heldBy: (typeof HOLDERS)[number];
  /** One enemy unit there is enough to deny it. Otherwise the side with more units holds it. */
  heldAlone: boolean;
  /** Ambushers who arrive in this game turn or later do not count. */
  lateFrom?: number;
  /** In place of the knobs `victory.objectiveShare` and `victory.objectiveTransfer`. */
  share?: number;
  transfer?: number;
}

/** What sets one of the other pitched battles apart from Battleline. */
export interface BattleRules {
  /** One of each is drawn by weight. Without `deployments`, the battle's own shape is used. */
  deployments?: Deployment[];
  objectives?: Objective[];
  /** The winner of the roll-off picks his half, and the diagonal or who attacks. */
  pickSides?: boolean;
  /** Of a diagonal he picks only the corners, and the other player picks the halves. */
  splitsDiagonal?: boolean;
  winnerDeploysSecond?: boolean;
  /** One army deploys whole and then the other, and the first chooses who starts unless the second rolls a 6. */
  wholeArmies?: boolean;
  /** Each unit rolls for a wing this wide, or for the centre. */
  wings?: number;
  /** A unit that rolls this or less is held in reserve. */
  reservesOn?: number;
  /** The west and east edges are impassable. */
  cliffs?: boolean;
  /** An army breaks when its fortitude is no more than one for each so many points. */
  breakingPoints?: number;
  /** It also breaks when all its fortitude is in one unit. */
  breaksInOneUnit?: boolean;
  /** The battle goes on after an army has broken. */
  fightsOn?: boolean;
  /**
   * The first piece of terrain decides the battle. Its holder may start with Core infantry of so many models in it. One
   * of `grounds`, if there are any, takes its place.
   */
  watchtower?: { garrison: number; grounds?: string[] };
  /** From game turn `from`, the battle ends when a D6 and the turn add up to `endsOn`. */
  randomLength?: { from: number; endsOn: number };
}

export interface BattlePlan extends BattleRules, ZoneShape {
  name: string;
  width: number;
  depth: number;
  turns: number;
  /** Placed as given. */
  terrain: TerrainPiece[];
  /** Placed at random after those. */
  randomTerrain: RandomTerrain | null;
}

/** The most pieces of terrain that the battle lays. */
export function mostPieces({ terrain, randomTerrain: random }: BattlePlan): number {
  return Math.max(random?.groups ? MOST_WITH_GROUPS : 0, terrain.length + (random?.pieces[1] ?? 0));
}

/** The kinds that a battle may lay or reveal. With `hasForests`, an army brings forests of any kind. */
export function kindsInPlay(plan: BattlePlan, kinds: readonly TerrainKind[], hasForests: boolean): TerrainKind[] {
  const { terrain, randomTerrain: random } = plan;
  const draws = random === null ? [] : [random, ...Object.values(random.groups ?? {}).flat()];
  const names = new Set([...terrain.map(({ kind }) => kind), ...draws.flatMap(({ weights }) => Object.keys(weights))]);
  for (const name of plan.watchtower?.grounds ?? []) names.add(name);
  for (const { name, family } of kinds) if (hasForests && family === "forest") names.add(name);
  for (const name of names) for (const each of kinds.find((kind) => kind.name === name)?.reveals ?? []) names.add(each);
  return kinds.filter(({ name }) => names.has(name));
}

/** How far the table reaches from its centre line, at the furthest. */
export function halfDepthOf({ width, depth }: BattlePlan, { diagonal }: ZoneShape): number {
  return diagonal ? (width * depth) / Math.sqrt(width * width + depth * depth) : depth / 2;
}

export function deploymentsOf(plan: BattlePlan): Deployment[] {
  const { name, deploymentGap, diagonal, deploymentInset, flankAttack } = plan;
  return plan.deployments ?? [{ name, weight: 1, deploymentGap, diagonal, deploymentInset, flankAttack }];
}
