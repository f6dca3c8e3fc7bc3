import { ASKEW } from "./move-plan.js";
import { DEGREE, toBearing, turnBetween } from "../../../core/angles.js";
import { INCH } from "../../../core/box.js";
import { Leg, Order } from "../actions.js";
import type { Battle } from "../battle.js";
import { Formation } from "../state/movement-state.js";
import { NONE, Status, type UnitId } from "../state/vocabulary.js";
import { bearingTo, centreDistance, nearestEnemy } from "../table/measure.js";
import type { Options } from "./options.js";

/** A fleeing enemy counts as twice this much further off than it is, and one in combat as a quarter of it. */
const NO_THREAT = 8 * INCH;
const SMALL_TURN = 10 * DEGREE;
/** It ranks below any turn. */
const COST_OF_NOT_TURNING = 30;

/** Turns to face the nearest enemy that can do harm, or as far towards it as there is room for. */
export function suggestFacings(battle: Battle, unit: UnitId, options: Options): void {
  const enemy = battle.enemyOf(unit);
  let nearest = NONE;
  let least = 0;
  options.addLegal(-COST_OF_NOT_TURNING, Order.Hold, unit);
  for (let foe = battle.firstUnit(enemy); foe < battle.endUnit(enemy); foe++) {
    if (!battle.isStanding(foe)) continue;
    const distance =
      centreDistance(battle, unit, foe) +
      (battle.is(foe, Status.Fleeing) ? 2 * NO_THREAT : battle.isEngaged(foe) ? NO_THREAT / 4 : 0);
    if (options.wide && distance < 3 * NO_THREAT)
      options.add(-distance / INCH, Order.Reform, unit, bearingTo(battle, unit, foe), battle.files(unit), Leg.Last);
    if (nearest !== NONE && distance >= least) continue;
    nearest = foe;
    least = distance;
  }
  if (nearest === NONE) return;
  const facing = battle.facing(unit);
  const turn = turnBetween(facing, bearingTo(battle, unit, nearest));
  if (options.wide && least < NO_THREAT) {
    // Whoever charges it must then line up askew.
    options.add(0, Order.Reform, unit, toBearing(facing + turn + ASKEW), battle.files(unit), Leg.Last);
    options.add(0, Order.Reform, unit, toBearing(facing + turn - ASKEW), battle.files(unit), Leg.Last);
  }
  if (Math.abs(turn) < SMALL_TURN) options.addLegal(4, Order.Hold, unit);
  options.add(3, Order.Reform, unit, toBearing(facing + turn), battle.files(unit), Leg.Last);
  // An about turn covers the same ground, so there is always room for it.
  if (Math.abs(turn) > 90 * DEGREE)
    options.add(2, Order.Reform, unit, toBearing(facing + 180 * DEGREE), battle.files(unit), Leg.Last);
  else options.add(1, Order.Reform, unit, toBearing(facing + (turn >> 1)), battle.files(unit), Leg.Last);
}

export function suggestFreeReforms(battle: Battle, options: Options): void {
  suggestFacings(battle, battle.askedAbout, options);
}

/** An unformed unit forms up before all else, facing the enemy if there is room, and goes on if it can. */
export function suggestFormingUp(battle: Battle, unit: UnitId, options: Options): void {
  const foe = nearestEnemy(battle, unit);
  const facing = foe === NONE ? battle.facing(unit) : bearingTo(battle, unit, foe);
  options.addLegal(0, Order.Hold, unit);
  options.add(4, Order.Reform, unit, facing, battle.files(unit), Leg.More);
  options.add(3, Order.Reform, unit, facing, battle.files(unit), Leg.Last);
  options.add(2, Order.Form, unit, Formation.Ranks, 0, Leg.More);
  options.add(1, Order.Form, unit, Formation.Ranks, 0, Leg.Last);
}
