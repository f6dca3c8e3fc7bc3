/** Moves whose worth shows only in what follows. A search is offered them all, and the script only diversions. */

import { angleTo, HALF_TURN, toBearing, turnBetween } from "../../../core/angles.js";
import { Box, crosses, INCH } from "../../../core/box.js";
import { Leg, Order } from "../actions.js";
import type { Battle } from "../battle.js";
import { wheelCost } from "../movement/advance.js";
import { allowance, mayMarch, spent } from "../movement/allowance.js";
import { glideLength, glidePace, glides } from "../movement/glide.js";
import { vanguardRoom } from "../movement/legs.js";
import { isMachine } from "../movement/pace.js";
import { NONE, Phase, type UnitId } from "../state/vocabulary.js";
import { groundOf } from "../table/ground.js";
import { arcOf, bearingTo, mayBeWithin } from "../table/measure.js";
import { roomToEdge, SLACK, spacingOf } from "../table/obstacles.js";
import { isFree } from "../units/traits.js";
import { feasibleTurn, offerAdvance, offerHeading } from "./advances.js";
import { duelValue } from "./charge-value.js";
import { dial } from "./dials.js";
import { Glance } from "./glance.js";
import { ASKEW, end, obstacles, offerOrder, placing, plan, SHARP_TURN, SHUFFLE, start, turned } from "./move-plan.js";
import type { Options } from "./options.js";
import { offerReform } from "./other-moves.js";
import { expectedWounds, roughlyNeeds } from "./shots.js";
import { chanceToCharge, turnsLeft, worth } from "./worth.js";

/** A unit is spent on barring the way of an enemy who is worth this many times as much. */
const WORTH_BARRING = 1.5;
/** A unit that diverts an enemy stands this far in front of him. */
const BARRING_DISTANCE = 1.3 * INCH;
/** Holding an enemy up for a turn is worth this share of him, besides the charge that it denies him. */
const WORTH_OF_DELAY = 0.12;
/** A screen stands this far in front of its friend, and saves him this share of the shots at him. */
const SCREENING_DISTANCE = 3 * INCH;
const SHOTS_SCREENED = 0.4;
/** A unit stops where the enemy needs one of these on the dice: a tempting charge to flee from, or a forlorn one. */
const ROLLS_OFFERED = [8.5 * INCH, 11.2 * INCH];
const FLANKING_DISTANCE = 5 * INCH;

/** The share of what a sacrifice promises that the script counts on. At 0 it makes none. */
const FAITH_IN_SACRIFICE = dial("move.diverting", 0, { step: 0.3, least: 0, most: 1.5 });
/** It spends no unit that is dearer than this. */
const DEAREST_PAWN = 160;

const glance = new Glance();
const friendBox = new Box();
const spot = new Box();

/** The harm that one enemy threatens to the planned unit's friends, and the friend who has most to fear. */
const menace = { points: 0, friend: NONE };

function weighMenace(battle: Battle, foe: UnitId, box: Box, canCharge: boolean): void {
  const player = battle.owner(plan.unit);
  const { missile } = battle.troops[foe];
  menace.points = 0;
  menace.friend = NONE;
  for (let friend = battle.firstUnit(player); friend < battle.endUnit(player); friend++) {
    if (friend === plan.unit || !battle.isStanding(friend) || worth(battle, friend) < plan.stake) continue;
    const { distance, isSeen } = glance.take(battle.footprint(friend, friendBox), box);
    if (!isSeen) continue;
    const chance = canCharge ? chanceToCharge(battle, foe, distance) : 0;
    const face = arcOf(friendBox, box.x + box.sin * box.halfDepth, box.y + box.cos * box.halfDepth);
    let harm = chance === 0 ? 0 : chance * duelValue(battle, foe, friend, face);
    if (missile !== null && missile.deed === null && distance <= missile.range && isFree(battle, foe)) {
      const needed = roughlyNeeds(battle, foe, missile, distance, false);
      const wounds = expectedWounds(battle, foe, missile, friend, needed, false);
      harm = Math.max(harm, SHOTS_SCREENED * wounds * battle.troops[friend].pointsPerWound);
    }
    if (harm <= menace.points) continue;
    menace.points = harm | 0;
    menace.friend = friend;
  }
}

