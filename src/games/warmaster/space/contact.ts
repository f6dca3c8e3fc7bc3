/** How stands touch their enemies, and support their friends. */
import { type Box, separation } from "../../../core/box.js";
import { CM, Mark, TOUCHING, type UnitId } from "../state/vocabulary.js";
import type { Table } from "../table.js";
import { isFoe, mayBeWithin } from "./bodies.js";
import { boxes, reachAlong } from "./shapes.js";

/** Edges must run together for this long, or only their corners touch. */
const LEAST_EDGE = CM / 20;
/** A supporting stand is within this of its exact place. */
const ALIGNED = CM / 10;

/** In the order in which a stand picks its enemy. */
export const enum Touch {
  None,
  RearCorner,
  FrontCorner,
  Rear,
  Side,
  Front,
}

const [own, other] = boxes(2);

/** The part of `box` that another touches. */
export function touchOf(box: Box, by: Box): Touch {
  if (separation(box, by) > TOUCHING) return Touch.None;
  const ahead = box.along(by.x, by.y);
  const sharedAcross = box.halfWidth + by.reachAcross(box) - Math.abs(box.across(by.x, by.y));
  const sharedAlong = box.halfDepth + reachAlong(by, box) - Math.abs(ahead);
  if (sharedAcross > LEAST_EDGE === sharedAlong > LEAST_EDGE) return ahead > 0 ? Touch.FrontCorner : Touch.RearCorner;
  return sharedAlong > LEAST_EDGE ? Touch.Side : ahead > 0 ? Touch.Front : Touch.Rear;
}

export function isFrontal(touch: Touch): boolean {
  return touch === Touch.Front || touch === Touch.FrontCorner;
}

function findContacts(table: Table, unit: UnitId): void {
  const enemies = table.enemiesOf(unit);
  let touching = 0;
  let fronting = 0;
  for (let i = isFoe(table, unit) ? enemies.length - 1 : -1; i >= 0; i--) {
    const enemy = enemies[i];
    if (!mayBeWithin(table, unit, enemy, TOUCHING) || !isFoe(table, enemy)) continue;
    if (separation(table.hull(unit, own), table.hull(enemy, other)) > 2 * TOUCHING) continue;
    for (let stand = 0; stand < table.stands(unit); stand++) {
      table.standBox(unit, stand, own);
      for (let foe = 0; foe < table.stands(enemy); foe++) {
        const touch = touchOf(own, table.standBox(enemy, foe, other));
        if (touch !== Touch.None) touching |= 1 << stand;
        if (isFrontal(touch)) fronting |= 1 << stand;
      }
    }
  }
  table.setTouching(unit, touching);
  table.setFronting(unit, fronting);
}

/** Call it after a unit has moved, lost a stand or left the table, if it was or may now be in contact. */
export function settleContacts(table: Table, unit: UnitId): void {
  const wasEngaged = table.isEngaged(unit);
  findContacts(table, unit);
  if (!wasEngaged && !table.isEngaged(unit)) return;
  const enemies = table.enemiesOf(unit);
  for (let i = 0; i < enemies.length; i++) {
    const enemy = enemies[i];
    if (
      table.isStanding(enemy) &&
      ((wasEngaged && table.isEngaged(enemy)) || mayBeWithin(table, unit, enemy, TOUCHING))
    )
      findContacts(table, enemy);
  }
}

/** Whether `box` is exactly behind `leader`, or with `orBeside` exactly beside it, and faces the same way. */
export function isAligned(box: Box, leader: Box, orBeside: boolean): boolean {
  if (box.facing !== leader.facing) return false;
  const right = Math.abs(leader.across(box.x, box.y));
  const ahead = leader.along(box.x, box.y);
  if (right < ALIGNED) return Math.abs(ahead + 2 * leader.halfDepth) < ALIGNED;
  return orBeside && Math.abs(ahead) < ALIGNED && Math.abs(right - 2 * leader.halfWidth) < ALIGNED;
}

/** A bit for each stand of `unit` that supports one of `fighter`, which may be the same unit. */
export function supportOf(table: Table, unit: UnitId, fighter: UnitId): number {
  const fronting = table.fronting(fighter);
  if (fronting === 0 || !table.troops[unit].infantry || !table.troops[fighter].infantry) return 0;
  if (table.is(unit, Mark.Confused) || !mayBeWithin(table, unit, fighter, ALIGNED)) return 0;
  let supporting = 0;
  for (let stand = 0; stand < table.stands(unit); stand++) {
    if ((table.touching(unit) >> stand) & 1) continue;
    table.standBox(unit, stand, own);
    for (let leader = 0; leader < table.stands(fighter); leader++)
      if ((fronting >> leader) & 1 && isAligned(own, table.standBox(fighter, leader, other), true))
        supporting |= 1 << stand;
  }
  return supporting;
}
