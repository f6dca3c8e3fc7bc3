/** Moves that are forced on a unit, which keeps its formation and facing; and friends that make way for them. */
import { cosine, QUARTER_TURN, sine, toBearing } from "../../../core/angles.js";
import { Box, FAR } from "../../../core/box.js";
import { confuse } from "../casualties.js";
import { Layout } from "../space/layout.js";
import { Obstacles } from "../space/obstacles.js";
import { sweep } from "../space/shapes.js";
import { CM, Mark, NONE, Scar, SLACK, type UnitId } from "../state/vocabulary.js";
import type { Table } from "../table.js";
import { paceOf, relocate } from "./move.js";

/** The longest chain of units that make way for one another, and the most that one unit is asked to clear. */
const MOST_CHAIN = 3;
const MOST_BLOCKERS = 6;

export const enum Stop {
  Nothing,
  Edge,
  Terrain,
  /** A friend that is free to move. */
  Friend,
  /** An enemy, or a friend in combat. */
  Hostile,
}

/** What ended the last `freeRun`. */
export const stopped = { by: Stop.Nothing, unit: NONE as UnitId };

const ahead = new Obstacles();
const moved = new Layout();
const [stand, frame, shifted] = [new Box(), new Box(), new Box()];

function runToEdge(table: Table, box: Box, east: number, north: number): number {
  const across = east === 0 ? FAR : ((east > 0 ? table.width - box.x : box.x) - box.reachX()) / Math.abs(east);
  const along = north === 0 ? FAR : ((north > 0 ? table.depth - box.y : box.y) - box.reachY()) / Math.abs(north);
  return Math.max(0, Math.min(across, along));
}

/**
 * How far some of a unit's stands can go on a bearing, up to `distance`. One that runs into an enemy or a combat stops
 * `standOff` short of it.
 */
export function freeRun(
  table: Table,
  unit: UnitId,
  bearing: number,
  distance: number,
  standOff = 0,
  among = -1,
  alongside: Mark | 0 = 0,
): number {
  const east = sine(bearing);
  const north = cosine(bearing);
  ahead.gather(
    table,
    unit,
    table.x(unit) + east * distance,
    table.y(unit) + north * distance,
    table.radius(unit) + standOff + CM,
    alongside,
  );
  let run = distance;
  let first = distance;
  stopped.by = Stop.Nothing;
  stopped.unit = NONE;
  for (let each = 0; each < table.stands(unit); each++) {
    if (((among >> each) & 1) === 0) continue;
    const toEdge = runToEdge(table, table.standBox(unit, each, stand), east, north);
    run = Math.min(run, toEdge);
    if (toEdge < first - SLACK) {
      first = toEdge;
      stopped.by = Stop.Edge;
    }
    for (let index = 0; index < ahead.count; index++) {
      const owner = ahead.owners[index];
      const meets = sweep(stand, ahead.boxes[index], east, north, -SLACK - 2);
      // A stand that is on a bridge or a road is not stopped by the ground under it.
      if (meets >= distance || (owner === NONE && ahead.boxes[index].contains(stand.x, stand.y))) continue;
      const isHostile = ahead.isHostile(index) || (owner !== NONE && table.is(owner, Mark.Fighting));
      run = Math.min(run, sweep(stand, ahead.boxes[index], east, north, isHostile ? standOff : 0));
      if (meets >= first) continue;
      first = meets;
      stopped.by = owner === NONE ? Stop.Terrain : isHostile ? Stop.Hostile : Stop.Friend;
      stopped.unit = owner;
    }
  }
  return run;
}

/** Whether a flyer could come down at the end of a move, whatever lies between. */
export function canLand(table: Table, unit: UnitId, bearing: number, distance: number): boolean {
  const { count, stands } = slid(table, unit, bearing, distance);
  ahead.gather(table, unit, shifted.x, shifted.y, table.radius(unit) + 2 * CM, 0, false);
  for (let each = 0; each < count; each++)
    if (!table.holds(stands[each]) || ahead.under(stands[each]) >= 0 || ahead.isNearEnemy(stands[each], CM, true))
      return false;
  return true;
}

