/** The script's moves other than those on foot in the open: flights, buildings, and characters changing units. */

import { QUARTER_TURN, toBearing } from "../../../core/angles.js";
import { Box, gap, INCH } from "../../../core/box.js";
import { Leg, Order } from "../actions.js";
import { loadSweep, sweeps } from "../armies/undead/sweeps.js";
import type { Battle } from "../battle.js";
import { Trait } from "../compile/terms.js";
import { allowance, mayMarch, spent } from "../movement/allowance.js";
import { loneAllowance, whyNotSetOut } from "../movement/character-moves.js";
import { glideLength, glidePace, surveyCrossing } from "../movement/glide.js";
import { flies } from "../movement/pace.js";
import { Mark, NONE, Phase, type UnitId } from "../state/vocabulary.js";
import { findExit, isBuilding, whyNotEnter, whyNotLeaveBuilding } from "../table/buildings.js";
import { bearingTo, mayBeWithin, nearestEnemy } from "../table/measure.js";
import { ownBase, whyNotJoin } from "../units/joining.js";
import { isCharacterModel } from "../units/steeds.js";
import { isFree } from "../units/traits.js";
import { bounty } from "../victory.js";
import { dial } from "./dials.js";
import { harmsHost, isCumbrousIn } from "./hosts.js";
import { worthOfGarrison } from "./objective.js";
import type { Options } from "./options.js";
import type { Placing } from "./placing.js";
import { costOfLanding, loadSpot, SPOTS } from "./spots.js";
import { isFrailWizard, isWizard, Role, roleOf, turnsLeft, worth } from "./worth.js";

/** A unit with fewer models of its own than this neither screens a character from shots nor looks out for him. */
export const SCREEN = 5;
/** The share of a character's points that he gains by the shelter of a unit. */
const WORTH_OF_SHELTER = dial("move.shelter", 0.4, { step: 0.15 });
/** A wizard is this much the safer for each inch between his unit and the enemy, up to the second. */
const SAFETY_PER_INCH = 0.02;
const SAFE_DISTANCE = 16 * INCH;
/** A frail wizard risks this share of his points in a unit that is about to fight. At 0 he never thinks of it. */
const RISK_OF_FRONT_RANK = dial("move.frontRank", 0, { step: 0.15, least: 0, most: 1 });
const ABOUT_TO_FIGHT = 10 * INCH;

const start = new Box();
const end = new Box();

/** Expects `placing` to have begun for the unit. */
export function offerGlides(
  battle: Battle,
  unit: UnitId,
  placing: Placing,
  plan: { shootsAfterWalk: boolean; shootsAfterRun: boolean },
  options: Options,
): void {
  if (battle.phase === Phase.Vanguard || spent(battle, unit) > 0) return;
  const pace = glidePace(battle, unit);
  const walk = allowance(battle, unit, false, pace);
  const run = mayMarch(battle, unit) ? allowance(battle, unit, true, pace) : walk;
  battle.footprint(unit, start);
  const enemy = battle.enemyOf(unit);
  const foes = sweeps(battle, unit) ? battle.endUnit(enemy) - battle.firstUnit(enemy) : 0;
  for (let index = 0; index < SPOTS + foes; index++) {
    if (index < SPOTS) loadSpot(battle, unit, start, placing, index, run > walk ? walk : walk / 2, run, end);
    else if (!loadSweep(battle, unit, start, battle.firstUnit(enemy) + index - SPOTS, run, end)) continue;
    const length = glideLength(battle, unit, start, end);
    if (length > run) continue;
    const harm = surveyCrossing(battle, unit, start, end).worth;
    // Riders come out with their backs to the enemy, but are no further from their work for that.
    const merit =
      placing.meritOf(battle, end, length > walk ? plan.shootsAfterRun : plan.shootsAfterWalk) +
      harm +
      (flies(battle, unit) ? -costOfLanding(battle, unit, end) : harm > 0 ? 2 * placing.worthOfAMarch : 0);
    options.add(merit, Order.Glide, unit, end.x, end.y, end.facing, length > walk ? Leg.March : Leg.Last);
  }
}

/** `staying` is the merit of holding still. */
export function offerBuildings(battle: Battle, unit: UnitId, staying: number, options: Options): void {
  if (battle.marked(unit, Mark.Marched)) return;
  for (let body = battle.unitCount; body < battle.bodyCount; body++) {
    if (!battle.isStanding(body) || !isBuilding(battle, body)) continue;
    if (!mayBeWithin(battle, unit, body, battle.troops[unit].movement) || whyNotEnter(battle, unit, body) !== null)
      continue;
    options.add(staying + worthOfGarrison(battle, unit, body), Order.Enter, unit, body);
  }
}

export function suggestForGarrison(battle: Battle, unit: UnitId, options: Options): void {
  const inside = worthOfGarrison(battle, unit, battle.buildingOf(unit));
  const foe = nearestEnemy(battle, unit);
  options.addLegal(inside, Order.Hold, unit);
  if (foe === NONE || (inside >= 0 && !options.wide) || whyNotLeaveBuilding(battle, unit) !== null) return;
  const files = battle.files(unit);
  for (let side = 0; side < 4; side++) {
    if (findExit(battle, unit, toBearing(bearingTo(battle, unit, foe) + side * QUARTER_TURN), files, end))
      options.add(-side, Order.Exit, unit, end.x, end.y, end.facing, files);
  }
}

