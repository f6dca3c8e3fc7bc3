/** A unit's shooting: at what, with which stands, and how. */
import { type Box, FAR, gap } from "../../../core/box.js";
import { distanceToBox, nextRider } from "../space/bodies.js";
import { boxes, nearestPoints } from "../space/shapes.js";
import { boxSees, isMasked, liesAhead, Ranking, screenFor, seesUnit, TIE } from "../space/sight.js";
import { Cause, Cover, Mark, NONE, Scar, TOUCHING, type UnitId } from "../state/vocabulary.js";
import type { Table } from "../table.js";
import { beyond, fireBarrage, fireFlame, fireThrough, followThrough } from "./artillery.js";
import { fire, shot } from "./shots.js";

const BLIND = 6;

const [stand, hull, muzzle, aim] = boxes(4);
const ranking = new Ranking();

/** The character with the unit whose mount can shoot, or `NONE`. */
export function breatherWith(table: Table, unit: UnitId): UnitId {
  let rider = nextRider(table, unit, NONE);
  while (rider !== NONE && table.troops[rider].range === 0) rider = nextRider(table, unit, rider);
  return rider;
}

export function rangeOf(table: Table, unit: UnitId): number {
  const breather = breatherWith(table, unit);
  return Math.max(table.troops[unit].range, breather === NONE ? 0 : table.troops[breather].range);
}

export function mayShoot(table: Table, unit: UnitId): boolean {
  return (
    table.isStanding(unit) &&
    !table.isEngaged(unit) &&
    !table.is(unit, Mark.Acted | Mark.Silenced | Mark.Stunned) &&
    rangeOf(table, unit) > 0
  );
}

/** A bit for each of some stands that has the range and a view. */
export function standsBearing(table: Table, unit: UnitId, target: UnitId, range: number, among = -1): number {
  const { allRound } = table.troops[unit].is;
  if (!allRound && table.is(unit, Mark.Solid) && !liesAhead(table.hull(unit, stand), table.hull(target, hull)))
    return 0;
  screenFor(table, unit, target, true);
  let bearing = 0;
  for (let each = 0; each < table.stands(unit); each++) {
    table.standBox(unit, each, stand);
    if (((among >> each) & 1) === 0 || (!allRound && isMasked(table, unit, each, stand))) continue;
    if (distanceToBox(table, target, stand) <= range + TOUCHING && seesUnit(table, stand, target, allRound))
      bearing |= 1 << each;
  }
  return bearing;
}

/** Of the last `targetOf`: the stands that bear on it, which is 0 for a blind shot. */
export const aimed = { stands: 0 };

/** The nearest enemy out of combat that some of the stands can shoot, or `wanted` if that is as near; or `NONE`. */
export function targetOf(
  table: Table,
  unit: UnitId,
  wanted: UnitId = NONE,
  among = -1,
  range = rangeOf(table, unit),
): UnitId {
  let found = NONE;
  let unseen = NONE;
  let reach = FAR;
  ranking.open(table, unit, range);
  for (let enemy = ranking.next(); enemy !== NONE && ranking.distance <= reach; enemy = ranking.next()) {
    if (table.isEngaged(enemy) || (found !== NONE && enemy !== wanted)) continue;
    if (unseen === NONE) unseen = enemy;
    const stands = standsBearing(table, unit, enemy, range, among);
    if (stands === 0) continue;
    aimed.stands = stands;
    if (wanted === NONE || enemy === wanted) return enemy;
    found = enemy;
    reach = ranking.distance + TIE;
  }
  if (found !== NONE || !table.troops[unit].is.lobs || among !== -1) return found;
  aimed.stands = 0;
  return unseen;
}

/** Makes `shot` come from the nearest point of the nearest of some stands. */
export function takeAim(table: Table, shooter: UnitId, unit: UnitId, target: UnitId, stands: number): void {
  let nearest = 0;
  let least = FAR;
  for (let each = 0; each < table.stands(unit); each++) {
    const distance = (stands >> each) & 1 ? distanceToBox(table, target, table.standBox(unit, each, stand)) : FAR;
    if (distance >= least) continue;
    least = distance;
    nearest = each;
  }
  nearestPoints(table.standBox(unit, nearest, stand), table.hull(target, hull), muzzle, aim);
  const { is, range } = table.troops[shooter];
  shot.from(shooter, muzzle.x, muzzle.y, Cause.Shooting).range = range;
  if (is.marksmen) shot.toHit--;
  if (is.pierces) shot.piercing = 1;
  if (is.ignoresArmour) shot.allowsNoSave();
  if (is.bounces) shot.coverIgnored = Cover.Defended;
}

