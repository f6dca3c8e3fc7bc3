/** One unit's attacks in a round of combat. */
import type { Trait } from "../../../content/warmaster/traits.js";
import { isFresh, saveOf } from "../casualties.js";
import { NO_SAVE } from "../compile.js";
import { TO_HIT, withFortune } from "../shooting/shots.js";
import { mayBeWithin, nextRider } from "../space/bodies.js";
import { isFrontal, Touch, touchOf } from "../space/contact.js";
import { coverFrom, deniesChargeBonus } from "../space/ground.js";
import { boxes } from "../space/shapes.js";
import { Cover, Mark, MOST_STANDS, NONE, Scar, TOUCHING, type UnitId } from "../state/vocabulary.js";
import type { Table } from "../table.js";

const [own, foe] = boxes(2);

/** The dice of the unit that was last reckoned, in batches with one target and one score to hit. */
export const batches = {
  count: 0,
  targets: new Int32Array(MOST_STANDS),
  scores: new Int32Array(MOST_STANDS),
  dice: new Int32Array(MOST_STANDS),
};

/** The unit, or a character with it, that has an item; or `NONE`. */
function bearerOf(table: Table, unit: UnitId, trait: Trait): UnitId {
  if (table.troops[unit].is[trait]) return unit;
  let rider = nextRider(table, unit, NONE);
  while (rider !== NONE && !table.troops[rider].is[trait]) rider = nextRider(table, unit, rider);
  return rider;
}

export function causesTerror(table: Table, unit: UnitId): boolean {
  return !table.is(unit, Mark.Weird) && bearerOf(table, unit, "terror") !== NONE;
}

function coverInCombat(table: Table, enemy: UnitId, stand: number): Cover {
  const troop = table.troops[enemy];
  if (table.is(enemy, Mark.Exposed) && !troop.is.armoured) return Cover.None;
  return coverFrom(table, troop, table.standBox(enemy, stand, foe), own.x, own.y);
}

/** Whether it has cover from the enemy that touches it, and so may stand after a draw. */
export function isDefended(table: Table, unit: UnitId): boolean {
  for (const enemy of table.enemiesOf(unit)) {
    if (!table.is(enemy, Mark.Fighting) || !table.isStanding(enemy) || !mayBeWithin(table, unit, enemy, TOUCHING))
      continue;
    table.hull(enemy, own);
    for (let stand = 0; stand < table.stands(unit); stand++)
      if (coverInCombat(table, unit, stand) !== Cover.None) return true;
  }
  return false;
}

function addDice(target: UnitId, score: number, dice: number): void {
  let batch = 0;
  while (batch < batches.count && (batches.targets[batch] !== target || batches.scores[batch] !== score)) batch++;
  if (batch === batches.count) batches.dice[batches.count++] = 0;
  batches.targets[batch] = target;
  batches.scores[batch] = score;
  batches.dice[batch] += dice;
}

