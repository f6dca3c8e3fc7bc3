/** The shots that the script considers in the Shooting phase. */

import { Box, FAR } from "../../../core/box.js";
import { Fire, Order } from "../actions.js";
import { fightsOnlyExpendables } from "../armies/skaven/neighbours.js";
import type { Battle } from "../battle.js";
import { chanceToShoot } from "../combat/chances.js";
import { Firer, type Missile } from "../compile/missile.js";
import { isThere, WHOLE } from "../deeds/deed.js";
import { isMachine } from "../movement/pace.js";
import { loadFirst, whyNotAimed, whyNotAtUnit } from "../shooting/bombardment.js";
import { friendAgainst, neededToFindEnemy } from "../shooting/into-combat.js";
import { machineInCare } from "../shooting/machines.js";
import { outlookOf, scoreAt } from "../shooting/outlook.js";
import { isReady, mayFireInto } from "../shooting/readiness.js";
import { nextToShoot, reachOf } from "../shooting/shooting-phase.js";
import { Shot } from "../shooting/shot.js";
import { mayBePickedOut, SNIPER } from "../shooting/sniping.js";
import type { Template } from "../shooting/templates.js";
import { Mark, NONE, Status, type UnitId } from "../state/vocabulary.js";
import { mayBeWithin } from "../table/measure.js";
import { HIDDEN } from "../table/sight.js";
import { lookOutSirChance } from "../units/look-out-sir.js";
import { chanceOfEach } from "../units/rolls.js";
import { woundsLeft } from "../units/traits.js";
import { byRole, dial } from "./dials.js";
import { Glance } from "./glance.js";
import { harmValue } from "./harm-value.js";
import type { Options } from "./options.js";
import { coverPenalty, expectedWounds, prefersMultiple, TENTHS, woundsValue } from "./shots.js";
import { roleOf } from "./worth.js";

/** A weapon that fires only once is kept for a shot worth this many points, less as the battle nears its end. */
const WORTH_SAVING = 25;
/** A friend who is shot in a combat has no shield, and is missed in the fight, so he counts for this much more. */
const FRIENDLY_FIRE = 1.5;
/** A target counts for this share more, by its role, and a war machine by the second too. */
const PRIORITY = byRole("shot.priority", (name) => dial(name, 0, { step: 0.25, least: -0.75, most: 2 }));
const PRIORITY_OF_MACHINES = dial("shot.priority.machine", 0, { step: 0.3, least: 0, most: 3 });
/** So does one that has lost nearly all its wounds, the more so as the battle ends: only the dead give points. */
const FINISHING = dial("shot.finishing", 0, { step: 0.6, least: 0, most: 6 });

const own = new Box();
const other = new Box();
const glance = new Glance();
const shot = new Shot();
let prospects = new Float64Array(0);

/** The best shot so far, and what is enough to stop looking. Both are in tenths of a point. */
let best = 0;
let enough = 0;

function priceOf(battle: Battle, missile: Missile): number {
  const { lastTurn } = battle.field;
  return missile.spends === null ? 0 : (WORTH_SAVING * Math.max(0, lastTurn - battle.turn - 1)) / lastTurn;
}

function priorityOf(battle: Battle, target: UnitId): number {
  const { weights } = battle;
  const { models, wounds } = battle.troops[target];
  const lost = Math.max(0, 1 - woundsLeft(battle, target) / (models * wounds));
  const machine = isMachine(battle, target) ? weights[PRIORITY_OF_MACHINES] : 0;
  const finishing = (weights[FINISHING] * lost * battle.turn) / battle.field.lastTurn;
  return 1 + weights[PRIORITY[roleOf(battle, target)]] + machine + finishing;
}

function volleyValue(
  battle: Battle,
  member: UnitId,
  missile: Missile,
  target: UnitId,
  needed: number,
  volley: boolean,
): number {
  const wounds = expectedWounds(battle, member, missile, target, needed, volley);
  if (!battle.isEngaged(target) || fightsOnlyExpendables(battle, target))
    return Math.ceil(TENTHS * priorityOf(battle, target) * woundsValue(battle, target, wounds)) | 0;
  if (battle.rules.shooting.intoCombat) {
    const share = chanceOfEach(neededToFindEnemy(battle, member, target));
    const friend = friendAgainst(battle, member, target);
    const strays = (1 - share) * expectedWounds(battle, member, missile, friend, needed, volley);
    const loss = FRIENDLY_FIRE * woundsValue(battle, friend, strays);
    return Math.floor(TENTHS * (woundsValue(battle, target, share * wounds) - loss)) | 0;
  }
  // Half of the hits in a combat fall on a friend.
  let value = woundsValue(battle, target, wounds / 2);
  for (let contact = 0; contact < battle.contactCount; contact++) {
    const friend = battle.foeIn(contact, target);
    if (friend !== NONE)
      value -= woundsValue(battle, friend, expectedWounds(battle, member, missile, friend, needed, volley) / 2);
  }
  return Math.floor(TENTHS * value) | 0;
}

