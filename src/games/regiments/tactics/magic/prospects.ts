/** What each spell would be best cast on. It is remembered for as long as nothing on the table changes. */

import { MAX_VERSIONS } from "../../../../content/regiments/lores.js";
import { Box, clamp, INCH } from "../../../../core/box.js";
import { firstEyes, nextEyes } from "../../armies/lizardmen/vassals.js";
import type { Battle } from "../../battle.js";
import { Cause, CHAMPION, type Deed, WHOLE } from "../../deeds/deed.js";
import { beginLater, modelsIn, spellIn, targetIn } from "../../magic/lasting.js";
import { attributeOn, beginSpell, lookingAhead } from "../../magic/resolution.js";
import { Aim, type Spell, type Version } from "../../magic/spell.js";
import { modelsAimedAt, Outlook, picksOut } from "../../magic/targeting.js";
import { worthOfSite } from "../../magic/vortex.js";
import { spellOn } from "../../magic/wizards.js";
import { PerBattle } from "../../per-battle.js";
import { NONE, Status, type UnitId } from "../../state/vocabulary.js";
import { mayBeWithin, nearestEnemy } from "../../table/measure.js";

/** A spell that acts in each Magic phase is expected to act this many times. */
const PHASES_IN_PLAY = 1.5;
/** A summoned unit is set down this far short of the enemy. */
const STAND_OFF = 6 * INCH;
/** A spell that is aimed at a point is tried on this many of the dearest enemy units. */
const POINTS_TRIED = 2;
/** Wounds that committed orders are expected to do are told apart to this fraction of one. */
const DECLARED_STEPS = 1024;

/** One way to aim one version of a spell. `first` and `second` are the order's two numbers. */
export class Prospect {
  stamp = -1;
  worth = 0.5;
  target: UnitId = NONE;
  /** The target, or the unit that a point was picked for. */
  near: UnitId = NONE;
  first = 0;
  second = 0;

  set(worth: number, target: UnitId, first: number, second: number, near = target): void {
    this.worth = worth;
    this.near = near;
    this.target = target;
    this.first = first;
    this.second = second;
  }
}

/** The last deed that was weighed on one unit. */
class Weighing {
  stamp = -1;
  page = 0;
  deed: Deed | null = null;
  models = 0;
  worth = 0.5;
}

const cause = new Cause();
const later = new Cause();
const outlook = new Outlook();
const box = new Box();
const dearest: UnitId[] = [];

function hashOf(battle: Battle): number {
  let hash = battle.garb ^ Math.imul(battle.tableSeed, 31) ^ (battle.turn << 24) ^ (battle.spellsCast << 12);
  hash = Math.imul(hash + battle.weightsHash + battle.lastingCount + 16 * battle.winds, 0x9e3779b1);
  for (let page = 0; page < battle.pageCount; page++) hash = Math.imul(hash ^ battle.pageSpell(page), 0x01000193);
  for (let unit = 0; unit < battle.unitCount; unit++) {
    const condition = battle.models(unit) + (battle.wounds(unit) << 8) + (battle.foes(unit) << 12);
    const whereabouts = battle.host(unit) + (battle.facing(unit) << 8) + (+battle.is(unit, Status.Fleeing) << 20);
    hash = Math.imul(hash ^ (hash >>> 15) ^ battle.x(unit) ^ (condition << 16), 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 13) ^ battle.y(unit) ^ (whereabouts << 10), 0xc2b2ae35);
    hash = (hash + DECLARED_STEPS * battle.woundsDeclaredOn(unit)) | 0;
  }
  return hash;
}

/** What one version does for its caster's side on one target, with the cause already set up. */
export function worthOn(
  battle: Battle,
  page: number,
  version: Version,
  on: Cause,
  target: UnitId,
  models: number,
): number {
  const { eachPhase } = spellOn(battle, page);
  const eachTarget = target === NONE ? null : attributeOn(battle, page)?.eachTarget;
  on.wounds = 0;
  let total = version.deed.worth(battle, on, target, models) + version.worth;
  if (eachPhase !== null) total += PHASES_IN_PLAY * eachPhase.worth(battle, on, target, models);
  return eachTarget ? total + eachTarget.worth(battle, on, target, models) : total;
}

/** What a spell that remains in play is still worth to its caster. */
export function worthOfLasting(battle: Battle, slot: number): number {
  if (battle.lastingSite(slot) !== NONE) return worthOfSite(battle, slot);
  const { name, versions, eachPhase } = spellIn(battle, slot);
  const version = versions[battle.lastingVersion(slot)];
  const target = targetIn(battle, slot);
  if (target === NONE) return version.worth + 2 * version.value;
  beginLater(battle, slot, name, later);
  const models = modelsIn(battle, slot);
  const upkeep = eachPhase === null ? 0 : PHASES_IN_PLAY * eachPhase.worth(battle, later, target, models);
  return version.deed.worth(battle, later, target, models) + version.worth + upkeep;
}

