/** What comes of an order that goes badly wrong. */
import { cosine, HALF_TURN, QUARTER_TURN, sine, toBearing } from "../../../core/angles.js";
import { Shape } from "../actions.js";
import { confuse, destroy } from "../casualties.js";
import type { Group } from "../movement/brigade.js";
import { charge, chargeReach, whyNotCharge } from "../movement/charge.js";
import { fullPace, Gait, relocate, whyNotMove } from "../movement/move.js";
import { freeRun, Stop, slide, stopped } from "../movement/slide.js";
import { rollToReturn } from "../movement/table-edge.js";
import { fire, shot } from "../shooting/shots.js";
import { distanceBetween } from "../space/bodies.js";
import { Layout } from "../space/layout.js";
import { bearingOf } from "../space/shapes.js";
import { canSee, Ranking } from "../space/sight.js";
import { Cause, CM, Mark, NONE, Scar, type UnitId } from "../state/vocabulary.js";
import type { Table } from "../table.js";
import { bearingAway, nearestInSight } from "./initiative.js";

const THROW = { each: 5 * CM, attacks: 3 };

const ranking = new Ranking();
const layout = new Layout();

function anywhere(table: Table): number {
  return table.width + table.depth;
}

/** It backs straight off until it is a full move from the nearest enemy in sight, or halts if it cannot. */
function shrink(table: Table, unit: UnitId, pace: number): void {
  const enemy = nearestInSight(table, unit, pace, table.troops[unit].is.allRound);
  if (enemy === NONE) return;
  const bearing = bearingAway(table, unit, enemy);
  const distance = pace - distanceBetween(table, unit, enemy);
  layout.arrange(
    table,
    unit,
    table.x(unit) + sine(bearing) * distance,
    table.y(unit) + cosine(bearing) * distance,
    table.facing(unit),
    Shape.Kept,
  );
  if (whyNotMove(table, unit, layout, pace, Gait.Walk) === null) relocate(table, unit, layout, false);
}

/** It charges the enemy if it can, and otherwise goes as far toward him as it can. Returns the friend that stopped it, or `NONE`. */
function rush(table: Table, unit: UnitId, enemy: UnitId, reach: number, bearing: number): UnitId {
  if (enemy !== NONE && whyNotCharge(table, unit, enemy, reach, false) === null) {
    charge(table, unit, enemy, NONE, true);
    return NONE;
  }
  const run = freeRun(table, unit, bearing, reach + CM / 4, CM) - CM / 4;
  const { by, unit: met } = stopped;
  const isWild = table.troops[unit].is.goesWild;
  if (isWild && by === Stop.Hostile && met !== enemy && whyNotCharge(table, unit, met, reach, false) === null)
    charge(table, unit, met, NONE, true);
  else slide(table, unit, bearing, run, false);
  if (by === Stop.Edge) rollToReturn(table, unit);
  return by === Stop.Friend ? met : NONE;
}

function toward(table: Table, unit: UnitId, enemy: UnitId): number {
  return bearingOf(table.x(enemy) - table.x(unit), table.y(enemy) - table.y(unit));
}

/** Returns whether the group may still make a cautious move. */
export function blunder(table: Table, { count, units }: Group, result: number): boolean {
  table.report(result === 1 ? "crazy" : result <= 3 ? "alarm" : result <= 5 ? "timid" : "rash", units[0]);
  if (result === 1) table.setStigma(units[0], table.stigma(units[0]) + 1);
  let slowest = fullPace(table, units[0]);
  for (let i = 1; i < count; i++) slowest = Math.min(slowest, fullPace(table, units[i]));
  // Those behind back off first, and those in front rush first. A brigade is named from its front.
  for (let i = count - 1; i >= 0 && (result === 2 || result === 3); i--) shrink(table, units[i], slowest);
  for (let i = 0; i < count && result === 6; i++) {
    const enemy = ranking.open(table, units[i], anywhere(table)).next();
    if (enemy !== NONE && table.isStanding(units[i]))
      rush(table, units[i], enemy, chargeReach(table, units[i]), toward(table, units[i], enemy));
  }
  return result === 4 || result === 5;
}

export function malfunction(table: Table, unit: UnitId, result: number): void {
  table.report("malfunction", unit, NONE, result);
  if (result === 1) destroy(table, unit, Cause.Other, NONE);
  if (result === 2) table.scar(unit, Scar.Immobile);
  if (result === 3) table.mark(unit, Mark.Silenced);
  if (result === 4) table.setStigma(unit, table.stigma(unit) + 1);
  if (result === 6) table.mark(unit, Mark.Overloaded);
}

function hurl(table: Table, giant: UnitId): void {
  ranking.open(table, giant, THROW.each * table.d6(giant, "the giant's throw"), table.bodies);
  let target = ranking.next();
  while (target !== NONE && !canSee(table, giant, target)) target = ranking.next();
  if (target === NONE) return;
  shot.from(giant, table.x(giant), table.y(giant), Cause.Shooting);
  fire(table, target, THROW.attacks);
}

export function goWild(table: Table, giant: UnitId): void {
  const result = table.d6(giant, "going wild");
  const [x, y] = [table.x(giant), table.y(giant)];
  const pace = fullPace(table, giant);
  let friend = NONE;
  table.report("wild", giant, NONE, result);
  if (result === 1) table.mark(giant, Mark.Stunned);
  else if (result === 2) {
    const isSideNearer = Math.min(x, table.width - x) < Math.min(y, table.depth - y);
    const bearing = isSideNearer
      ? 2 * x > table.width
        ? QUARTER_TURN
        : -QUARTER_TURN
      : 2 * y > table.depth
        ? 0
        : HALF_TURN;
    table.mark(giant, Mark.Heedless);
    friend = rush(table, giant, NONE, pace, toBearing(bearing));
  } else if (result === 3) hurl(table, giant);
  else if (result === 4) friend = rush(table, giant, NONE, pace, table.facing(giant));
  else {
    const enemy = nearestInSight(table, giant, anywhere(table), false);
    if (enemy !== NONE) friend = rush(table, giant, enemy, result === 6 ? 2 * pace : pace, toward(table, giant, enemy));
    if (result === 6 && table.isEngaged(giant)) table.mark(giant, Mark.Berserk);
  }
  if (friend !== NONE && result !== 6) confuse(table, friend);
}
