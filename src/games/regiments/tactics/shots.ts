import { Box } from "../../../core/box.js";
import type { Battle } from "../battle.js";
import { chanceToShoot } from "../combat/chances.js";
import { Firer, type Missile } from "../compile/missile.js";
import { Cover } from "../compile/rules.js";
import { EXTRA_SHOOTING_RANKS, lookAt, penaltyFor, shootingPlaces } from "../shooting/aim.js";
import { meanHitsOfMultiple, meanWoundsOf, outlookOf, scoreAt } from "../shooting/outlook.js";
import { Mark, NONE, Status, type UnitId } from "../state/vocabulary.js";
import { mayBeWithin } from "../table/measure.js";
import { HIDDEN, Sight } from "../table/sight.js";
import { ranks } from "../units/formation.js";
import { mindsLosses } from "../units/panic.js";
import { isFree, isImmuneToPsychology, woundsLeft } from "../units/traits.js";
import { Glance } from "./glance.js";
import { worthOfThinning } from "./objective.js";
import { chanceToFail, earnedByWounds, likelyLeadership, likelyRerolls, worth } from "./worth.js";

/** The share of a unit's worth that it loses, on average, by panicking. */
export const COST_OF_PANIC = 0.35;
/** Shots are ranked in tenths of a point, since a volley is often worth only a few. */
export const TENTHS = 10;

/** A template weapon at least this strong is taken for a cannon, and any other to cover this many models. */
const BALL_STRENGTH = 6;
const USUALLY_COVERED = 12;
const TEMPLATE_ACCURACY = 0.45;

const own = new Box();
const other = new Box();
const sight = new Sight();
const glance = new Glance();

/** The unit's own troops if they have missiles, else the first character who has, else `NONE`. */
export function shooterIn(battle: Battle, unit: UnitId): UnitId {
  let member = unit;
  while (member !== NONE && battle.troops[member].missile === null) member = battle.nextMember(member);
  return member;
}

/** The score needed to hit before cover, for a shooter at `distance`. */
export function roughlyNeeds(
  _battle: Battle,
  _shooter: UnitId,
  missile: Missile,
  distance: number,
  moved: boolean,
): number {
  return scoreAt(missile, distance, moved);
}

export function prefersMultiple(_battle: Battle, missile: Missile, needed: number): boolean {
  return missile.shots > 1 && !missile.isSalvo && meanHitsOfMultiple(missile, needed) > chanceToShoot(needed);
}

/** The wounds expected from a unit's best manner of fire. For a template it is a guess. */
export function expectedWounds(
  battle: Battle,
  shooter: UnitId,
  missile: Missile,
  target: UnitId,
  needed: number,
  volley: boolean,
): number {
  const { rules } = battle;
  const unit = battle.host(shooter);
  const models = missile.firer === Firer.Champion ? 1 : battle.models(shooter);
  if (missile.deed !== null) {
    const covered =
      missile.strength >= BALL_STRENGTH ? ranks(battle, target) : Math.min(battle.size(target), USUALLY_COVERED);
    return models * TEMPLATE_ACCURACY * covered * outlookOf(battle, missile, target).woundsPerHit;
  }
  const isGarrison = battle.isGarrison(unit);
  const places =
    isGarrison || rules.shootingRanksOnHill !== rules.shootingRanks
      ? shootingPlaces(battle, unit, missile.terms[EXTRA_SHOOTING_RANKS])
      : rules.shootingRanks * battle.files(unit);
  const front = Math.min(
    models,
    volley && !isGarrison ? Math.max(places, rules.shooting.volleyRanks * battle.files(unit)) : places,
  );
  const bases = front + (volley && !isGarrison ? Math.ceil((models - front) * rules.volleyShare) : 0);
  return bases * meanWoundsOf(battle, shooter, missile, target, needed);
}

/** What causing about this many wounds is worth, with the chance of finishing the unit off or panicking it. */
export function woundsValue(battle: Battle, target: UnitId, wounds: number): number {
  const declared = battle.woundsDeclaredOn(target);
  if (declared === 0) return valueOfFirstWounds(battle, target, wounds);
  // Orders that are declared already may leave these wounds nothing to do.
  return valueOfFirstWounds(battle, target, declared + wounds) - valueOfFirstWounds(battle, target, declared);
}

function valueOfFirstWounds(battle: Battle, target: UnitId, wounds: number): number {
  const troop = battle.troops[target];
  const left = woundsLeft(battle, target);
  let value = Math.min(wounds, left) * troop.pointsPerWound * earnedByWounds(battle);
  if (battle.nextMember(target) === NONE) value += chanceOfAtLeast(wounds, left) * worth(battle, target);
  if (battle.isGarrison(target)) value += worthOfThinning(battle, target, wounds / left);
  if (battle.is(target, Status.Fleeing)) return value / 2;
  if (battle.marked(target, Mark.PanicTested) || isImmuneToPsychology(battle, target) || !mindsLosses(battle, target))
    return value;
  const began = battle.sizeAtPhaseStart(target);
  const toPanic = (Math.ceil(began * battle.rules.panicShare) - (began - battle.size(target))) * troop.wounds;
  const tests = chanceOfAtLeast(wounds, toPanic);
  if (tests === 0) return value;
  return (
    value +
    tests *
      chanceToFail(likelyLeadership(battle, target), likelyRerolls(battle, target)) *
      COST_OF_PANIC *
      worth(battle, target)
  );
}

/** A straight-line stand-in for the tail of a binomial with the given mean. */
function chanceOfAtLeast(mean: number, needed: number): number {
  return Math.max(0, Math.min(0.95, mean, 0.5 + (mean - needed + 0.5) / (3 * Math.sqrt(mean + 0.01))));
}

/** The cover penalty as seen from the middle of the unit or, failing that, from either end; `HIDDEN` if from none. */
export function coverPenalty(
  battle: Battle,
  unit: UnitId,
  target: UnitId,
  missile = battle.troops[unit].missile,
): number {
  const files = battle.isGarrison(unit) ? 1 : battle.files(unit);
  let cover = lookAt(battle, sight, unit, target, missile?.pivots === true, missile).fromFile(files >> 1);
  // If only one end can see, that is about as bad as shooting into hard cover.
  if (cover === HIDDEN && files > 1 && (sight.fromFile(0) !== HIDDEN || sight.fromFile(files - 1) !== HIDDEN))
    cover = Cover.Hard;
  if (cover === HIDDEN) return HIDDEN;
  return missile?.ignoresCover ? 0 : penaltyFor(battle, cover);
}

/** The points that a unit would lose in a turn if every enemy that has it in range and arc shot at it. */
export function fireOn(battle: Battle, unit: UnitId): number {
  const enemy = battle.enemyOf(unit);
  let wounds = 0;
  for (let foe = battle.firstUnit(enemy); foe < battle.endUnit(enemy); foe++) {
    const { missile } = battle.troops[foe];
    if (missile === null || !isFree(battle, foe) || !mayBeWithin(battle, foe, unit, missile.range)) continue;
    if (!glance.take(battle.footprint(unit, own), battle.footprint(foe, other)).isSeen && !missile.pivots) continue;
    const needed = roughlyNeeds(battle, foe, missile, glance.distance, false);
    wounds += expectedWounds(battle, foe, missile, unit, needed, false);
  }
  return (wounds * battle.troops[unit].pointsPerWound) | 0;
}