function pointsLeft(battle: Battle, unit: UnitId): number {
  const { pointsPerWound, wounds } = battle.troops[unit];
  return battle.size(unit) * wounds * pointsPerWound;
}

/** Moves the cause's point on from a unit's middle to its far side, or as far as the range allows. */
function aimThrough(battle: Battle, unit: UnitId, range: number): void {
  const { x, y } = outlook.own;
  const distance = Math.sqrt((cause.x - x) ** 2 + (cause.y - y) ** 2) + 1;
  const share = Math.min(range, distance + battle.radius(unit)) / distance;
  cause.x = clamp(x + share * (cause.x - x), 0, battle.field.width);
  cause.y = clamp(y + share * (cause.y - y), 0, battle.field.depth);
}

export class Prospects {
  /** If set, it is told of every legal aim. */
  onEach: ((prospect: Prospect) => void) | null = null;
  private hash = 0;
  private stamp = 0;
  private readonly entries: Prospect[] = [];
  private readonly weighed: Weighing[] = [];
  private readonly spare = new Prospect();
  private best = new Prospect();
  private page = 0;
  /** The one target to try, or `NONE` to try them all. */
  private only: UnitId = NONE;

  /** Call it before `of`, whenever the position may have changed. */
  look(battle: Battle): this {
    const hash = hashOf(battle);
    if (hash !== this.hash) this.stamp = (this.stamp + 1) & 0x3fffffff;
    this.hash = hash;
    return this;
  }

  /** The best aim. Its worth is 0 if there is none. */
  of(battle: Battle, page: number, version: Version): Prospect {
    const index = page * MAX_VERSIONS + version.index;
    while (this.entries.length <= index) this.entries.push(new Prospect());
    const entry = this.entries[index];
    if (entry.stamp === this.stamp && this.onEach === null) return entry;
    this.only = version.isStronger ? this.basicTarget(battle, page) : NONE;
    entry.stamp = this.stamp;
    entry.set(0, NONE, 0, 0);
    this.best = entry;
    this.page = page;
    const spell = spellOn(battle, page);
    const caster = battle.pageCaster(page);
    lookingAhead.isOn = true;
    const first = firstEyes(battle, caster, spell);
    this.tryFrom(battle, page, version, first === NONE ? caster : first);
    for (let eyes = first; eyes !== NONE && version.aim !== Aim.All; ) {
      eyes = nextEyes(battle, caster, spell, eyes);
      if (eyes !== NONE) this.tryFrom(battle, page, version, eyes);
    }
    lookingAhead.isOn = false;
    return entry;
  }

  /** What the basic spell does most to is taken to be the best target for a stronger one too. */
  private basicTarget(battle: Battle, page: number): UnitId {
    const { onEach } = this;
    this.onEach = null;
    const { near } = this.of(battle, page, spellOn(battle, page).versions[0]);
    this.onEach = onEach;
    return near;
  }

  private tryFrom(battle: Battle, page: number, version: Version, eyes: UnitId): void {
    const spell = spellOn(battle, page);
    const caster = battle.pageCaster(page);
    beginSpell(battle, version.aim === Aim.Direction ? eyes : caster, spell, cause);
    outlook.from(battle, eyes);
    if (version.aim >= Aim.Template) this.tryPoints(battle, spell, version);
    else if (version.aim === Aim.Self || version.aim === Aim.OwnUnit) {
      const target = version.aim === Aim.Self ? caster : battle.host(caster);
      this.offer(worthOn(battle, page, version, cause, target, modelsAimedAt(version.aim, false)), target, 0, 0);
    } else this.tryUnits(battle, spell, version);
  }

  private offer(worth: number, target: UnitId, first: number, second: number, near = target): void {
    if (worth > this.best.worth) this.best.set(worth, target, first, second, near);
    if (this.onEach === null || worth <= 0) return;
    this.spare.set(worth, target, first, second);
    this.onEach(this.spare);
  }

  private isWanted(worth: number): boolean {
    return worth > (this.onEach === null ? this.best.worth : 0);
  }

