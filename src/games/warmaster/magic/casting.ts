/** Casting a spell, and cancelling one. */
import type { Action } from "../../../core/action.js";
import { FULL_TURN } from "../../../core/angles.js";
import { clamp, FAR } from "../../../core/box.js";
import { opponent } from "../../../core/game.js";
import { Aid, Order, Power } from "../actions.js";
import { holderOf, usePower, whyNotUse } from "../command/powers.js";
import { go, whyNotGo } from "../movement/characters.js";
import { centreDistance, isWithinOf } from "../space/bodies.js";
import { CM, Mark, NONE, Question, Scar, Step, TOKEN, type UnitId } from "../state/vocabulary.js";
import type { Ruling, Table } from "../table.js";
import { isAffected, resolve, rollRage, whyNotTarget } from "./spells.js";

const RUNES = { range: 50 * CM, dispel: 4, anvil: 4, anvilRange: 20 * CM };
const BINDS_ON = 4;

/** What a wizard may still cast in this phase, in `Table.casts`. */
export const enum Casts {
  First,
  None,
  /** He has teleported, and may cast any other spell. */
  AfterTeleport,
  /** His last spell worked, so he may use a Rod of Repetition. */
  ByRod,
}

export function mayCast(table: Table, wizard: UnitId): boolean {
  return table.troops[wizard].unit.type === "wizard" && table.isStanding(wizard) && table.casts(wizard) !== Casts.None;
}

export function hasAid(table: Table, wizard: UnitId, aid: Aid): boolean {
  const { ring, wand, altar } = table.troops[wizard].is;
  if (aid === Aid.Altar) return altar && !table.bears(wizard, Scar.PowerSpent);
  return (
    aid === Aid.None ||
    (((aid === Aid.Ring && ring) || (aid === Aid.Wand && wand)) && !table.bears(wizard, Scar.ItemSpent))
  );
}

/** A 1 always fails, and a 6 always works. */
export function castingScore(table: Table, wizard: UnitId, spell: number, aid: Aid): number {
  const { castOn } = table.armies[table.owner(wizard)].spells[spell];
  return clamp(castOn + (table.bears(wizard, Scar.Spellbound) ? 1 : 0) - (aid === Aid.None ? 0 : 1), 2, 6);
}

export function whyNotCast(table: Table, [, wizard, index, named, bearing, aid]: Action): string | null {
  if (!table.hasCharacter(table.active, wizard) || !mayCast(table, wizard))
    return "that is no wizard with a spell to cast";
  const spell = table.armies[table.active].spells[index];
  if (spell === undefined) return "there is no such spell";
  if (spell.effect === "teleport" && table.casts(wizard) === Casts.AfterTeleport)
    return "his second spell must be another one";
  if (spell.effect === "anger" && table.is(wizard, Mark.Angry)) return "that spell is on him already";
  if (bearing < 0 || bearing >= (spell.effect === "line" ? FULL_TURN : 1))
    return "only a line has a direction, from 0 to 3599";
  return hasAid(table, wizard, aid) ? whyNotTarget(table, wizard, index, named - 1) : "he has no such aid left";
}

function rollToCast(table: Table, wizard: UnitId, needed: number): boolean {
  if (table.passes(wizard, "casting", needed)) return true;
  return table.troops[wizard].is.mightyCaster && table.dice.showing(1) === 0 && table.passes(wizard, "casting", needed);
}

function bind(table: Table, wizard: UnitId): void {
  const { characters } = table.armies[opponent(table.active)];
  const holder = characters.find(
    (each) => table.troops[each].is.spellbinding && table.isStanding(each) && !table.bears(each, Scar.ItemSpent),
  );
  if (holder === undefined || !table.passes(holder, "spellbinding", BINDS_ON)) return;
  table.scar(holder, Scar.ItemSpent);
  table.scar(wizard, Scar.Spellbound);
  table.report("spellbound", wizard);
}

