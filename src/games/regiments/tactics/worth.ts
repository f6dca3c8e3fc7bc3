import { INCH } from "../../../core/box.js";
import type { Battle } from "../battle.js";
import { CHANCE_OF_DISTANCE, chanceToPass } from "../combat/chances.js";
import type { Missile } from "../compile/missile.js";
import { DistanceRoll } from "../compile/rules.js";
import { Aim } from "../compile/scoring.js";
import { Trait, term } from "../compile/terms.js";
import type { Troop } from "../compile/troop.js";
import { chargeChances } from "../movement/charge-roll.js";
import { distanceRoll, meanRandomMove } from "../movement/distances.js";
import { chargePace, movesAtRandom } from "../movement/pace.js";
import { NONE, Status, type UnitId } from "../state/vocabulary.js";
import { fortitudeOf } from "../table/fortitude.js";
import { mayBeWithin } from "../table/measure.js";
import { goalOf } from "../table/objectives.js";
import { headcount } from "../units/formation.js";
import { leadership, presenceRange, standardRange } from "../units/leadership.js";
import { woundsLeft } from "../units/traits.js";
import { bounty, pointsForStandard, turnsToCome } from "../victory.js";
import { dial } from "./dials.js";

export { chargeChances };

/**
 * Victory points are paid only for whole units, but a thinned unit is weaker and easier to finish. So this share of a
 * unit's cost is reckoned to be earned wound by wound, and the rest when it is destroyed.
 */
export const EARNED_BY_WOUNDS = 0.6;
/** It shrinks by this share in the last player turn, and half as much in the one before, when only the dead count. */
const FADING = dial("fight.lateWounds", 0, { step: 0.3, least: 0, most: 1 });
/** Summoned troops may give up no points, but they fight, and so are worth this share of their price. */
const LEAST_WORTH = 0.5;

const WIZARD = term("wizardLevel");
const STRENGTH_IN_NUMBERS = term("strength-in-numbers");
const HANDLERS = term("handlers");
const IGNORES_GENERAL = term("ignores-general");
const LONER = term("loner");
/** A wizard with more Wounds than this is a monster too. */
const MANS_WOUNDS = 3;
const FEEBLE_ATTACKS = 2;
/** Above a half, a mounted, monstrous or Unbreakable warrior with no unit fights as cavalry does, and does not trail after the line. */
const LONE_FIGHTERS = dial("move.loneFighters", 0, { step: 0.5, least: 0, most: 1 });
/** Above a half, cavalry that cannot move and shoot is used as missile troops are. */
const MOUNTED_GUNS = dial("move.mountedGuns", 0, { step: 0.5, least: 0, most: 1 });
/** Above a half, a fighting unit is not held back by a sidearm, such as any that reaches no further than the second. */
const SIDEARMS = dial("move.sidearms", 0, { step: 0.5, least: 0, most: 1 });
const SIDEARMS_RANGE = 18 * INCH;
/** Missile troops who reach no further than this close with the enemy anyway. */
const THROWING_RANGE = 8 * INCH;
/** Above a half, cavalry that is too feeble to win a fight from the front works round the flanks. */
const FEEBLE_RIDERS = dial("move.feebleRiders", 0, { step: 0.5, least: 0, most: 1 });
const FEEBLE_SKILL = 2;
const FEEBLE_STRENGTH = 3;
/** Above a half, nor is a monster that is no piece of artillery, or a regiment that has a single volley. */
const SHOOTS_IN_PASSING = dial("move.shootsInPassing", 0, { step: 0.5, least: 0, most: 1 });
/** A flyer that costs this much has better things to do than hunt machines. */
const MONSTERS_POINTS = 300;
/** Silencing a war machine saves this share of its points again, in the shots that it would have fired. */
const WORTH_OF_SILENCE = 0.6;

/** An army usually has about this much fortitude to spare. */
const STEPS_TO_BREAKING = 4;

export function earnedByWounds(battle: Battle): number {
  const turns = turnsLeft(battle);
  return turns > 1 ? EARNED_BY_WOUNDS : EARNED_BY_WOUNDS * (1 - battle.weights[FADING] / (1 + turns));
}

/** What the enemy would gain by destroying the unit now, with its characters and banners. */
export function worth(battle: Battle, unit: UnitId): number {
  let total = battle.is(unit, Status.HasStandard) ? battle.rules.standardPoints : 0;
  for (let member = unit; member !== NONE; member = battle.nextMember(member)) {
    const troop = battle.troops[member];
    const left = woundsLeft(battle, member) * troop.pointsPerWound;
    total += Math.max(bounty(battle, member) - earnedByWounds(battle) * (troop.points - left), LEAST_WORTH * left);
    if (troop.battleStandard) total += pointsForStandard(battle, member);
  }
  return (battle.field.hasObjectives ? total + worthOfFortitude(battle, unit) : total) | 0;
}