/** Of the hits on a character who is picked out, most fall on his unit. His outlook has the penalty in it already. */
function pickingValue(
  battle: Battle,
  member: UnitId,
  missile: Missile,
  victim: UnitId,
  needed: number,
  volley: boolean,
): number {
  const unit = battle.host(victim);
  const passed = lookOutSirChance(battle, victim);
  const onHim = expectedWounds(battle, member, missile, victim, needed, volley);
  const onUnit = expectedWounds(battle, member, missile, unit, needed + battle.rules.shooting.characterPenalty, volley);
  return Math.floor(
    TENTHS * (harmValue(battle, victim, (1 - passed) * onHim) + woundsValue(battle, unit, passed * onUnit)),
  );
}

/** The manner of fire is the whole unit's, and costs a weapon of one shot nothing. */
function anotherFiresSeveral(missiles: readonly Missile[], { firer }: Missile): boolean {
  for (const other of missiles) if (other.firer !== firer && other.shots > 1 && !other.isSalvo) return true;
  return false;
}

function surveyVolleys(battle: Battle, member: UnitId, weapon: number, options: Options | null): void {
  const { missiles } = battle.troops[member];
  const missile = missiles[weapon];
  const unit = battle.host(member);
  const enemy = battle.enemyOf(unit);
  const moved = battle.marked(unit, Mark.Moved);
  const volley = missile.volleyFire && !moved && member === unit;
  const chosen = member === unit && missiles.length > 1 && missile.firer !== Firer.Champion ? weapon + 1 : 0;
  const othersFireSeveral = missiles.length > 1 && missile.shots === 1 && anotherFiresSeveral(missiles, missile);
  const picksOut = battle.rules.shooting.aimAtCharacters && options !== null && missile.ball === null;
  battle.footprint(unit, own);
  for (let target = battle.firstUnit(enemy); target < battle.endUnit(enemy) && best < enough; target++) {
    if (!battle.isStanding(target) || !mayBeWithin(battle, unit, target, missile.range)) continue;
    if (!mayFireInto(battle, missile, target)) continue;
    const { distance, sees } = glance.take(own, battle.footprint(target, other));
    if (distance > missile.range || !(sees || missile.pivots || battle.isGarrison(unit))) continue;
    const needed = scoreAt(missile, distance, moved);
    let value = volleyValue(battle, member, missile, target, needed, volley);
    // Sight is the dear part, so it is left until the shot could be the best.
    const mayPick = picksOut && battle.nextMember(target) !== NONE && !battle.isEngaged(target);
    if (value <= best && options?.wide !== true && !mayPick) continue;
    const penalty = coverPenalty(battle, unit, target, missile);
    if (penalty === HIDDEN) continue;
    if (penalty > 0) value = volleyValue(battle, member, missile, target, needed + penalty, volley);
    const isMultiple = prefersMultiple(battle, missile, needed + penalty - outlookOf(battle, missile, target).bonus);
    const fire = isMultiple ? Fire.Multiple : volley ? Fire.Volley : Fire.Single;
    if (value > 0) options?.add(value, Order.Shoot, unit, target, fire, chosen);
    if (value > 0 && othersFireSeveral) options?.add(value + 1, Order.Shoot, unit, target, Fire.Multiple, chosen);
    best = Math.max(best, value);
    for (let victim = mayPick ? battle.nextMember(target) : NONE; victim !== NONE; victim = battle.nextMember(victim)) {
      const merit = mayBePickedOut(battle, victim)
        ? pickingValue(battle, member, missile, victim, needed + penalty, volley)
        : 0;
      if (merit > 0) options?.add(merit, Order.Shoot, unit, victim, fire, chosen);
    }
  }
}

function sizeUp(battle: Battle, template: Template, target: UnitId): number {
  if (template.sizeUp !== undefined) return template.sizeUp(battle, shot, target);
  template.aim(battle, shot, target);
  return template.prospect(battle, shot, target);
}

/** Returns the shot's worth, or 0 if it is not lawful. It leaves `shot` aimed. */
function weighBombardment(battle: Battle, missile: Missile, target: UnitId): number {
  const { deed, template } = missile;
  template?.aim(battle, shot, target);
  const refusal =
    template === null ? whyNotAtUnit(battle, shot.source, missile, target) : whyNotAimed(battle, shot, template);
  if (refusal !== null || deed === null) return 0;
  return (
    priorityOf(battle, target) *
    deed.worth(battle, shot, target, WHOLE) *
    (template?.clearance(battle, shot, target) ?? 1)
  );
}

