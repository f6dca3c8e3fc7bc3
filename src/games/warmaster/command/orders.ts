/** Giving orders. */
import type { Action } from "../../../core/action.js";
import { Box } from "../../../core/box.js";
import { membersOf, Order, Power, Shape } from "../actions.js";
import { Group } from "../movement/brigade.js";
import { Gait, whyNotMove, whyNotPose } from "../movement/move.js";
import { putLayout } from "../space/bodies.js";
import { isDenseAt } from "../space/ground.js";
import { Layout } from "../space/layout.js";
import {
  CM,
  Licence,
  Mark,
  MOST_IN_GROUP,
  NONE,
  Presence,
  Question,
  Scar,
  Step,
  type UnitId,
} from "../state/vocabulary.js";
import type { Ruling, Table } from "../table.js";
import { blunder, goWild, malfunction } from "./blunders.js";
import {
  arrivalPenalty,
  BEST_COMMAND,
  commandOf,
  isGeneral,
  mayCommand,
  penaltyOf,
  penaltyWords,
  whyNotOrder,
} from "./command-roll.js";
import { DOUBLE_SIX, mayRetake, usePower, whyNotUse } from "./powers.js";

const ORB_COMMAND = 8;

const group = new Group();
const layout = new Layout();
const spot = new Box();

export function groupOf(action: Action, out: Group): Group {
  out.count = membersOf(action, out.units);
  return out;
}

/** The units that were last given an order. */
export function groupInHand(table: Table, out: Group): Group {
  out.clear();
  for (let i = 0; i < table.groupSize; i++) out.add(table.member(i));
  return out;
}

export function takeInHand(table: Table, { count, units }: Group): void {
  table.groupSize = count;
  for (let i = 0; i < count; i++) table.setMember(i, units[i]);
}

export function beginMove(table: Table, licence: Licence): void {
  table.licence = licence;
  table.step = Step.Moving;
  for (let i = 0; i < table.groupSize; i++) table.mark(table.member(i), Mark.Moving | Mark.Idle);
}

export function mayUseCrown(table: Table, character: UnitId): boolean {
  return table.troops[character].is.crown && !table.bears(character, Scar.ItemSpent) && table.orders(character) === 0;
}

/** What an `Order.Command` or an `Order.Infiltrate` must roll, or under. */
export function neededFor(table: Table, action: Action): number {
  if (action[0] === Order.Infiltrate)
    return commandOf(table, action[5]) - arrivalPenalty(table, action[5], action[2], action[3]);
  return action[5] === 1
    ? BEST_COMMAND
    : commandOf(table, action[1]) - penaltyOf(table, action[1], groupOf(action, group));
}

/** There is no going back to an earlier character, to an earlier brigade, or to a part of this one that has gone on ahead. */
function turnTo(table: Table, character: UnitId, ordered: Group): void {
  const earlier = table.orders(ordered.units[0]);
  const { units } = table.armies[table.active];
  if (table.commander !== NONE && table.commander !== character) table.mark(table.commander, Mark.Halted);
  table.commander = character;
  for (let i = 0; i < units.length; i++) if (table.orders(units[i]) > earlier) table.mark(units[i], Mark.Halted);
  for (let i = 0; i < ordered.count; i++) table.setOrders(ordered.units[i], earlier + 1);
  takeInHand(table, ordered);
}

function roll(table: Table, character: UnitId, needed: number, why: string): boolean {
  const dice = table.diceOf(table.member(0));
  if (dice.explains) dice.why = why;
  table.roll = dice.total("order", 2, Math.max(1, needed));
  table.setOrders(character, table.orders(character) + 1);
  const passes = table.roll <= needed;
  table.report(passes ? "obeys" : "fails", character);
  return passes;
}

function give(table: Table, action: Action): void {
  const isArrival = action[0] === Order.Infiltrate;
  const character = action[isArrival ? 5 : 1];
  const isCrowned = !isArrival && action[5] === 1;
  const needed = neededFor(table, action);
  const command = commandOf(table, character);
  const why = !table.dice.explains ? "" : isCrowned ? "the Crown of Command" : penaltyWords(command);
  if (isArrival) group.clear().add(action[1]);
  else groupOf(action, group);
  // Kept for the Orb of Majesty.
  table.secondRoll = ORB_COMMAND - (isCrowned ? penaltyOf(table, character, group) : command - needed);
  turnTo(table, character, group);
  if (isArrival)
    putLayout(table, action[1], layout.arrange(table, action[1], action[2], action[3], action[4], Shape.Line));
  if (roll(table, character, needed, why)) {
    obey(table);
    return;
  }
  if (isCrowned) table.scar(character, Scar.ItemSpent);
  table.step = Step.OrderFailed;
  if (mayRetake(table, Power.Orb) || mayRetake(table, Power.Sceptre))
    table.ask(Question.Retake, table.active, character);
}

