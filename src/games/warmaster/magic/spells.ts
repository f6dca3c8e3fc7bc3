/** What each kind of spell may be cast on, and what it does. */
import type { Spell } from "../../../content/warmaster/resolved.js";
import { cosine, HALF_TURN, sine } from "../../../core/angles.js";
import { FAR } from "../../../core/box.js";
import { engagementOf } from "../combat/engagement.js";
import { beginMove, takeInHand } from "../command/orders.js";
import { against, Face, line } from "../movement/battle-line.js";
import { Group } from "../movement/brigade.js";
import { push } from "../shooting/drive-back.js";
import { fire, shot } from "../shooting/shots.js";
import { targetOf, volley } from "../shooting/volley.js";
import { areTouching, isWithinOf, partsOf, putLayout } from "../space/bodies.js";
import { settleContacts } from "../space/contact.js";
import { boxes, clips } from "../space/shapes.js";
import { characterSees, screen } from "../space/sight.js";
import {
  Cause,
  CM,
  Licence,
  Mark,
  MOST_STANDS,
  NONE,
  Presence,
  Question,
  TOKEN,
  type UnitId,
} from "../state/vocabulary.js";
import type { Table } from "../table.js";

const REPEL_STEP = 5 * CM;

const parts = boxes(MOST_STANDS);
const [foe, place] = boxes(2);
const alone = new Group();

/** The units that a spell with no single target would affect. */
export const caught: UnitId[] = [];

export function isAffected(table: Table, unit: UnitId, index: number): boolean {
  return ((table.spellsOn(unit) >> index) & 1) === 1;
}

function spareOf(table: Table, wizard: UnitId): UnitId {
  return (
    table
      .friendsOf(wizard)
      .find(
        (unit) =>
          table.troops[unit].entry < 0 && !table.troops[unit].wagon && table.presence(unit) === Presence.Waiting,
      ) ?? NONE
  );
}

export function whyNotTarget(table: Table, wizard: UnitId, index: number, target: number): string | null {
  const spell = table.armies[table.owner(wizard)].spells[index];
  const host = table.host(wizard);
  if (spell.target === "none") return target === NONE ? null : "that spell has no target";
  const isFriendly = spell.target === "friend" || spell.target === "own";
  if (!table.hasUnit(isFriendly ? table.owner(wizard) : 1 - table.owner(wizard), target))
    return isFriendly ? "that is no friendly unit" : "that is no enemy unit";
  const troop = table.troops[target];
  if (isAffected(table, target, index)) return "that spell has affected it already in this turn";
  if (spell.engaged !== undefined && spell.engaged !== table.isEngaged(target))
    return spell.engaged ? "it is not in combat" : "it is in combat";
  if (spell.only !== undefined && !troop.is[spell.only]) return "the spell does not work on those troops";
  if (spell.target === "own") return host === target ? null : "he is not with that unit";
  if (spell.target === "touching")
    return host !== NONE && areTouching(table, host, target) ? null : "it does not touch his unit";
  if (!isWithinOf(table, wizard, target, spell.range)) return "it is out of range";
  if (spell.effect === "move" && (table.is(target, Mark.Confused) || troop.wagon))
    return "it could not be given an order";
  if (spell.effect === "volley" && (troop.range === 0 || !(troop.infantry || troop.unit.type === "cavalry")))
    return "it is not infantry or cavalry that shoots";
  if (spell.effect === "raise" && spareOf(table, wizard) === NONE) return "no more can be raised";
  return !spell.sight || characterSees(table, wizard, target) ? null : "he cannot see it";
}

/** Fills `caught`. A line stops where terrain would stop a shot. */
export function findCaught(table: Table, wizard: UnitId, index: number, bearing: number): void {
  const { effect, range } = table.armies[table.owner(wizard)].spells[index];
  caught.length = 0;
  if (effect !== "line") {
    for (const unit of effect === "light" ? table.friendsOf(wizard) : table.enemiesOf(wizard))
      if (table.isStanding(unit) && !isAffected(table, unit, index) && isWithinOf(table, wizard, unit, range))
        caught.push(unit);
    return;
  }
  const [x, y] = [table.x(wizard) + sine(bearing) * TOKEN, table.y(wizard) + cosine(bearing) * TOKEN];
  const [east, north] = [sine(bearing) * range, cosine(bearing) * range];
  screen.gatherTerrain(table, x, y, x + east, y + north, 0, false);
  const share = screen.clearShare(x, y, x + east, y + north);
  for (const unit of table.bodies) {
    if (
      !table.isStanding(unit) ||
      unit === table.host(wizard) ||
      isAffected(table, unit, index) ||
      !isWithinOf(table, wizard, unit, range)
    )
      continue;
    let part = partsOf(table, unit, parts) - 1;
    while (part >= 0 && !clips(parts[part], 0, x, y, x + east * share, y + north * share)) part--;
    if (part >= 0) caught.push(unit);
  }
}