/** Where breaking the enemy is the objective, each standard is a step towards it. */
function worthOfFortitude(battle: Battle, unit: UnitId): number {
  const goal = goalOf(battle);
  let total = 0;
  for (let member = unit; member !== NONE && goal?.aim === Aim.Break; member = battle.nextMember(member))
    total += (goal.worth * fortitudeOf(battle, member)) / STEPS_TO_BREAKING;
  return total;
}

function seemsNear(battle: Battle, character: UnitId, unit: UnitId, range: number): boolean {
  if (character === NONE || battle.models(character) === 0) return false;
  const host = battle.host(character);
  return !battle.is(host, Status.Fleeing) && mayBeWithin(battle, host, unit, range - battle.radius(host));
}

/** A unit's Leadership as judged by eye, which is quicker than measuring. */
export function likelyLeadership(battle: Battle, unit: UnitId): number {
  const { terms } = battle.troops[unit];
  if (terms[STRENGTH_IN_NUMBERS] | terms[HANDLERS] | terms[IGNORES_GENERAL] && battle.isStanding(unit))
    return leadership(battle, unit);
  let best = 0;
  for (let member = unit; member !== NONE; member = battle.nextMember(member))
    best = Math.max(best, battle.troops[member].leadership);
  const general = battle.generals[battle.owner(unit)];
  if (general === NONE || battle.troops[general].lentLeadership <= best) return best;
  return seemsNear(battle, general, unit, presenceRange(battle, general))
    ? battle.troops[general].lentLeadership
    : best;
}

export function likelyRerolls(battle: Battle, unit: UnitId): boolean {
  const bearer = battle.bearers[battle.owner(unit)];
  return bearer !== NONE && seemsNear(battle, bearer, unit, standardRange(battle, bearer));
}

export function chanceToFail(value: number, rerolls: boolean): number {
  const once = 1 - chanceToPass(value);
  return rerolls ? once * once : once;
}

export function chanceToRally(battle: Battle, unit: UnitId): number {
  const { rules } = battle;
  const value = likelyLeadership(battle, unit) + (battle.is(unit, Status.HasMusician) ? rules.rallyMusicianBonus : 0);
  const isBroken =
    headcount(battle, unit) <= battle.troops[unit].models * rules.lowStrengthShare &&
    rules.lowStrengthRally !== "no-penalty";
  return chanceToPass(!isBroken ? value : rules.lowStrengthRally === "double-one" ? 0 : (value + 1) >> 1);
}

export function flightChances(battle: Battle, unit: UnitId): Float64Array {
  return CHANCE_OF_DISTANCE[distanceRoll(battle, unit, battle.rules.swiftFlight)];
}

/** The chance that a roll, in inches, is at least `distance`. */
export function chanceToCover(chances: Float64Array, distance: number): number {
  if (distance <= 0) return 1;
  const needed = ((distance + INCH - 1) / INCH) | 0;
  return needed < chances.length ? chances[needed] : 0;
}

export function chanceToCharge(battle: Battle, unit: UnitId, distance: number): number {
  return chanceToCover(chargeChances(battle, unit), distance - chargePace(battle, unit));
}

/** What a unit adds to two dice when it charges. Random Movement is taken as two dice about its own mean. */
export function threatPace(battle: Battle, unit: UnitId): number {
  return movesAtRandom(battle, unit) ? ((meanRandomMove(battle, unit) - 7) * INCH) | 0 : chargePace(battle, unit);
}

/** The ground that a unit covers in a move without marching. */
export function usualPace(battle: Battle, unit: UnitId): number {
  return movesAtRandom(battle, unit) ? (meanRandomMove(battle, unit) * INCH) >> 1 : chargePace(battle, unit);
}

export function chanceToRush(battle: Battle, unit: UnitId, distance: number): number {
  return chanceToCover(CHANCE_OF_DISTANCE[DistanceRoll.TwoDice], distance - threatPace(battle, unit));
}

export const enum Role {
  Block,
  Missile,
  /** Cavalry and beasts that are there to charge. */
  Shock,
  /** Fast cavalry, which works round the flanks. */
  Light,
  Character,
}

/** A warrior who is fast, big or fearless enough to pick his own fights when he has no unit. */
export function fightsAlone(battle: Battle, character: UnitId): boolean {
  const { terms, best, type } = battle.troops[character];
  if (battle.weights[LONE_FIGHTERS] <= 0.5 || terms[WIZARD] || best.A <= FEEBLE_ATTACKS) return false;
  return type.name !== "infantry" || terms[Trait.Unbreakable] !== 0;
}