function obey(table: Table): void {
  const first = table.member(0);
  if (table.isStanding(first)) {
    beginMove(table, Licence.Full);
    return;
  }
  table.setPresence(first, Presence.Standing);
  table.step = Step.Orders;
}

export function endOrders(table: Table): void {
  for (const character of table.armies[table.active].characters) table.mark(character, Mark.Halted);
}

/** The failure stands. */
export function fail(table: Table): void {
  const { commander, rules } = table;
  const { count, units } = groupInHand(table, group);
  const isTwelve = table.roll === DOUBLE_SIX;
  const { is } = table.troops[units[0]];
  table.step = Step.Orders;
  table.mark(commander, Mark.Halted);
  if (isGeneral(table, commander)) endOrders(table);
  // What is left of the brigade can have no other commander.
  for (const unit of table.armies[table.active].units) if (table.orders(unit) > 0) table.mark(unit, Mark.Halted);
  if (!table.isStanding(units[0])) return;
  if (is.goesWild) for (let i = 0; i < count; i++) goWild(table, units[i]);
  else if (!isTwelve) {
    if (rules["command.moveOnFailure"] && table.orders(units[0]) === 1) beginMove(table, Licence.Drifting);
  } else if (is.malfunctions) malfunction(table, units[0], table.d6(units[0], "malfunction"));
  else if (isGeneral(table, commander)) return;
  else if (rules["command.blunders"] === "end-phase") {
    table.report("deadlock");
    endOrders(table);
  } else if (blunder(table, group, table.d6(commander, "blunder"))) beginMove(table, Licence.Cautious);
}

/** One stand must be in dense terrain, or at an edge that is not the enemy's. */
function whyNotArrive(table: Table, [, unit, x, y, facing, character]: Action): string | null {
  if (table.troops[unit]?.player !== table.active || table.presence(unit) !== Presence.Reserve)
    return "that unit is not waiting to come on";
  if (table.is(unit, Mark.Halted)) return "it has had its order in this turn";
  if (!table.hasCharacter(table.active, character) || !mayCommand(table, character))
    return "that character cannot give an order";
  const refusal =
    whyNotPose(table, x, y, facing, Shape.Line) ??
    whyNotMove(table, unit, layout.arrange(table, unit, x, y, facing, Shape.Line), 0, Gait.Arrive);
  if (refusal !== null) return refusal;
  for (let stand = 0; stand < layout.count; stand++) {
    spot.copy(layout.stands[stand]);
    const fromOwnEdge = table.active === 0 ? spot.y : table.depth - spot.y;
    if (
      isDenseAt(table, spot) ||
      fromOwnEdge - spot.reachY() < CM ||
      Math.min(spot.x, table.width - spot.x) - spot.reachX() < CM
    )
      return null;
  }
  return "it must come on in dense terrain, or at an edge other than the enemy's";
}

export const orders: Ruling = {
  whyNot(table, action) {
    const order: Order = action[0];
    if (order === Order.Done) return null;
    if (order === Order.Use) return whyNotUse(table, action);
    if (order === Order.Infiltrate) return whyNotArrive(table, action);
    if (order !== Order.Command) return "orders are being given now";
    if (groupOf(action, group).count > MOST_IN_GROUP) return "that is too many units for a brigade";
    return (
      whyNotOrder(table, action[1], group) ??
      (action[5] === 0 || (action[5] === 1 && mayUseCrown(table, action[1]))
        ? null
        : "he cannot use a Crown of Command now")
    );
  },
  answer(table, action) {
    if (action[0] === Order.Done) endOrders(table);
    else if (action[0] === Order.Use) usePower(table, action);
    else give(table, action);
  },
};

export const retaking: Ruling = {
  whyNot: (table, action) =>
    action[0] === Order.Done ? null : action[0] === Order.Use ? whyNotUse(table, action) : "the order has failed",
  answer(table, action) {
    if (action[0] === Order.Done) return;
    usePower(table, action);
    if (action[2] === Power.Sceptre || roll(table, table.commander, table.secondRoll, "the Orb of Majesty"))
      obey(table);
  },
};