function attack(table: Table, wizard: UnitId, spell: Spell, target: UnitId): void {
  shot.from(wizard, table.x(wizard), table.y(wizard), Cause.Magic).drivesBack = spell.drivesBack;
  if (!spell.saves) shot.allowsNoSave();
  fire(table, target, spell.attacks);
}

/** Against any face of the enemy that has room for stands which all fight or support. */
function raise(table: Table, wizard: UnitId, target: UnitId, index: number): void {
  const unit = spareOf(table, wizard);
  table.setStands(unit, table.troops[unit].stands);
  for (const member of engagementOf(table, target)) table.setSpellsOn(member, table.spellsOn(member) | (1 << index));
  for (const face of [Face.Rear, Face.Left, Face.Right, Face.Front]) {
    for (let stand = 0; stand < table.stands(target); stand++) {
      line.open(table, unit, target, FAR, false);
      if (!line.take(against(table.standBox(target, stand, foe), face, line.blank(place))) || !line.fill(true, true))
        continue;
      table.setPresence(unit, Presence.Standing);
      putLayout(table, unit, line.layout);
      settleContacts(table, unit);
      table.report("raised", unit);
      return;
    }
  }
  table.setStands(unit, 0);
  table.report("fizzles", wizard);
}

/** A repeated number turns all the attacks on the unit. `table.roll` has a bit for each face so far. */
export function rollRage(table: Table, unit: UnitId): void {
  const face = table.d6(unit, "rage");
  const isRepeated = ((table.roll >> face) & 1) === 1;
  table.roll |= 1 << face;
  table.setRage(unit, (isRepeated ? -1 : 1) * (Math.abs(table.rage(unit)) + face));
  if (isRepeated) table.report("rebounds", unit);
  else if (++table.secondRoll < table.stands(unit)) table.ask(Question.Rage, table.active, unit);
}

export function resolve(table: Table, wizard: UnitId, index: number, target: UnitId, bearing: number): void {
  const spell = table.armies[table.owner(wizard)].spells[index];
  const isArea = spell.effect === "line" || spell.effect === "storm" || spell.effect === "light";
  if (isArea) findCaught(table, wizard, index, bearing);
  for (const unit of isArea ? caught : target === NONE ? [] : [target])
    table.setSpellsOn(unit, table.spellsOn(unit) | (1 << index));
  switch (spell.effect) {
    case "strike":
      attack(table, wizard, spell, target);
      break;
    case "line":
    case "storm":
      for (const unit of caught) attack(table, wizard, spell, unit);
      break;
    case "light":
      for (const unit of caught)
        table.setLight(
          unit,
          table.light(unit) + 1 + +table.armies[table.active].characters.some((each) => table.host(each) === unit),
        );
      break;
    case "repel":
      table.setCulprit(target, wizard);
      if (!table.troops[target].is.steadfast)
        push(
          table,
          target,
          table.owner(target) === 0 ? HALF_TURN : 0,
          REPEL_STEP * table.d6(wizard, "distance driven"),
        );
      break;
    case "weird":
    case "doom":
      table.mark(target, spell.effect === "weird" ? Mark.Weird : Mark.Doomed);
      break;
    case "anger":
      table.mark(wizard, Mark.Angry);
      break;
    case "move":
      alone.clear().add(target);
      takeInHand(table, alone);
      beginMove(table, Licence.Enchanted);
      break;
    case "teleport":
      table.ask(Question.Teleport, table.active, wizard);
      break;
    case "raise":
      raise(table, wizard, target, index);
      break;
    case "volley":
      volley(table, target, targetOf(table, target), 1);
      break;
    case "fury":
      table.setFury(target, table.fury(target) + 1);
      if (table.armies[table.active].characters.some((each) => table.host(each) === target))
        table.setLight(target, table.light(target) + 1);
      break;
    case "rage":
      table.roll = 0;
      table.secondRoll = 0;
      rollRage(table, target);
  }
}
