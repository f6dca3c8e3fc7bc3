/** What units may do before any order is given: charge or evade on initiative, and fly home. */
import type { Action } from "../../../core/action.js";
import { cosine, HALF_TURN, sine, toBearing } from "../../../core/angles.js";
import { FAR } from "../../../core/box.js";
import { Order, Shape } from "../actions.js";
import { confuse } from "../casualties.js";
import { charge, chargeReach, whyNotCharge, whyNotSupport } from "../movement/charge.js";
import { lastPlan } from "../movement/last-plan.js";
import { fullPace, Gait, obstacles, relocate, whyNotMove, whyNotPose } from "../movement/move.js";
import { canTrundle, trundle } from "../scenarios.js";
import { distanceBetween } from "../space/bodies.js";
import { isFortified } from "../space/ground.js";
import { Layout } from "../space/layout.js";
import { bearingOf, boxes, clips, nearestPoints } from "../space/shapes.js";
import { canSee, Ranking, TIE } from "../space/sight.js";
import { CM, Mark, NONE, TOUCHING, type UnitId } from "../state/vocabulary.js";
import type { Ruling, Table } from "../table.js";
import { usePower, whyNotUse } from "./powers.js";

const LIGHT_SAVE = 6;

const ranking = new Ranking();
const [layout, start] = [new Layout(), new Layout()];
const [own, other, onOwn, onOther] = boxes(4);

/** The nearest enemy in sight within a range, or `wanted` if that is as near, or nearer but for those that may be ignored. */
export function nearestInSight(
  table: Table,
  unit: UnitId,
  range: number,
  allRound: boolean,
  wanted: UnitId = NONE,
): UnitId {
  let found = NONE;
  let reach = FAR;
  ranking.open(table, unit, range);
  for (let enemy = ranking.next(); enemy !== NONE && ranking.distance <= reach; enemy = ranking.next()) {
    if (!canSee(table, unit, enemy, allRound)) continue;
    if (wanted === NONE || enemy === wanted) return enemy;
    if (found === NONE) found = enemy;
    if (!isFortified(table, enemy) && !table.troops[enemy].wagon) reach = Math.min(reach, ranking.distance + TIE);
  }
  return found;
}

export function hasInitiative(table: Table, unit: UnitId): boolean {
  return (
    table.isStanding(unit) &&
    !table.isEngaged(unit) &&
    !table.is(unit, Mark.Halted | Mark.Confused) &&
    !table.troops[unit].is.mindless
  );
}

/** The enemy that a unit is bound to charge and can, or `NONE`. */
export function mustCharge(table: Table, unit: UnitId): UnitId {
  const { impetuous, maneater } = table.troops[unit].is;
  if ((!impetuous && !maneater) || !hasInitiative(table, unit)) return NONE;
  const enemy = nearestInSight(table, unit, table.lengths.initiative, false);
  if (enemy === NONE || (!impetuous && !table.troops[enemy].is.human)) return NONE;
  return whyNotCharge(table, unit, enemy, chargeReach(table, unit), false) === null ? enemy : NONE;
}

export function firstBoundToCharge(table: Table): UnitId {
  const { units } = table.armies[table.active];
  for (let i = 0; i < units.length; i++) if (mustCharge(table, units[i]) !== NONE) return units[i];
  return NONE;
}

/** Along the line between the nearest points of the two. */
export function bearingAway(table: Table, unit: UnitId, enemy: UnitId): number {
  nearestPoints(table.hull(unit, own), table.hull(enemy, other), onOwn, onOther);
  const isApart = Math.abs(onOwn.x - onOther.x) + Math.abs(onOwn.y - onOther.y) > CM / 10;
  return isApart ? bearingOf(onOwn.x - onOther.x, onOwn.y - onOther.y) : bearingOf(own.x - other.x, own.y - other.y);
}

export function mayVeer(table: Table, unit: UnitId): boolean {
  const { unit: data, save } = table.troops[unit];
  return table.rules["movement.lightCavalryEvade"] && data.type === "cavalry" && save >= LIGHT_SAVE;
}

/** Whom it would evade, or `NONE` if it cannot. */
export function evadeFrom(table: Table, unit: UnitId): UnitId {
  const { flies, impetuous, allRound } = table.troops[unit].is;
  return flies || impetuous ? NONE : nearestInSight(table, unit, table.lengths.initiative, allRound);
}

/** Where an `Order.Evade` would put the unit. */
export function evasion(table: Table, [, unit, distance, facing, shape, veer]: Action, enemy: UnitId): Layout {
  const bearing = toBearing(bearingAway(table, unit, enemy) + veer);
  return layout.arrange(
    table,
    unit,
    table.x(unit) + sine(bearing) * distance,
    table.y(unit) + cosine(bearing) * distance,
    facing,
    shape,
  );
}

function whyNotEvade(table: Table, action: Action): string | null {
  const [, unit, distance, facing, shape, veer] = action;
  const enemy = evadeFrom(table, unit);
  if (enemy === NONE) return "it has no enemy in sight to evade, or is of troops that never do";
  if (distance < CM || distance > fullPace(table, unit)) return "an evade is from 1 cm to a full move";
  if (veer !== 0 && (!mayVeer(table, unit) || veer < -HALF_TURN || veer > HALF_TURN))
    return "it must evade straight away";
  const refusal =
    whyNotPose(table, 0, 0, facing, shape) ??
    whyNotMove(table, unit, evasion(table, action, enemy), fullPace(table, unit), Gait.Evade);
  if (refusal !== null) return refusal;
  for (let stand = 0; stand < layout.count; stand++)
    if (obstacles.isNearEnemy(layout.stands[stand], table.lengths.evadeClearance, true))
      return "it would end too near an enemy or a combat";
  return null;
}