function slid(table: Table, unit: UnitId, bearing: number, distance: number): Layout {
  shifted.copy(table.hull(unit, frame));
  shifted.x += Math.round(sine(bearing) * distance);
  shifted.y += Math.round(cosine(bearing) * distance);
  return moved.read(table, unit).carry(frame, shifted);
}

function touchesEnemy(table: Table, unit: UnitId, { count, stands }: Layout): boolean {
  ahead.gather(table, unit, shifted.x, shifted.y, table.radius(unit) + CM, 0, false);
  for (let each = 0; each < count; each++) if (ahead.touchesEnemy(stands[each])) return true;
  return false;
}

/** One that is out of combat stops short of grazing an enemy. */
export function slide(table: Table, unit: UnitId, bearing: number, distance: number, withCharacters = true): void {
  const isFree = !table.isEngaged(unit) && !table.troops[unit].wagon;
  let length = distance;
  while (isFree && length >= 1 && touchesEnemy(table, unit, slid(table, unit, bearing, length))) length -= CM / 4;
  if (length >= 1) relocate(table, unit, slid(table, unit, bearing, length), withCharacters);
}

export function testForConfusion(table: Table, unit: UnitId): void {
  if (!table.troops[unit].is.unconfused && !table.is(unit, Mark.Confused) && table.passes(unit, "confusion", 6))
    confuse(table, unit);
}

/** How far a friend must step to one side to be clear of the unit's path. */
function sidestep(table: Table, unit: UnitId, friend: UnitId, bearing: number, hand: number): number {
  frame.set(table.x(unit), table.y(unit), bearing, 0, 0);
  const reach = table.hull(unit, stand).reachAcross(frame) + table.hull(friend, shifted).reachAcross(frame);
  return reach - hand * frame.across(table.x(friend), table.y(friend)) + SLACK;
}

/** It goes back with the unit, or else aside. It keeps a centimetre from the enemy. */
function giveWay(
  table: Table,
  unit: UnitId,
  friend: UnitId,
  bearing: number,
  distance: number,
  chain: number,
): boolean {
  const pace = paceOf(table, friend);
  const goes = (way: number, length: number): boolean => {
    if (length > pace || freeRun(table, friend, way, length + CM / 4) < length + CM / 4) return false;
    table.report("yields", friend);
    slide(table, friend, way, length);
    return true;
  };
  if (table.troops[friend].wagon || table.bears(friend, Scar.Immobile)) return false;
  if (goes(bearing, distance)) return true;
  const right = sidestep(table, unit, friend, bearing, 1);
  const left = sidestep(table, unit, friend, bearing, -1);
  const hand = right < left ? 1 : -1;
  if (goes(toBearing(bearing + hand * QUARTER_TURN), Math.min(left, right))) return true;
  if (distance <= pace && chain < MOST_CHAIN) {
    clearWay(table, friend, bearing, distance + CM / 4, chain + 1);
    if (goes(bearing, distance)) return true;
  }
  return goes(toBearing(bearing - hand * QUARTER_TURN), Math.max(left, right));
}

/** Free friends in a unit's path make way if they can. Each of them tests for confusion, and so does the unit for each. */
export function clearWay(table: Table, unit: UnitId, bearing: number, distance: number, chain = 1, among = -1): void {
  for (let blockers = 0; blockers < MOST_BLOCKERS; blockers++) {
    const run = freeRun(table, unit, bearing, distance, 0, among);
    const friend = stopped.unit;
    if (stopped.by !== Stop.Friend || !giveWay(table, unit, friend, bearing, distance - run + 1, chain)) return;
    testForConfusion(table, friend);
    testForConfusion(table, unit);
  }
}
