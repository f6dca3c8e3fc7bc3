import { DEGREE, toBearing, turnBetween } from "../../../core/angles.js";
import { Box, INCH } from "../../../core/box.js";
import { Leg, Order } from "../actions.js";
import type { Battle } from "../battle.js";
import { Formation } from "../state/movement-state.js";
import { NONE, Status, type UnitId } from "../state/vocabulary.js";
import { bearingTo, centreDistance, nearestEnemy } from "../table/measure.js";
import { dial } from "./dials.js";
import { ASKEW } from "./move-plan.js";
import type { Options } from "./options.js";
import { Surroundings } from "./surroundings.js";

/** A fleeing enemy counts as twice this much further off than it is, and one in combat as a quarter of it. */
const NO_THREAT = 8 * INCH;
const SMALL_TURN = 10 * DEGREE;
/** It ranks below any turn. */
const COST_OF_NOT_TURNING = 30;

/** The weight of the charges, either way, that a facing allows. At 0 the unit simply faces the nearest enemy. */
const LOOKS_ABOUT = dial("move.wariness", 0, { step: 0.15, least: 0, most: 2 });

const surroundings = new Surroundings();
const place = new Box();

function outlookFacing(battle: Battle, unit: UnitId, bearing: number): number {
  const weight = battle.weights[LOOKS_ABOUT];
  return weight === 0 ? 0 : weight * surroundings.weigh(battle, battle.footprint(unit, place).face(bearing));
}

function offerFacing(battle: Battle, unit: UnitId, bearing: number, merit: number, options: Options): void {
  const facing = toBearing(bearing);
  options.add(merit + outlookFacing(battle, unit, facing), Order.Reform, unit, facing, battle.files(unit), Leg.Last);
}

/** Turns to face the nearest enemy that can do harm, or as far towards it as there is room for, unless another matters more. */
export function suggestFacings(battle: Battle, unit: UnitId, options: Options): void {
  const enemy = battle.enemyOf(unit);
  const facing = battle.facing(unit);
  const isWary = battle.weights[LOOKS_ABOUT] > 0;
  let nearest = NONE;
  let least = 0;
  if (isWary) surroundings.survey(battle, unit, 0);
  const staying = outlookFacing(battle, unit, facing);
  options.addLegal(staying - COST_OF_NOT_TURNING, Order.Hold, unit);
  for (let foe = battle.firstUnit(enemy); foe < battle.endUnit(enemy); foe++) {
    if (!battle.isStanding(foe)) continue;
    const distance =
      centreDistance(battle, unit, foe) +
      (battle.is(foe, Status.Fleeing) ? 2 * NO_THREAT : battle.isEngaged(foe) ? NO_THREAT / 4 : 0);
    if ((options.wide || isWary) && distance < 3 * NO_THREAT)
      offerFacing(battle, unit, bearingTo(battle, unit, foe), -distance / (4 * INCH), options);
    if (nearest !== NONE && distance >= least) continue;
    nearest = foe;
    least = distance;
  }
  if (nearest === NONE) return;
  const turn = turnBetween(facing, bearingTo(battle, unit, nearest));
  if (options.wide && least < NO_THREAT) {
    // Whoever charges it must then line up askew.
    offerFacing(battle, unit, facing + turn + ASKEW, 0, options);
    offerFacing(battle, unit, facing + turn - ASKEW, 0, options);
  }
  if (Math.abs(turn) < SMALL_TURN) options.addLegal(staying + 4, Order.Hold, unit);
  offerFacing(battle, unit, facing + turn, 3, options);
  // An about turn covers the same ground, so there is always room for it.
  if (Math.abs(turn) > 90 * DEGREE) offerFacing(battle, unit, facing + 180 * DEGREE, 2, options);
  else offerFacing(battle, unit, facing + (turn >> 1), 1, options);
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
