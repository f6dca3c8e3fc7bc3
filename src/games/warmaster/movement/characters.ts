/** Characters' moves, and what happens to them when units move. */
import type { Action } from "../../../core/action.js";
import { Box, FAR } from "../../../core/box.js";
import { Order } from "../actions.js";
import { destroy } from "../casualties.js";
import { centreDistance, distanceBetween, distanceToPoint, nextRider, putCharacter, seat } from "../space/bodies.js";
import { isInBarredGround } from "../space/ground.js";
import { lengthOf, squaredGapToLine } from "../space/shapes.js";
import { Cause, CM, Mark, NONE, TOKEN, TOUCHING, type UnitId } from "../state/vocabulary.js";
import type { Ruling, Table } from "../table.js";

const box = new Box();

function canStandWith(table: Table, character: UnitId, unit: UnitId): boolean {
  const troop = table.troops[character];
  for (let stand = 0; stand < table.stands(unit); stand++)
    if (!isInBarredGround(table, troop, table.standBox(unit, stand, box))) return true;
  return false;
}

export function whyNotWith(table: Table, character: UnitId, unit: number): string | null {
  if (!table.hasUnit(table.owner(character), unit)) return "he can join only a friendly unit";
  const { is } = table.troops[unit];
  if (is.unjoinable || (is.unjoinableInCombat && table.isEngaged(unit))) return "no character can join that unit";
  return canStandWith(table, character, unit) ? null : "his mount cannot go where that unit is";
}

/** He joins a unit that is out of combat if he can: the nearest, or for a General the furthest from harm. Or he is slain. */
export function takeRefuge(table: Table, character: UnitId, culprit: UnitId): void {
  const friends = table.friendsOf(character);
  const isGeneral = table.armies[table.owner(character)].general === character;
  let best = NONE;
  let least = FAR;
  for (let i = 0; i < friends.length; i++) {
    if (whyNotWith(table, character, friends[i]) !== null) continue;
    const distance = distanceBetween(table, character, friends[i]);
    const safety = isGeneral && culprit !== NONE ? -centreDistance(table, culprit, friends[i]) : distance;
    const cost = safety + (table.isEngaged(friends[i]) ? table.width + table.depth : 0);
    if (distance <= table.lengths.refuge && cost < least) {
      best = friends[i];
      least = cost;
    }
  }
  if (best === NONE) {
    destroy(table, character, Cause.Other, culprit);
    return;
  }
  table.report("refuge", character, best);
  seat(table, character, best);
}

/** Lone enemy characters on the way that a unit has just come, or under it, must get out of its way. */
export function overrun(table: Table, unit: UnitId, fromX: number, fromY: number): void {
  const { characters } = table.armies[1 - table.owner(unit)];
  const swathe = table.halfWidth(unit) + TOKEN;
  for (let i = 0; i < characters.length; i++) {
    const character = characters[i];
    if (!table.isStanding(character) || table.host(character) !== NONE) continue;
    const x = table.x(character);
    const y = table.y(character);
    const offLine = squaredGapToLine(x, y, fromX, fromY, table.x(unit), table.y(unit));
    if (offLine > (table.radius(unit) + TOKEN) ** 2) continue;
    const isPassed =
      !table.troops[unit].is.flies && offLine < swathe * swathe && lengthOf(x - fromX, y - fromY) > swathe;
    if (isPassed || distanceToPoint(table, unit, x, y) < TOKEN) takeRefuge(table, character, unit);
  }
}

export function leaveBehind(table: Table, unit: UnitId): void {
  for (let rider = nextRider(table, unit, NONE); rider !== NONE; rider = nextRider(table, unit, rider))
    table.setHost(rider, NONE);
}

/** Its characters go with it, unless their mounts cannot. */
export function bringAlong(table: Table, unit: UnitId): void {
  for (let rider = nextRider(table, unit, NONE); rider !== NONE; rider = nextRider(table, unit, rider)) {
    seat(table, rider, unit);
    if (canStandWith(table, rider, unit)) continue;
    table.setHost(rider, NONE);
    takeRefuge(table, rider, NONE);
  }
}

export function whyNotStandAt(table: Table, character: UnitId, x: number, y: number): string | null {
  if (x < TOKEN || y < TOKEN || x > table.width - TOKEN || y > table.depth - TOKEN) return "that is off the table";
  if (isInBarredGround(table, table.troops[character], box.set(x, y, 0, CM / 2, CM / 2)))
    return "he cannot enter that terrain";
  const enemies = table.enemiesOf(character);
  for (let i = 0; i < enemies.length; i++) {
    const enemy = enemies[i];
    if (!table.isStanding(enemy) || Math.abs(table.x(enemy) - x) > table.radius(enemy) + TOKEN) continue;
    if (distanceToPoint(table, enemy, x, y) < TOKEN) return "an enemy is standing there";
  }
  return null;
}

/** For `Order.Ride` and `Order.Join`. */
export function whyNotGo(table: Table, action: Action, range: number): string | null {
  const character = action[1];
  const isJoining = action[0] === Order.Join;
  const refusal = isJoining
    ? whyNotWith(table, character, action[2])
    : whyNotStandAt(table, character, action[2], action[3]);
  if (refusal !== null) return refusal;
  const distance = isJoining
    ? distanceBetween(table, character, action[2])
    : lengthOf(action[2] - table.x(character), action[3] - table.y(character));
  return distance > range + TOUCHING ? "that is further than he can move" : null;
}

export function go(table: Table, action: Action): void {
  const character = action[1];
  if (action[0] === Order.Join) seat(table, character, action[2]);
  else {
    table.setHost(character, NONE);
    putCharacter(table, character, action[2], action[3]);
  }
}

export function mayMove(table: Table, character: UnitId): boolean {
  const host = table.host(character);
  return table.isStanding(character) && !table.is(character, Mark.Acted) && (host === NONE || !table.isEngaged(host));
}

export const characterMoves: Ruling = {
  whyNot(table, action) {
    const order: Order = action[0];
    const character = action[1];
    if (order === Order.Done) return null;
    if (order !== Order.Hold && order !== Order.Ride && order !== Order.Join) return "characters are moving now";
    if (!table.hasCharacter(table.active, character)) return "that is none of your characters";
    if (!mayMove(table, character))
      return table.is(character, Mark.Acted) ? "he has moved" : "he must stay with his unit while it fights";
    return order === Order.Hold ? null : whyNotGo(table, action, table.troops[character].pace);
  },
  answer(table, action) {
    if (action[0] === Order.Done)
      for (const character of table.armies[table.active].characters) table.mark(character, Mark.Acted);
    else table.mark(action[1], Mark.Acted);
    if (action[0] === Order.Ride || action[0] === Order.Join) go(table, action);
  },
};