/** One try for the army. The Anvil's bonus goes on the first. */
function isDispelled(table: Table, wizard: UnitId): boolean {
  const near = table.armies[opponent(table.active)].characters.filter(
    (each) =>
      table.troops[each].is.dispels &&
      table.isStanding(each) &&
      centreDistance(table, each, wizard) <= RUNES.range + 2 * TOKEN,
  );
  if (near.length === 0) return false;
  const smith = near.find((each) => table.troops[each].is.anvil && !table.bears(each, Scar.PowerSpent));
  if (smith !== undefined) table.scar(smith, Scar.PowerSpent);
  if (!table.passes(smith ?? near[0], "anti-magic", RUNES.dispel - (smith === undefined ? 0 : 1))) return false;
  table.report("dispelled", smith ?? near[0]);
  return true;
}

export function cast(table: Table, [, wizard, spell, named, bearing, aid]: Action): void {
  if (table.casts(wizard) === Casts.ByRod || aid === Aid.Ring || aid === Aid.Wand) table.scar(wizard, Scar.ItemSpent);
  if (aid === Aid.Altar) table.scar(wizard, Scar.PowerSpent);
  table.setCasts(wizard, Casts.None);
  if (aid !== Aid.Ring && !rollToCast(table, wizard, castingScore(table, wizard, spell, aid))) {
    table.report("fizzles", wizard);
    bind(table, wizard);
    return;
  }
  table.report("cast", wizard);
  if (table.troops[wizard].is.rod && !table.bears(wizard, Scar.ItemSpent)) table.setCasts(wizard, Casts.ByRod);
  if (isDispelled(table, wizard)) return;
  table.commander = wizard;
  table.spell = spell;
  table.spellTarget = named - 1;
  table.spellBearing = bearing;
  table.step = Step.Casting;
  const enemy = opponent(table.active);
  if (holderOf(table, enemy, Power.Scroll) !== NONE) table.ask(Question.Dispel, enemy, wizard);
}

export function finishCasting(table: Table): void {
  table.step = Step.Shooting;
  table.spellsCast++;
  resolve(table, table.commander, table.spell, table.spellTarget, table.spellBearing);
}

export function strikeAnvils(table: Table): void {
  const { characters, units } = table.armies[table.active];
  for (const smith of characters) {
    if (!table.troops[smith].is.anvil || !table.isStanding(smith) || !table.passes(smith, "the Anvil", RUNES.anvil))
      continue;
    table.report("anvil", smith);
    for (const unit of units)
      if (table.isStanding(unit) && isWithinOf(table, smith, unit, RUNES.anvilRange)) table.mark(unit, Mark.Heartened);
  }
}

export const dispelling: Ruling = {
  whyNot: (table, action) =>
    action[0] === Order.Done ? null : action[0] === Order.Use ? whyNotUse(table, action) : "a spell is being cast",
  answer(table, action) {
    if (action[0] === Order.Done) return;
    usePower(table, action);
    table.report("dispelled", action[1]);
    table.step = Step.Shooting;
  },
};

export const raging: Ruling = {
  whyNot(table, [order, unit, power, named]) {
    const rollsOn = order === Order.Use && unit === table.subject && power === Power.Rage && named === 0;
    return order === Order.Done || rollsOn ? null : "it rolls another die of rage, or stops";
  },
  answer(table, action) {
    if (action[0] === Order.Use) rollRage(table, action[1]);
  },
};

export const teleporting: Ruling = {
  whyNot(table, action) {
    if (action[0] === Order.Done) return null;
    return (action[0] === Order.Ride || action[0] === Order.Join) && action[1] === table.subject
      ? whyNotGo(table, action, FAR)
      : "the wizard is teleporting";
  },
  answer(table, action) {
    // Only his first teleport of a turn earns another spell, so a Rod of Repetition makes three at most.
    if (!isAffected(table, table.subject, table.spell)) table.setCasts(table.subject, Casts.AfterTeleport);
    table.setSpellsOn(table.subject, table.spellsOn(table.subject) | (1 << table.spell));
    if (action[0] !== Order.Done) go(table, action);
  },
};
