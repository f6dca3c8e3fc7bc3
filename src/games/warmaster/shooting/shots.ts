/** Rolling shots, or a spell's attacks, at one unit. */
import { Box, FAR } from "../../../core/box.js";
import { addHits, hitsOfStand, isWhole, removeCasualties, unsaved } from "../casualties.js";
import { NO_SAVE } from "../compile.js";
import { distanceToPoint } from "../space/bodies.js";
import { coverFrom } from "../space/ground.js";
import { gapToPoint } from "../space/shapes.js";
import { Cause, Cover, Mark, NONE, Scar, type UnitId } from "../state/vocabulary.js";
import type { Table } from "../table.js";

export const TO_HIT = 4;

const stand = new Box();

/** How some dice are rolled. There is one, which each shooter fills in. */
class Shot {
  shooter: UnitId = NONE;
  /** Where it comes from, and how far it carries. */
  x = 0.5;
  y = 0.5;
  range = FAR;
  toHit = TO_HIT;
  /** The steps of cover that it ignores, and that saves are worse by. */
  coverIgnored = 0;
  piercing = 0;
  drivesBack = true;
  isAtCharger = false;
  cause = Cause.Shooting;

  from(shooter: UnitId, x: number, y: number, cause: Cause): this {
    this.shooter = shooter;
    this.x = x;
    this.y = y;
    this.range = FAR;
    this.toHit = TO_HIT;
    this.coverIgnored = 0;
    this.piercing = 0;
    this.drivesBack = true;
    this.isAtCharger = false;
    this.cause = cause;
    return this;
  }

  allowsNoSave(): void {
    this.piercing = NO_SAVE;
  }
}

export const shot = new Shot();

/** The least cover of the stands in range, and how many of the unit's stands have no more. */
const exposure = { cover: Cover.None, stands: 0 };

function findExposure(table: Table, target: UnitId): void {
  const troop = table.troops[target];
  const reach = Math.max(shot.range, distanceToPoint(table, target, shot.x, shot.y) + 1);
  exposure.cover = Cover.Fortified;
  exposure.stands = 0;
  for (let each = 0; each < table.stands(target); each++) {
    if (gapToPoint(table.standBox(target, each, stand), shot.x, shot.y) > reach) continue;
    const cover = shot.isAtCharger && !troop.is.armoured ? Cover.None : coverFrom(table, troop, stand, shot.x, shot.y);
    if (cover < exposure.cover) exposure.stands = 0;
    exposure.cover = Math.min(exposure.cover, cover);
    if (cover === exposure.cover) exposure.stands++;
  }
}

export function scoreToHit(table: Table, target: UnitId): number {
  findExposure(table, target);
  return Math.min(6, shot.toHit + Math.max(0, exposure.cover - shot.coverIgnored));
}

/** The Banner of Fortune is used on the first roll that falls well short of what was expected. */
export function withFortune(table: Table, unit: UnitId, purpose: string, count: number, target: number): number {
  const hits = table.diceOf(unit).successes(purpose, count, target);
  if (!table.troops[unit].is.fortune || table.bears(unit, Scar.ItemSpent) || hits > (count * (7 - target)) / 6 - 2)
    return hits;
  table.scar(unit, Scar.ItemSpent);
  table.report("fortune", unit);
  return table.dice.successes(purpose, count, target);
}

/** Hits on a charger or on a unit in combat count in its next round. Others may drive it back. */
export function suffer(table: Table, target: UnitId, scored: number): void {
  let hits = unsaved(table, target, scored, shot.piercing);
  if (hits > 0 && table.troops[target].is.steadfastness && isWhole(table, target) && !table.is(target, Mark.Shielded)) {
    table.mark(target, Mark.Shielded);
    hits--;
  }
  const taken = addHits(table, target, hits, shot.shooter);
  table.setCarried(target, table.carried(target) + taken);
  if (shot.drivesBack && !shot.isAtCharger) {
    table.setShotHits(target, table.shotHits(target) + taken);
    if (table.troops[shot.shooter].is.screams) table.setScreamHits(target, table.screamHits(target) + taken);
  }
  removeCasualties(table, target, shot.cause, shot.isAtCharger ? NONE : shot.shooter);
}

/** The nearest stand that shot decides the way that a unit is driven, whether or not it hit. */
export function noteShooter(table: Table, target: UnitId, count: number): void {
  table.report("shoots", shot.shooter, target, count);
  const distance = 1 + Math.round(distanceToPoint(table, target, shot.x, shot.y));
  if (!shot.drivesBack || shot.isAtCharger || (table.shooterGap(target) > 0 && table.shooterGap(target) <= distance))
    return;
  table.setShooterGap(target, distance);
  table.setShooterX(target, Math.round(shot.x));
  table.setShooterY(target, Math.round(shot.y));
}

/** Rolls `shot`. Where only some stands are in cover, the dice go in batches until the others have fallen. */
export function fire(table: Table, target: UnitId, count: number): void {
  if (count <= 0 || !table.isStanding(target)) return;
  noteShooter(table, target, count);
  for (let left = count; left > 0 && table.isStanding(target); ) {
    const needed = scoreToHit(table, target);
    const isMixed = exposure.stands < table.stands(target);
    const batch = isMixed
      ? Math.min(left, Math.max(1, exposure.stands * hitsOfStand(table, target) - table.hits(target)))
      : left;
    left -= batch;
    suffer(table, target, withFortune(table, shot.shooter, "shots", batch, needed));
  }
}