/** A stand strikes to its front if it can, and of two enemies there the one with the worse save. */
function reckonStand(table: Table, unit: UnitId, stand: number, engagement: readonly UnitId[]): void {
  const { rules } = table;
  const troop = table.troops[unit];
  let target = NONE;
  let struck = 0;
  let best = 0;
  let isFlanked = false;
  let isTerrified = table.is(unit, Mark.Weird) && !troop.is.unspooked;
  const isBrave = troop.is.fearless || table.is(unit, Mark.Sworn | Mark.Heartened) || causesTerror(table, unit);
  table.standBox(unit, stand, own);
  for (let i = 0; i < engagement.length; i++) {
    const enemy = engagement[i];
    if (table.owner(enemy) === troop.player || !mayBeWithin(table, unit, enemy, TOUCHING)) continue;
    for (let each = 0; each < table.stands(enemy); each++) {
      const touch = touchOf(own, table.standBox(enemy, each, foe));
      if (touch === Touch.None) continue;
      if (!isFrontal(touch) && isFrontal(touchOf(foe, own))) isFlanked = true;
      if (!isBrave && causesTerror(table, enemy)) isTerrified = true;
      const merit = 16 * (touch === Touch.Front ? 3 : touch >= Touch.Rear ? 2 : 1) + saveOf(table, enemy);
      if (merit <= best) continue;
      best = merit;
      target = enemy;
      struck = each;
    }
  }
  if (target === NONE) return;

  let cover = coverInCombat(table, target, struck);
  let isOpen = cover === Cover.None && !deniesChargeBonus(table, table.standBox(target, struck, foe));
  if (rules["combat.partlyDefended"]) {
    let least = cover;
    for (let each = 0; each < table.stands(target); each++) {
      cover = Math.max(cover, coverInCombat(table, target, each));
      least = Math.min(least, coverInCombat(table, target, each));
    }
    isOpen ||= cover !== least;
  }
  const isAttached = stand === table.stands(unit) - 1 && table.is(unit, Mark.Attached);
  let dice = isAttached ? (troop.unit.attached?.attacks ?? 0) : troop.attacks;
  if (table.bears(unit, Scar.Hurt)) dice = Math.ceil(dice / 2);
  if (table.is(unit, Mark.Berserk)) dice *= 2;
  if (table.is(unit, Mark.Charged) && isOpen)
    dice += rules["combat.chargeBonus"] + (troop.shock ? rules["combat.shockBonus"] : 0);
  if (table.is(target, Mark.Retreated)) dice += table.pursuit(unit);
  if (troop.is.battleBanner && !isAttached && isFresh(table, unit)) dice++;
  if (troop.is.slayer && table.troops[target].unit.type === "monster") dice++;
  dice += table.fury(unit) - +isTerrified - +isFlanked - +table.is(unit, Mark.Confused);
  addDice(target, TO_HIT + cover, Math.max(0, dice));
}

/** The best character's Attacks, swords, and spells that add to the unit as a whole. */
function unitBonus(table: Table, unit: UnitId): number {
  let bonus = 0;
  for (let rider = nextRider(table, unit, NONE); rider !== NONE; rider = nextRider(table, unit, rider))
    bonus = Math.max(bonus, table.troops[rider].attacks);
  const fated = bearerOf(table, unit, "fate");
  if (fated !== NONE && !table.bears(fated, Scar.ItemSpent)) {
    table.scar(fated, Scar.ItemSpent);
    bonus++;
  }
  return bonus + +(bearerOf(table, unit, "might") !== NONE) + table.light(unit) + Math.max(0, table.rage(unit));
}

/** Fills `batches`. A unit that fights has at least one die. */
export function reckonAttacks(table: Table, unit: UnitId, engagement: readonly UnitId[]): void {
  batches.count = 0;
  if (table.is(unit, Mark.Stunned)) return;
  for (let stand = 0; stand < table.stands(unit); stand++)
    if ((table.touching(unit) >> stand) & 1) reckonStand(table, unit, stand, engagement);
  if (batches.count === 0) return;
  let most = 0;
  for (let batch = 1; batch < batches.count; batch++) if (batches.dice[batch] > batches.dice[most]) most = batch;
  batches.dice[most] = Math.max(1, batches.dice[most] + unitBonus(table, unit));
}

/** Rolls one of the batches, and returns the hits that were not saved. A sword's re-roll goes on the first. */
export function rollAttacks(table: Table, unit: UnitId, batch: number): number {
  const target = batches.targets[batch];
  const count = batches.dice[batch];
  const score = batches.scores[batch];
  if (count === 0) return 0;
  table.report("attacks", unit, target, count);
  let hits = withFortune(table, unit, "attacks", count, score);
  if (batch === 0 && hits < count && bearerOf(table, unit, "cleaving") !== NONE)
    hits += table.dice.successes("attacks", 1, score);
  const save = saveOf(table, target);
  if (hits === 0 || save >= NO_SAVE) return hits;
  let saved = table.diceOf(target).successes("saves", hits, save);
  if (batch === 0 && saved > 0 && bearerOf(table, unit, "destruction") !== NONE)
    saved += table.dice.successes("saves", 1, save) - 1;
  return hits - saved;
}