function isFighter(battle: Battle, foe: UnitId): boolean {
  const role = roleOf(battle, foe);
  return (role === Role.Block || role === Role.Shock) && isFree(battle, foe) && turnsLeft(battle) > 0;
}

/** What being in a unit is worth to a character, in points. */
function shelterIn(battle: Battle, character: UnitId, host: UnitId): number {
  if (battle.models(host) < SCREEN || battle.troops[host].character) return 0;
  const { points, movement } = battle.troops[character];
  const role = roleOf(battle, host);
  let share = battle.weights[WORTH_OF_SHELTER];
  if (isWizard(battle, character)) {
    const foe = nearestEnemy(battle, host);
    const distance = foe === NONE ? SAFE_DISTANCE : gap(battle.footprint(host, end), battle.footprint(foe, start));
    share += (SAFETY_PER_INCH * (Math.min(distance, SAFE_DISTANCE) - SAFE_DISTANCE / 2)) / INCH;
    if (distance < ABOUT_TO_FIGHT && isFrailWizard(battle, character) && isFighter(battle, foe))
      share -= battle.weights[RISK_OF_FRONT_RANK];
  } else if (role === Role.Missile || role === Role.Light) share /= 2;
  // He would hold back troops who are faster than he is, and be wasted among those much slower.
  const theirs = battle.troops[host].movement;
  if (movement + INCH < theirs) return -worth(battle, host) / 4;
  return (movement > theirs + 2 * INCH ? share / 2 : share) * points;
}

/** For a lone character, or one in a unit that has dwindled. */
export function offerJoins(battle: Battle, character: UnitId, staying: number, options: Options): void {
  if (whyNotSetOut(battle, character, Leg.Last) !== null || battle.troops[character].terms[Trait.Fly]) return;
  const own = battle.host(character);
  const present = own === character ? 0 : shelterIn(battle, character, own);
  const walk = loneAllowance(battle, character, false);
  const run = mayMarch(battle, character) ? loneAllowance(battle, character, true) : walk;
  const player = battle.owner(character);
  for (let host = battle.firstUnit(player); host < battle.endUnit(player); host++) {
    if (host === own || !isFree(battle, host) || !mayBeWithin(battle, own, host, run)) continue;
    if (whyNotJoin(battle, character, host) !== null) continue;
    if (!options.wide && isCumbrousIn(battle.troops[character], battle.troops[host])) continue;
    if (!options.wide && harmsHost(battle.troops[character], battle.troops[host])) continue;
    const gain = shelterIn(battle, character, host) - present;
    const distance = gap(ownBase(battle, character, start), battle.footprint(host, end));
    // Joining ends the unit's move, so the script waits for one that has had it.
    const isReady = battle.marked(host, Mark.DoneMoving) && gain > 0;
    if (distance <= run && (isReady || options.wide))
      options.add(staying + gain, Order.Join, character, host, 0, distance > walk ? Leg.March : Leg.Last);
  }
}

/**
 * Offers a dwindled unit's characters a better one, and a search the chance to move any of them out of the `danger` that
 * it is in, if only by dropping out at the back.
 */
export function offerDepartures(battle: Battle, unit: UnitId, staying: number, danger: number, options: Options): void {
  const isDwindled = battle.models(unit) < SCREEN;
  const isWary = battle.weights[RISK_OF_FRONT_RANK] > 0;
  for (let member = battle.nextMember(unit); member !== NONE; member = battle.nextMember(member)) {
    const isUneasy = isWary && isFrailWizard(battle, member) && shelterIn(battle, member, unit) < 0;
    if (!options.wide && !isDwindled && !isUneasy) continue;
    if (!isCharacterModel(battle, member) || whyNotSetOut(battle, member, Leg.Last) !== null) continue;
    const spared = options.wide ? (danger * bounty(battle, member)) / (worth(battle, unit) + 1) : 0;
    offerJoins(battle, member, staying + spared, options);
    if (options.wide) offerWaysOut(battle, member, staying + spared - shelterIn(battle, member, unit), options);
  }
}

/** Out at the back, or else beside the rear rank. From the front of a deep unit that takes a march. */
function offerWaysOut(battle: Battle, character: UnitId, merit: number, options: Options): void {
  const host = battle.host(character);
  const walk = loneAllowance(battle, character, false);
  const { halfWidth, halfDepth } = ownBase(battle, character, start);
  const clearance = battle.rules.spacing + 2;
  for (let side = -1; side <= 1; side++) {
    battle.footprint(host, end);
    if (side === 0) end.shift(0, -end.halfDepth - halfDepth - clearance);
    else end.shift(side * (end.halfWidth + halfWidth + clearance), -end.halfDepth);
    const leg = Math.hypot(end.x - start.x, end.y - start.y) > walk ? Leg.March : Leg.Last;
    options.add(merit - Math.abs(side), Order.Leave, character, Math.round(end.x), Math.round(end.y), end.facing, leg);
  }
}