/** Riders whose guns are move-or-fire earn nothing by their speed. */
function standsToShoot(battle: Battle, unit: UnitId): boolean {
  const { missile, type, models } = battle.troops[unit];
  return missile?.moveOrFire === true && type.mounted && models > 1 && battle.weights[MOUNTED_GUNS] > 0.5;
}

function shootsInPassing(battle: Battle, unit: UnitId): boolean {
  const { missile, type } = battle.troops[unit];
  if (missile === null || battle.weights[SHOOTS_IN_PASSING] <= 0.5) return false;
  const isArtillery = missile.moveOrFire && missile.template !== null;
  return type.name === "monster" ? !isArtillery : missile.spends !== null;
}

/** The pistols of strong fighters, the slings of a ranked regiment, or a weapon that is weaker than frenzied blows. */
function isSidearm({ best, terms, models }: Troop, missile: Missile): boolean {
  if (terms[Trait.Frenzy] && best.S > missile.strength) return true;
  if (best.A > FEEBLE_ATTACKS) return missile.quickToFire || missile.range <= SIDEARMS_RANGE;
  const isWeak = missile.strength <= FEEBLE_STRENGTH && missile.template === null;
  return models > 1 && isWeak && missile.range > THROWING_RANGE && missile.range <= SIDEARMS_RANGE;
}

function ridesRound(battle: Battle, { type, models, best, weaponSkill, missile }: Troop): boolean {
  if (!type.mounted || models === 1 || missile !== null || battle.weights[FEEBLE_RIDERS] <= 0.5) return false;
  return weaponSkill <= FEEBLE_SKILL && best.S <= FEEBLE_STRENGTH;
}

export function roleOf(battle: Battle, unit: UnitId): Role {
  const troop = battle.troops[unit];
  const { terms } = troop;
  // One who can join no unit, or who flies, fights as a monster does, unless he is there for his spells.
  if (troop.character && (terms[WIZARD] ? troop.wounds <= MANS_WOUNDS : !terms[LONER] && !terms[Trait.Fly]))
    return fightsAlone(battle, unit) ? Role.Shock : Role.Character;
  if (terms[Trait.WarMachine] || isFlyingGun(battle, unit) || standsToShoot(battle, unit)) return Role.Missile;
  if ((terms[Trait.FreeReform] && troop.models > 1) || ridesRound(battle, troop)) return Role.Light;
  if (terms[Trait.Swiftstride] || troop.character) return Role.Shock;
  if (troop.missile === null || shootsInPassing(battle, unit)) return Role.Block;
  return battle.weights[SIDEARMS] > 0.5 && isSidearm(troop, troop.missile) ? Role.Block : Role.Missile;
}

/** A lone flyer that is there for its gun, being too feeble to win a fight. */
export function isFlyingGun(battle: Battle, unit: UnitId): boolean {
  const { terms, missile, models, best, character } = battle.troops[unit];
  return terms[Trait.Fly] !== 0 && missile !== null && models === 1 && best.A <= FEEBLE_ATTACKS && !character;
}

export function isWizard(battle: Battle, member: UnitId): boolean {
  return battle.troops[member].terms[WIZARD] !== 0;
}

export function isFrailWizard(battle: Battle, member: UnitId): boolean {
  const { terms, best, wounds } = battle.troops[member];
  return terms[WIZARD] !== 0 && best.A < 3 && wounds <= MANS_WOUNDS;
}

/** Whether a unit matters mostly for the frail wizards in it, and so should keep out of fights. */
export function isBunker(battle: Battle, unit: UnitId): boolean {
  let balance = 0;
  for (let member = unit; member !== NONE; member = battle.nextMember(member))
    balance +=
      (isFrailWizard(battle, member) ? 1 : -1) * woundsLeft(battle, member) * battle.troops[member].pointsPerWound;
  return balance > 0;
}

/** What a charge that gains `value` gains besides, if its target is a war machine. */
export function bonusForSilencing(battle: Battle, target: UnitId, value: number): number {
  if (value <= 0 || battle.troops[target].terms[Trait.WarMachine] === 0 || turnsLeft(battle) < 1) return 0;
  // A second charger adds little to the value, and so earns little of this.
  return (WORTH_OF_SILENCE * Math.min(value, battle.troops[target].points)) | 0;
}

/** Flyers and light troops are the ones to go after war machines. */
export function isHunter(battle: Battle, unit: UnitId): boolean {
  const { terms, points } = battle.troops[unit];
  return terms[Trait.FreeReform] !== 0 || (terms[Trait.Fly] !== 0 && points < MONSTERS_POINTS);
}

/** The player turns still to come after this one. */
export function turnsLeft(battle: Battle): number {
  return turnsToCome(battle);
}