/** Leaves the unit, wheeled towards a point, in `turned`. Returns the wheel, and puts how far it can go in `approach`. */
let approach = 0;
function wheelToward(battle: Battle, x: number, y: number): number {
  const angle = feasibleTurn(battle, angleTo(start.across(x, y), start.along(x, y)));
  let room = Math.min(obstacles.roomAhead(battle, turned, spacingOf(battle)), roomToEdge(battle, turned)) - SLACK;
  if (battle.phase === Phase.Vanguard) room = Math.min(room, vanguardRoom(battle, plan.unit, turned) - SLACK);
  approach = Math.max(0, Math.min(room, plan.run - wheelCost(battle, plan.unit, angle), turned.along(x, y) | 0));
  return angle;
}

function offerToward(battle: Battle, x: number, y: number, options: Options): void {
  const angle = wheelToward(battle, x, y);
  offerAdvance(battle, angle, approach, options);
}

/** Stands in the way from `foe` to a point. It earns `prize` only if it gets there. */
function offerInterposing(battle: Battle, foe: Box, x: number, y: number, prize: number, options: Options): void {
  const { unit } = plan;
  const isBetween = (place: Box): boolean => crosses(place, foe.x, foe.y, 2 * x - foe.x, 2 * y - foe.y);
  if (glides(battle, unit) && spent(battle, unit) === 0 && battle.phase !== Phase.Vanguard) {
    const walk = allowance(battle, unit, false, glidePace(battle, unit));
    const run = mayMarch(battle, unit) ? allowance(battle, unit, true, glidePace(battle, unit)) : walk;
    for (let askew = -ASKEW; askew <= ASKEW; askew += 2 * ASKEW) {
      spot.copy(start).face(toBearing(foe.facing + HALF_TURN + askew));
      spot.x = Math.round(x);
      spot.y = Math.round(y);
      const length = glideLength(battle, unit, start, spot);
      const merit = placing.meritOf(battle, spot, false) + prize;
      if (length <= run)
        options.add(merit, Order.Glide, unit, spot.x, spot.y, spot.facing, length > walk ? Leg.March : Leg.Last);
    }
    return;
  }
  const angle = wheelToward(battle, x, y);
  if (isBetween(end.copy(turned).shift(0, approach))) {
    options.bonus = prize;
    offerAdvance(battle, angle, approach, options);
  } else if (plan.turnsAtEnd && battle.mover !== unit && Math.hypot(x - start.x, y - start.y) < plan.run) {
    // Fast cavalry turns for nothing, and is offered the ride itself next.
    options.bonus = prize >> 1;
    offerReform(battle, toBearing(angleTo(x - start.x, y - start.y)), true, options);
  }
  options.bonus = 0;
}

/** Diverts a dearer enemy, or screens the friend that he threatens. */
function offerSacrifices(battle: Battle, foe: UnitId, box: Box, canCharge: boolean, options: Options): void {
  if (turnsLeft(battle) === 0 || isMachine(battle, foe)) return;
  weighMenace(battle, foe, box, canCharge);
  const { points, friend } = menace;
  const faith = options.wide ? 1 : battle.weights[FAITH_IN_SACRIFICE];
  if (canCharge && WORTH_BARRING * plan.stake < worth(battle, foe) + points) {
    const ahead = box.halfDepth + BARRING_DISTANCE + Math.hypot(start.halfWidth, start.halfDepth);
    const prize = (faith * (points + WORTH_OF_DELAY * worth(battle, foe))) | 0;
    offerInterposing(battle, box, box.x + box.sin * ahead, box.y + box.cos * ahead, prize, options);
  }
  if (friend === NONE || WORTH_BARRING * plan.stake > worth(battle, friend)) return;
  battle.footprint(friend, friendBox).face(bearingTo(battle, friend, foe));
  friendBox.shift(0, battle.radius(friend) + SCREENING_DISTANCE);
  offerInterposing(battle, box, friendBox.x, friendBox.y, (faith * points) | 0, options);
}

