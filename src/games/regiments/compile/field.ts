import { amendedBattle } from "../../../content/regiments/battle-amendments.js";
import { namesUnder } from "../../../content/regiments/lores.js";
import { withAttached } from "../../../content/regiments/references.js";
import {
  type BattlePlan,
  type Deployment,
  deploymentsOf,
  type Effect,
  halfDepthOf,
  kindsInPlay,
  type ListUnit,
  mostPieces,
  OPEN_GROUND,
} from "../../../content/regiments/resolved.js";
import { angleTo, cosine, HALF_TURN, sine, toBearing } from "../../../core/angles.js";
import { compileGround, type Ground, VORTEX, Zone } from "./ground.js";
import { type Library, type MomentId, moment } from "./library.js";
import { inches } from "./rules.js";
import { Aim, compileScoring, type Scoring } from "./scoring.js";
import { gives, meanOf, type Terms, Trait, term, termsOf } from "./terms.js";

export { Family, type Ground } from "./ground.js";

const FEARS_FORESTS = term("fears-forests");
const ALL_DANGEROUS = term("all-terrain-dangerous");
const FAILS_DANGER_ON = term("failsDangerOn");
const FORTRESS = term("folding-fortress");
const HERDSTONE = term("raises-herdstone");
const ARMY_FOREST = term("army-forest");
const PLANTS_FORESTS = term("plantsForests");

/** How many vortexes can be on the table at once. */
const VORTEX_SLOTS = 6;

/** One for each player. */
export const MARKERS = 2;

export interface Zones {
  readonly name: string;
  readonly weight: number;
  readonly diagonal: boolean;
  /** Armies deploy more than these from the centre line, and from the west and east edges. */
  readonly gap: number;
  readonly inset: number;
  /** How much further back parts of each zone lie, in a flank attack. */
  readonly recess: number;
  /** How far each zone reaches back from its front, at the deepest. */
  readonly zoneDepth: number;
  /** The bearing, square to the centre line, on which each player advances, with its sine and cosine. */
  readonly forward: readonly number[];
  readonly sines: Float64Array;
  readonly cosines: Float64Array;
}

/** The table and the terms of the battle. */
export interface Field {
  readonly width: number;
  readonly depth: number;
  /** The most player turns that the battle can last. */
  readonly lastTurn: number;
  /** The deployments that can be drawn. `zonesOf` gives the one that was. */
  readonly zones: readonly Zones[];
  readonly scoring: Scoring;
  readonly hasObjectives: boolean;
  /** The pack's kinds of terrain, and last the vortex. */
  readonly grounds: readonly Ground[];
  /** Whether any terrain that this battle can have is mysterious or magical, and whether any has auras. */
  readonly isLively: boolean;
  readonly hasAuras: boolean;
  /** Whether any of it stops a march. */
  readonly hasRivers: boolean;
  readonly hasCrossings: boolean;
  readonly hasSlowGround: boolean;
  /** Whether any of it makes a unit test to move away. */
  readonly detains: boolean;
  /** For each moment, whether any of that terrain acts at it. */
  readonly stirsAt: Uint8Array;
  readonly moments: Readonly<Record<"entered" | "crossed" | "spellCast" | "movesEnd", MomentId>>;
  /** The bodies that terrain can take up, and those with the markers of an objective, which come after them. */
  readonly pieceSlots: number;
  readonly terrainSlots: number;
  readonly plan: BattlePlan;
}

const NO_TERRAIN = { ...OPEN_GROUND, name: "" };

/** `Troop.endangeredBy`. After the pack's kinds come the vortex, and open ground. */
export function hazardsOf(unit: ListUnit, effects: readonly Effect[], terms: Terms, library: Library): number[] {
  const strides = effects.flatMap((effect) => effect.strides ?? []);
  const names = (types: readonly string[]): boolean =>
    types.includes(unit.troopType.name) || types.includes("everyone");
  let own: readonly string[] | undefined;
  const hasAny = (traits: readonly string[]): boolean => {
    if (traits.length === 0) return false;
    own ??= namesUnder([effects, unit.weapons, unit.missiles, unit.parts], ["traits"]);
    return own.some((trait) => traits.includes(trait));
  };
  const usual = library.rules.terrainDangerousOn;
  return [...library.content.terrainKinds, VORTEX, NO_TERRAIN].map((kind) => {
    if (strides.some((each) => each === "everything" || each === kind.name || each === kind.family)) return 0;
    const isListed = names(kind.dangerousTo) || names(kind.alwaysDangerousTo) || hasAny(kind.dangerousWith);
    const isRough = isListed && !(kind.safeForSkirmishers && terms[Trait.Skirmish]);
    const isFeared = terms[ALL_DANGEROUS] || (terms[FEARS_FORESTS] && kind.family === "forest");
    if (!isRough && !isFeared) return 0;
    return Math.max(usual + (names(kind.treacherousTo) ? 1 : 0), terms[FAILS_DANGER_ON]);
  });
}