export function shotsOf(table: Table, unit: UnitId, stands: number): number {
  const { shots, attached } = table.troops[unit].unit;
  const count = table.stands(unit);
  let total = 0;
  for (let each = 0; each < count; each++)
    if ((stands >> each) & 1)
      total += each === count - 1 && table.is(unit, Mark.Attached) ? (attached?.shots ?? 0) : shots;
  if (table.bears(unit, Scar.Hurt)) total = Math.ceil(total / 2);
  return table.is(unit, Mark.Overloaded) ? 2 * total : total;
}

function discharge(table: Table, unit: UnitId, target: UnitId, stands: number): void {
  const { is, unit: data } = table.troops[unit];
  const count = shotsOf(table, unit, stands);
  if (is.barrage) fireBarrage(table, unit, target);
  else if (is.flame) fireFlame(table, unit, target);
  else if (count > 0 && (is.skewers || (is.bounces && !shot.isAtCharger)))
    fireThrough(table, target, Math.ceil(count / Math.max(1, data.shots)), data.shots, is.bounces);
  else fire(table, target, count);
}

/** Whether a bounce or a bolt would go on into a friend. */
export function endangersFriends(table: Table, unit: UnitId, target: UnitId): boolean {
  const { bounces, skewers } = table.troops[unit].is;
  if (!bounces && !skewers) return false;
  takeAim(table, unit, unit, target, aimed.stands);
  followThrough(table, target, bounces);
  for (let i = 0; i < beyond.count; i++) if (table.owner(beyond.units[i]) === table.owner(unit)) return true;
  return false;
}

/** Stands that cannot shoot at the unit's target shoot at the nearest that they can. */
export function volley(table: Table, unit: UnitId, wanted: UnitId, penalty = 0): void {
  const { range } = table.troops[unit];
  const all = (1 << table.stands(unit)) - 1;
  for (let left = all; range > 0 && left !== 0 && table.isStanding(unit); ) {
    const target = targetOf(table, unit, wanted, left === all ? -1 : left, range);
    if (target === NONE) break;
    const stands = aimed.stands || all;
    takeAim(table, unit, unit, target, stands);
    shot.toHit = aimed.stands === 0 ? BLIND : shot.toHit + penalty;
    left &= ~stands;
    discharge(table, unit, target, stands);
  }
  const breather = penalty === 0 && table.isStanding(unit) ? breatherWith(table, unit) : NONE;
  const prey = breather === NONE ? NONE : targetOf(table, unit, wanted, all, table.troops[breather].range);
  if (prey === NONE) return;
  takeAim(table, breather, unit, prey, aimed.stands);
  fire(table, prey, table.troops[breather].unit.shots);
}

/** Stands that were not in combat shoot, if they could see the charger where it began, at `start`, or can now. */
export function shootAtCharger(table: Table, unit: UnitId, charger: UnitId, start: Box): void {
  const { is, range } = table.troops[unit];
  const reach = rangeOf(table, unit);
  if (reach === 0 || is.lobs || table.is(unit, Mark.Stunned) || !table.isStanding(charger)) return;
  screenFor(table, unit, charger);
  let stands = 0;
  for (let each = 0; each < table.stands(unit); each++) {
    table.standBox(unit, each, stand);
    if ((table.touching(unit) >> each) & 1 || (!is.allRound && isMasked(table, unit, each, stand))) continue;
    const seesEnd = is.allRound || liesAhead(stand, table.hull(charger, hull));
    if (seesEnd || (gap(stand, start) <= reach && boxSees(stand, start, false))) stands |= 1 << each;
  }
  if (stands === 0) return;
  const breather = table.isEngaged(unit) ? NONE : breatherWith(table, unit);
  if (range > 0) {
    takeAim(table, unit, unit, charger, stands);
    shot.isAtCharger = true;
    // Grapeshot allows saves.
    if (is.bounces) shot.piercing = 0;
    discharge(table, unit, charger, stands);
  }
  if (breather === NONE || !table.isStanding(breather) || !table.isStanding(charger)) return;
  takeAim(table, breather, unit, charger, stands);
  shot.isAtCharger = true;
  fire(table, charger, table.troops[breather].unit.shots);
}