/** Faces an enemy from where it stands, or stops where his charge is a gamble. */
function offerStandOffs(battle: Battle, foe: Box, pace: number, options: Options): void {
  const angle = wheelToward(battle, foe.x, foe.y);
  const gap = glance.take(turned, foe).distance;
  if (angle !== 0) offerAdvance(battle, angle, 0, options);
  for (const roll of ROLLS_OFFERED) {
    const distance = (gap - pace - roll) | 0;
    if (distance > SHUFFLE && distance < approach) offerAdvance(battle, angle, distance, options);
  }
}

/** Turns and goes, to save its points or to get out of an enemy's arc. */
function offerEscapes(battle: Battle, threat: UnitId, options: Options): void {
  const away = bearingTo(battle, threat, plan.unit);
  if (battle.size(plan.unit) > 1) {
    if (battle.mover !== plan.unit) offerReform(battle, away, true, options);
    return;
  }
  for (let aside = -2 * SHARP_TURN; aside <= 2 * SHARP_TURN; aside += 2 * SHARP_TURN)
    offerHeading(battle, turnBetween(start.facing, toBearing(away + aside)), options);
}

/** Deepens to stay steadfast, or widens to a horde, before the enemy comes on. */
function offerFrontages(battle: Battle, options: Options): void {
  const { unit } = plan;
  const { rankWidth, hordeWidth } = battle.troops[unit].type;
  const [files, size] = [battle.files(unit), battle.size(unit)];
  if (files > rankWidth && size >= 3 * rankWidth)
    offerOrder(battle, options, plan.staying - 2, Order.Reform, start.facing, rankWidth);
  if (files < hordeWidth && size >= 3 * hordeWidth)
    offerOrder(battle, options, plan.staying - 2, Order.Reform, start.facing, hordeWidth);
}

/** The script's own: a cheap unit in the way of a charge. Expects the unit's move to be planned. */
export function offerDiversions(battle: Battle, options: Options): void {
  const { unit, stake, run } = plan;
  const { surroundings } = placing;
  if (battle.weights[FAITH_IN_SACRIFICE] === 0 || stake > DEAREST_PAWN || battle.troops[unit].character) return;
  for (let i = 0; i < surroundings.count; i++) {
    const { box, canCharge, unit: foe } = surroundings.neighbours[i];
    if (canCharge && mayBeWithin(battle, unit, foe, run)) offerSacrifices(battle, foe, box, true, options);
  }
}

/** Expects the unit's move to be planned. A flyer is offered only those that its flights do not cover already. */
export function offerPloys(battle: Battle, isFlying: boolean, options: Options): void {
  const { unit } = plan;
  const { surroundings, errand } = placing;
  surroundings.weigh(battle, start);
  const { worstThreat } = surroundings;
  for (let i = 0; i < surroundings.count; i++) {
    const { box, canCharge, pace, unit: foe } = surroundings.neighbours[i];
    offerSacrifices(battle, foe, box, canCharge, options);
    if (isFlying) continue;
    if (canCharge && (foe === errand.quarry || foe === worstThreat)) offerStandOffs(battle, box, pace, options);
    if (!mayBeWithin(battle, unit, foe, plan.run + plan.walk)) continue;
    if (foe !== errand.quarry) offerToward(battle, box.x, box.y, options);
    else {
      const side = Math.sign(box.across(start.x, start.y)) * (box.halfWidth + FLANKING_DISTANCE);
      spot.copy(box).shift(side, 0);
      offerToward(battle, spot.x, spot.y, options);
    }
  }
  if (isFlying) return;
  if (worstThreat !== NONE) offerEscapes(battle, worstThreat, options);
  if (worstThreat !== NONE && battle.mover !== unit) offerFrontages(battle, options);
  for (let body = battle.unitCount; body < battle.bodyCount; body++) {
    if (groundOf(battle, body).raised && mayBeWithin(battle, unit, body, plan.walk))
      offerToward(battle, battle.x(body), battle.y(body), options);
  }
}