/** The highest roll that fails a Dangerous Terrain test on open ground, which is 0 unless a spell makes it dangerous. */
export function dangerInTheOpen({ endangeredBy }: { readonly endangeredBy: readonly number[] }): number {
  return endangeredBy[endangeredBy.length - 1];
}

/** The most pieces that the two armies can add to the table. */
function piecesBrought({ content }: Library): { count: number; hasForests: boolean } {
  let forests = 0;
  let buildings = 0;
  for (const list of content.lists) {
    const all = list.units.flatMap(withAttached).map(({ effects }) => effects);
    for (const piece of [FORTRESS, HERDSTONE])
      buildings += all.filter((effects) => effects.some((effect) => gives(effect, piece))).length;
    forests += all.some((effects) => effects.some((effect) => gives(effect, ARMY_FOREST))) ? 1 : 0;
    for (const effects of all) forests += 2 * meanOf(termsOf(effects)[PLANTS_FORESTS]);
  }
  return { count: forests + buildings, hasForests: forests > 0 };
}

function compileZones(plan: BattlePlan, deployment: Deployment): Zones {
  const {
    name,
    weight,
    deploymentGap,
    deploymentInset = 0,
    diagonal = false,
    flankAttack = deploymentGap,
  } = deployment;
  const bearing = diagonal ? toBearing(angleTo(-plan.depth, plan.width)) : 0;
  const forward = [bearing, toBearing(bearing + HALF_TURN)];
  return {
    name,
    weight,
    diagonal,
    gap: inches(deploymentGap),
    inset: inches(deploymentInset),
    recess: inches(flankAttack - deploymentGap),
    zoneDepth: inches(halfDepthOf(plan, deployment) - deploymentGap),
    forward,
    sines: Float64Array.from(forward, sine),
    cosines: Float64Array.from(forward, cosine),
  };
}

export function compileField(library: Library): Field {
  const { battle, terrainKinds: kinds, lists, rules } = library.content;
  const plan = amendedBattle(battle, rules);
  const scoring = compileScoring(plan, lists, rules);
  const brought = piecesBrought(library);
  // Only these have their auras and powers compiled, so that a plain table costs nothing for the rest.
  const inPlay = kindsInPlay(plan, kinds, brought.hasForests);
  const grounds = [...kinds, VORTEX].map((kind) => compileGround(kind, inPlay.includes(kind), library));
  const stirsAt = new Uint8Array(library.isHeeded.length);
  for (const { at } of grounds.flatMap(({ powers }) => powers)) stirsAt[at] = 1;
  const { width, depth, randomLength } = plan;
  const pieceSlots = mostPieces(plan) + brought.count + VORTEX_SLOTS;
  return {
    width: inches(width),
    depth: inches(depth),
    lastTurn: 2 * (randomLength ? Math.max(randomLength.from, randomLength.endsOn - 1) : plan.turns),
    zones: deploymentsOf(plan).map((deployment) => compileZones(plan, deployment)),
    scoring,
    hasObjectives: scoring.goals.length > 0,
    grounds,
    isLively: grounds.some(
      ({ powers, reveals, auras }) =>
        powers.length + reveals.length > 0 || auras.some(({ zone }) => zone !== Zone.Attacking),
    ),
    hasAuras: grounds.some(({ auras }) => auras.length > 0),
    hasRivers: inPlay.some(({ stopsMarch }) => stopsMarch),
    hasCrossings: inPlay.some(({ crossing }) => crossing),
    hasSlowGround: inPlay.some(({ slows }) => slows.length > 0),
    detains: inPlay.some(({ detains }) => detains !== null),
    stirsAt,
    moments: {
      entered: moment("terrain-entered"),
      crossed: moment("terrain-crossed"),
      spellCast: moment("spell-in-terrain"),
      movesEnd: moment("moves-end"),
    },
    pieceSlots,
    terrainSlots: pieceSlots + (scoring.goals.some(({ aim }) => aim === Aim.Markers) ? MARKERS : 0),
    plan,
  };
}