/** Sight and the risk to friends are the dear parts, so targets are taken best first until none could do better. */
function surveyBombardments(battle: Battle, member: UnitId, weapon: number, options: Options | null): void {
  const missile = battle.troops[member].missiles[weapon];
  const { deed, template } = missile;
  const unit = battle.host(member);
  const first = battle.firstUnit(battle.enemyOf(unit));
  const end = battle.endUnit(battle.enemyOf(unit));
  const reach = reachOf(missile);
  const guns = missile.firer === Firer.Champion ? 1 : Math.min(battle.models(member), battle.files(unit));
  const price = priceOf(battle, missile);
  if (prospects.length < end) prospects = new Float64Array(battle.unitCount);
  loadFirst(battle, shot, member, missile, NONE);
  for (let target = first; target < end; target++) {
    prospects[target] = 0;
    if (
      !battle.isStanding(target) ||
      !mayBeWithin(battle, unit, target, reach) ||
      (battle.isEngaged(target) && !fightsOnlyExpendables(battle, target))
    )
      continue;
    prospects[target] =
      template === null ? (deed?.worth(battle, shot, target, WHOLE) ?? 0) : sizeUp(battle, template, target);
    prospects[target] *= priorityOf(battle, target);
  }
  while (best < enough) {
    let target = first;
    for (let other = first + 1; other < end; other++) if (prospects[other] > prospects[target]) target = other;
    if (TENTHS * (guns * prospects[target] - price) <= (options?.wide ? 0 : best)) return;
    prospects[target] = 0;
    const value = Math.ceil(TENTHS * (guns * weighBombardment(battle, missile, target) - price)) | 0;
    const isPoint = template !== null;
    if (value > 0)
      options?.add(value, Order.Bombard, member, weapon + 1, isPoint ? shot.x : target, isPoint ? shot.y : 0);
    best = Math.max(best, value);
  }
}

/** A Sniper who has a better mark than his unit's shoots first, so his merit is added to that of its best shot. */
function surveySniping(battle: Battle, member: UnitId, weapon: number, options: Options): void {
  const missile = battle.troops[member].missiles[weapon];
  const unit = battle.host(member);
  const enemy = battle.enemyOf(unit);
  const isApart = missile.firer === Firer.Champion || member !== unit;
  for (let victim = battle.firstUnit(enemy); victim < battle.endUnit(enemy); victim++) {
    const atChampion = battle.is(victim, Status.HasChampion);
    if (!isThere(battle, victim) || !(atChampion || battle.troops[victim].character)) continue;
    const target = battle.host(victim);
    const { distance, sees } = glance.take(battle.footprint(unit, own), battle.footprint(target, other));
    const cover = sees && distance <= missile.range ? coverPenalty(battle, unit, target, missile) : HIDDEN;
    if (cover === HIDDEN || battle.isEngaged(target)) continue;
    const { woundsPerHit, bonus } = outlookOf(battle, missile, victim);
    const needed = scoreAt(missile, distance, battle.marked(unit, Mark.Moved)) + cover - bonus;
    const chance = chanceToShoot(needed + battle.rules.knobs["shooting.sniperPenalty"]);
    const wounds = (isApart ? 1 : battle.models(member)) * chance * woundsPerHit;
    const value = Math.ceil(TENTHS * harmValue(battle, victim, wounds, atChampion));
    if (value > 0)
      options.add(
        value + (isApart ? best : 0),
        Order.Shoot,
        member,
        victim,
        Fire.Sniper,
        weapon + 1,
        Number(atChampion),
      );
  }
}

/**
 * The worth of a unit's best shot from where it stands, in tenths of a point. Any `options` are given the shots.
 * It stops looking once it has found one worth `sufficient`.
 */
export function surveyShots(battle: Battle, unit: UnitId, options: Options | null, sufficient = FAR): number {
  best = 0;
  enough = sufficient;
  let hasSniper = false;
  for (let member = unit; member !== NONE; member = battle.nextMember(member)) {
    const { missiles } = battle.troops[member];
    if (missiles.length === 0 || machineInCare(battle, member) !== NONE) continue;
    for (let weapon = 0; weapon < missiles.length; weapon++) {
      if (!isReady(battle, member, missiles[weapon])) continue;
      hasSniper ||= missiles[weapon].terms[SNIPER] !== 0;
      if (missiles[weapon].deed === null) surveyVolleys(battle, member, weapon, options);
      else surveyBombardments(battle, member, weapon, options);
    }
  }
  for (let member = unit; hasSniper && options !== null && member !== NONE; member = battle.nextMember(member)) {
    const { missiles } = battle.troops[member];
    for (let weapon = 0; weapon < missiles.length; weapon++)
      if (missiles[weapon].terms[SNIPER] && isReady(battle, member, missiles[weapon]))
        surveySniping(battle, member, weapon, options);
  }
  return best;
}

export function suggestShots(battle: Battle, options: Options): void {
  const unit = nextToShoot(battle);
  if (unit === NONE) {
    // Only spells could still be declared, and the script has declared all that it wants.
    options.addLegal(0, Order.Done);
    return;
  }
  surveyShots(battle, unit, options);
  options.addLegal(0, Order.Hold, unit);
}