  private tryUnits(battle: Battle, spell: Spell, version: Version): void {
    const { aim, coveredTo } = version;
    const range = outlook.reachOf(spell, version);
    const host = battle.host(outlook.caster);
    const byMember = picksOut(aim);
    const side = version.onFriends ? cause.player : battle.enemyOf(host);
    const isEither = version.onFriends && version.onEnemies;
    const end = isEither ? battle.unitCount : battle.endUnit(side);
    let sum = 0;
    for (let target = isEither ? 0 : battle.firstUnit(side); target < end; target++) {
      if (this.only !== NONE && target !== this.only) continue;
      if (byMember ? battle.models(target) === 0 : !battle.isStanding(target)) continue;
      const unit = battle.host(target);
      if (!mayBeWithin(battle, host, unit, range)) continue;
      if (aim === Aim.Character && !battle.troops[target].character) continue;
      // An easier version does the same to those that are well inside its range.
      const inside = coveredTo - battle.radius(host) - battle.radius(unit);
      if (coveredTo >= 0 && mayBeWithin(battle, host, unit, inside)) continue;
      if (outlook.whyNotReach(battle, spell, version, target, byMember) !== null) continue;
      const onChampion = aim === Aim.Model && battle.is(target, Status.HasChampion);
      cause.x = battle.x(unit);
      cause.y = battle.y(unit);
      const value = this.worthOnce(battle, version, target, onChampion ? CHAMPION : byMember ? 1 : WHOLE);
      if ((aim !== Aim.All && !this.isWanted(value)) || outlook.whyNotSee(battle, version, target) !== null) continue;
      if (aim === Aim.All) sum += value;
      else this.offer(value, target, target, +onChampion);
    }
    if (aim === Aim.All) this.offer(sum, NONE, 0, 0);
  }

  /** Versions that differ only in how far, or how many, they reach do the same to any one unit. */
  private worthOnce(battle: Battle, version: Version, target: UnitId, models: number): number {
    while (this.weighed.length <= target) this.weighed.push(new Weighing());
    const known = this.weighed[target];
    const { stamp, page } = this;
    if (known.stamp !== stamp || known.page !== page || known.deed !== version.deed || known.models !== models) {
      known.stamp = stamp;
      known.page = page;
      known.deed = version.deed;
      known.models = models;
      known.worth = worthOn(battle, page, version, cause, target, models) - version.worth;
    }
    return known.worth + version.worth;
  }

  private tryPoints(battle: Battle, spell: Spell, version: Version): void {
    const host = battle.host(outlook.caster);
    if (!version.onEnemies) {
      this.tryInFront(battle, spell, version, host);
      return;
    }
    const enemy = battle.enemyOf(host);
    dearest.length = 0;
    for (let unit = battle.firstUnit(enemy); unit < battle.endUnit(enemy); unit++) {
      if (this.only !== NONE && unit !== this.only) continue;
      if (!battle.isStanding(unit) || (spell.isDamaging && battle.isEngaged(unit))) continue;
      if (!mayBeWithin(battle, host, unit, outlook.rangeOf(version))) continue;
      if (version.needsArc && !outlook.hasInArc(battle.footprint(unit, box))) continue;
      let place = dearest.length;
      for (; place > 0 && pointsLeft(battle, dearest[place - 1]) < pointsLeft(battle, unit); place--)
        dearest[place] = dearest[place - 1];
      dearest[place] = unit;
      if (dearest.length > POINTS_TRIED) dearest.pop();
    }
    for (const unit of dearest) {
      cause.x = battle.x(unit);
      cause.y = battle.y(unit);
      version.template?.aim(battle, cause, unit);
      if (version.isRay) aimThrough(battle, unit, outlook.rangeOf(version));
      this.tryPoint(battle, spell, version, unit);
    }
  }

  private tryInFront(battle: Battle, spell: Spell, version: Version, host: UnitId): void {
    const foe = nearestEnemy(battle, host);
    if (foe === NONE) return;
    const { x, y } = outlook.own;
    const dx = battle.x(foe) - x;
    const dy = battle.y(foe) - y;
    const distance = Math.sqrt(dx * dx + dy * dy) + 1;
    const share = Math.max(0, Math.min(version.range - INCH, distance - battle.radius(foe) - STAND_OFF)) / distance;
    cause.x = x + share * dx;
    cause.y = y + share * dy;
    this.tryPoint(battle, spell, version, NONE);
  }

  private tryPoint(battle: Battle, spell: Spell, version: Version, near: UnitId): void {
    const target = version.aim === Aim.Point ? NONE : near;
    const x = Math.round(cause.x);
    const y = Math.round(cause.y);
    cause.x = x;
    cause.y = y;
    const value = worthOn(battle, this.page, version, cause, target, WHOLE);
    cause.x = x;
    cause.y = y;
    if (this.isWanted(value) && outlook.whyNotPoint(battle, spell, version, cause) === null)
      this.offer(value, target, x, y, near);
  }
}

const remembered = new PerBattle(() => new Prospects());

export function prospectsOf(battle: Battle): Prospects {
  return remembered.of(battle).look(battle);
}
