/** Weapons with rules of their own. Each fires the `shot` that has been made ready. */
import { Box } from "../../../core/box.js";
import { destroy } from "../casualties.js";
import { distanceToPoint } from "../space/bodies.js";
import { clips, gapToPoint, lengthOf, nearestPoint, squaredGapToLine, stretch } from "../space/shapes.js";
import { Cause, CM, NONE, Scar, TOUCHING, type UnitId } from "../state/vocabulary.js";
import type { Table } from "../table.js";
import { fire, noteShooter, scoreToHit, shot, suffer } from "./shots.js";

const BOUNCE = 5 * CM;
const BARRAGE = { band: 10 * CM, shots: [8, 4, 2], jamsOn: 3, explodesOn: 4, blast: 6 };

const [stand, struck] = [new Box(), new Box()];

/** The units that a shot goes on into past the first stand that it strikes, a time for each stand. */
export const beyond = { count: 0, units: [] as UnitId[] };

/** Fills `beyond`: the stands in a ball's bounce, or the one that touches the first in a bolt's line. */
export function followThrough(table: Table, target: UnitId, isBounce: boolean): void {
  const { x, y } = shot;
  let first = 0;
  for (let each = 1; each < table.stands(target); each++)
    if (gapToPoint(table.standBox(target, each, stand), x, y) < gapToPoint(table.standBox(target, first, struck), x, y))
      first = each;
  // It is aimed just inside the nearest point, so that a shot at a corner goes through the stand.
  table.standBox(target, first, stand);
  stand.halfWidth -= CM / 10;
  stand.halfDepth -= CM / 10;
  nearestPoint(stand, x, y, struck);
  const range = Math.max(1, lengthOf(struck.x - x, struck.y - y));
  const east = (struck.x - x) / range;
  const north = (struck.y - y) / range;
  const far = range + BOUNCE;
  const exit = clips(table.standBox(target, first, stand), 0, x, y, x + east * far, y + north * far)
    ? stretch.leaves * far
    : range;
  const end = exit + (isBounce ? BOUNCE : 3 * TOUCHING);
  const [fromX, fromY, toX, toY] = [x + east * exit, y + north * exit, x + east * end, y + north * end];
  beyond.count = 0;
  for (const unit of table.bodies) {
    if (
      !table.isStanding(unit) ||
      squaredGapToLine(table.x(unit), table.y(unit), fromX, fromY, toX, toY) > table.radius(unit) ** 2
    )
      continue;
    for (let each = 0; each < table.stands(unit) && (isBounce || beyond.count === 0); each++)
      if (
        (unit !== target || each !== first) &&
        clips(table.standBox(unit, each, stand), -TOUCHING, fromX, fromY, toX, toY)
      )
        beyond.units[beyond.count++] = unit;
  }
}

/** Each of `guns` has `each` dice at the target, and one more at every further stand. */
export function fireThrough(table: Table, target: UnitId, guns: number, each: number, isBounce: boolean): void {
  followThrough(table, target, isBounce);
  const { count, units } = beyond;
  let own = 0;
  for (let i = 0; i < count; i++) if (units[i] === target) own++;
  fire(table, target, guns * (each + own));
  for (let i = 0, stands = 1; i < count; i += stands) {
    for (stands = 1; i + stands < count && units[i + stands] === units[i]; ) stands++;
    if (units[i] !== target) fire(table, units[i], guns * stands);
  }
}

export function barrageShots(distance: number): number {
  return BARRAGE.shots[Math.min(2, Math.max(0, Math.ceil((distance - TOUCHING) / BARRAGE.band) - 1))];
}

export function fireBarrage(table: Table, unit: UnitId, target: UnitId): void {
  const count = barrageShots(shot.isAtCharger ? 0 : distanceToPoint(table, target, shot.x, shot.y));
  noteShooter(table, target, count);
  const hits = table.diceOf(unit).successes("shots", count, scoreToHit(table, target));
  const ones = table.dice.showing(1);
  if (ones >= BARRAGE.jamsOn) table.report("jams", unit);
  else suffer(table, target, hits);
  if (ones < BARRAGE.explodesOn) return;
  if (shot.isAtCharger) suffer(table, target, BARRAGE.blast);
  destroy(table, unit, Cause.Other, NONE);
}

export function fireFlame(table: Table, unit: UnitId, target: UnitId): void {
  const dice = table.diceOf(unit);
  if (table.bears(unit, Scar.Choked)) {
    fire(table, target, dice.total("flame", 1));
    return;
  }
  let count = dice.total("flame", 2);
  const double = count === 2 * dice.highest ? dice.highest : 0;
  if (double > 0) table.report("jams", unit);
  if (double === 1 || double === 4) count = 0;
  if (double === 2) count += dice.total("flame", 2);
  if (double === 3) table.scar(unit, Scar.Choked);
  if (double === 6) count += dice.total("flame", 1);
  fire(table, target, count);
  if (double === 1 || double === 2) destroy(table, unit, Cause.Other, NONE);
}