function evade(table: Table, action: Action): void {
  const unit = action[1];
  const { count, stands } = start.read(table, unit);
  evasion(table, action, evadeFrom(table, unit)).hull(own);
  obstacles.gather(table, unit, own.x, own.y, table.radius(unit));
  const east = own.x - table.x(unit);
  const north = own.y - table.y(unit);
  for (let index = 0; index < obstacles.count; index++) {
    if (obstacles.owners[index] === NONE || obstacles.isHostile(index)) continue;
    for (let stand = 0; stand < count; stand++) {
      const { x, y } = stands[stand];
      if (clips(obstacles.boxes[index], CM - TOUCHING, x, y, x + east, y + north))
        confuse(table, obstacles.owners[index]);
    }
  }
  table.mark(unit, Mark.Halted);
  relocate(table, unit, layout, false);
}

/** The last three integers of a charge or an advance are the same. This leaves it planned. */
export function whyNotStrike(table: Table, action: Action, limit: number, supportersLimit = FAR): string | null {
  const unit = action[1];
  if (action[4] !== 0 && action[4] !== 1) return "it envelops or it does not";
  const refusal =
    whyNotCharge(table, unit, action[2], limit, action[4] === 1) ??
    (action[3] === 0 ? null : whyNotSupport(table, unit, action[3] - 1, supportersLimit));
  return lastPlan.keep(table, action, refusal);
}

export function strike(table: Table, action: Action, limit: number, hasBonus: boolean, supportersLimit = FAR): void {
  if (!lastPlan.isFor(table, action)) whyNotStrike(table, action, limit, supportersLimit);
  charge(table, action[1], action[2], action[3] - 1, hasBonus);
}

export const initiative: Ruling = {
  whyNot(table, action) {
    const order: Order = action[0];
    const unit = action[1];
    if (order === Order.Done)
      return firstBoundToCharge(table) === NONE ? null : "a unit has yet to make a charge that it is bound to";
    if (order === Order.Use) return whyNotUse(table, action);
    if (!table.hasUnit(table.active, unit)) return "that is none of your units";
    if (order === Order.Trundle) return canTrundle(table, unit) ? null : "that is no wagon with a way to go";
    if (order === Order.Hold) return unit < table.cursor ? "it has waited already" : null;
    if (order !== Order.Charge && order !== Order.Evade) return "units are using their initiative now";
    if (!hasInitiative(table, unit)) return "it cannot use its initiative";
    if (order === Order.Evade)
      return mustCharge(table, unit) === NONE ? whyNotEvade(table, action) : "it is bound to charge";
    if (table.troops[unit].artillery) return "artillery cannot charge on initiative";
    if (action[2] === NONE || nearestInSight(table, unit, table.lengths.initiative, false, action[2]) !== action[2])
      return "on initiative it may charge only the closest enemy that it can see";
    return whyNotStrike(table, action, chargeReach(table, unit));
  },
  answer(table, action) {
    const order: Order = action[0];
    if (order === Order.Done) table.step++;
    else if (order === Order.Use) usePower(table, action);
    else if (order === Order.Hold) table.cursor = action[1] + 1;
    else if (order === Order.Trundle) trundle(table, action[1]);
    else if (order === Order.Evade) evade(table, action);
    else strike(table, action, chargeReach(table, action[1]), true);
  },
};

export function mayHomeBack(table: Table, unit: UnitId): boolean {
  if (!table.troops[unit].is.flies || !table.isStanding(unit) || table.isEngaged(unit) || table.is(unit, Mark.Halted))
    return false;
  const characters = table.armies[table.active].characters.filter((character) => table.isStanding(character));
  return (
    characters.length > 0 &&
    characters.every((character) => distanceBetween(table, character, unit) > table.lengths.wizardRange)
  );
}

/** As far toward a character as the roll allows and there is room. Null if it cannot move at all. */
export function homeward(table: Table, unit: UnitId, character: UnitId): Layout | null {
  const bearing = bearingOf(table.x(character) - table.x(unit), table.y(character) - table.y(unit));
  for (
    let distance = Math.min(table.roll, distanceBetween(table, character, unit));
    distance >= CM;
    distance -= 2 * CM
  ) {
    layout.arrange(
      table,
      unit,
      table.x(unit) + sine(bearing) * distance,
      table.y(unit) + cosine(bearing) * distance,
      table.facing(unit),
      Shape.Kept,
    );
    if (whyNotMove(table, unit, layout, FAR, Gait.Walk) === null) return layout;
  }
  return null;
}

export const homingBack: Ruling = {
  whyNot(table, action) {
    if (action[0] === Order.Done) return null;
    if (action[0] !== Order.HomeBack || action[1] !== table.subject) return "one unit of flyers may home back now";
    if (!table.hasCharacter(table.active, action[2])) return "that is none of your characters";
    return homeward(table, action[1], action[2]) === null ? "it has no room to land" : null;
  },
  answer(table, action) {
    const landing = action[0] === Order.HomeBack ? homeward(table, action[1], action[2]) : null;
    if (landing !== null) relocate(table, action[1], landing, false);
  },
};
