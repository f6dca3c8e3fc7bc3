/** The Combat phase: which engagement comes next, and what is cleared at its end. */
import { Order } from "../actions.js";
import { discardOddHits, removeStand, victimOf } from "../casualties.js";
import { Layout } from "../space/layout.js";
import { Cause, Mark, NONE, Question, Scar, Step, type UnitId } from "../state/vocabulary.js";
import type { Ruling, Table } from "../table.js";
import { engagementOf, roundsFought } from "./engagement.js";

const present = new Layout();
const seen: UnitId[] = [];

/** One of the active player's units for each engagement that has a round to fight. The list is reused. */
export const waiting: UnitId[] = [];

export function findWaiting(table: Table): void {
  const { units } = table.armies[table.active];
  seen.length = 0;
  waiting.length = 0;
  for (let i = 0; i < units.length; i++) {
    if (!table.isEngaged(units[i]) || seen.includes(units[i])) continue;
    const engagement = engagementOf(table, units[i]);
    const rounds = roundsFought(table, engagement);
    seen.push(...engagement);
    if (rounds >= table.rules["combat.rounds"]) continue;
    waiting.push(units[i]);
    // One that is under way, or that a unit has advanced into, is fought before any other.
    if (rounds > 0 || engagement.some((unit) => table.is(unit, Mark.Pressing))) {
      waiting.splice(0, waiting.length - 1);
      return;
    }
  }
}

export function pickFight(table: Table): void {
  const { bodies } = table;
  for (let i = 0; i < bodies.length; i++) {
    const unit = bodies[i];
    if (table.isEngaged(unit)) continue;
    table.setRounds(unit, 0);
    table.unmark(unit, Mark.Retreated | Mark.Pressing);
  }
  findWaiting(table);
  table.step = waiting.length === 0 ? Step.EndTurn : Step.Round;
  table.subject = waiting.length === 0 ? NONE : waiting[0];
  if (waiting.length > 1) table.ask(Question.Fight, table.active);
}

export const choosingFight: Ruling = {
  whyNot(table, [order, unit]) {
    if (order !== Order.Fight || !table.hasUnit(table.active, unit) || !table.isEngaged(unit))
      return "name one of your units that is in combat";
    return roundsFought(table, engagementOf(table, unit)) === 0 ? null : "that engagement has been fought";
  },
  answer(table, action) {
    table.subject = action[1];
  },
};

/** Units of an unresolved combat keep their hits and bonuses, and stay marked as fighting until the next phase. */
export function endCombat(table: Table): void {
  table.unmarkAll(Mark.Fighting);
  for (const unit of table.bodies)
    if (table.isEngaged(unit) && !table.is(unit, Mark.Fighting))
      for (const member of engagementOf(table, unit)) table.mark(member, Mark.Fighting);
  for (const unit of table.bodies) {
    table.setRounds(unit, 0);
    table.setFury(unit, 0);
    table.setLight(unit, 0);
    table.setRage(unit, 0);
    if (!table.isStanding(unit) || table.is(unit, Mark.Fighting)) continue;
    discardOddHits(table, unit);
    if (table.is(unit, Mark.Blooded)) table.scar(unit, Scar.Veteran);
    table.setPursuit(unit, 0);
    table.unmark(unit, Mark.Exposed | Mark.Retreated | Mark.Charged | Mark.Outflanking | Mark.Blooded | Mark.Berserk);
    while (!table.is(unit, Mark.Solid) && !present.read(table, unit).isCoherent)
      removeStand(table, unit, victimOf(table, unit, NONE), Cause.Combat);
  }
}
