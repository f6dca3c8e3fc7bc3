/** The moves of a unit or a brigade that has had an order. */
import type { Action } from "../../../core/action.js";
import { DRILL_NAMES, Drill, Order, Shape } from "../actions.js";
import { drawUp, Group, stations, stationsAllTouch, stationsOverlap } from "../movement/brigade.js";
import { chargeReach } from "../movement/charge.js";
import { Gait, halfPace, paceOf, relocate, whyNotMove, whyNotPose } from "../movement/move.js";
import { wayAt } from "../space/ground.js";
import { CM, Licence, Mark, type UnitId } from "../state/vocabulary.js";
import type { Ruling, Table } from "../table.js";
import { strike, whyNotStrike } from "./initiative.js";

const DRIFT_OF_FLYERS = 10 * CM;

const movers = new Group();

export function mayCharge({ licence }: Table): boolean {
  return licence === Licence.Full || licence === Licence.Enchanted;
}

/** How far a unit of the group may go to a place, where a wagon is slower off its road. */
export function allowance(table: Table, unit: UnitId, x = table.x(unit), y = table.y(unit)): number {
  const troop = table.troops[unit];
  if (
    troop.wagon &&
    (wayAt(table, troop, x, y, true) < 0 || wayAt(table, troop, table.x(unit), table.y(unit), true) < 0)
  )
    return halfPace(table, unit);
  if (mayCharge(table)) return paceOf(table, unit);
  return table.licence === Licence.Drifting && troop.is.flies ? DRIFT_OF_FLYERS : halfPace(table, unit);
}

/** The units of the group that have yet to move; or with `orMoved`, all that have not charged. */
export function moversOf(table: Table, out: Group, orMoved = false): Group {
  out.clear();
  for (let i = 0; i < table.groupSize; i++) {
    const unit = table.member(i);
    const hasLeft =
      table.is(unit, Mark.Charged) || (table.is(unit, Mark.Halted) && mayCharge(table) && !table.is(unit, Mark.Moving));
    if (table.isStanding(unit) && (table.is(unit, Mark.Moving) || (orMoved && !hasLeft))) out.add(unit);
  }
  return out;
}

/** Fills `stations` for all that have not charged, as an `Order.Move` or an `Order.MoveAll` would leave them. */
export function stationsAfter(table: Table, action: Action): Group {
  const unit = action[1];
  if (action[0] === Order.MoveAll) {
    drawUp(table, moversOf(table, movers), unit, action[2], action[3], action[4], action[5]);
    return movers;
  }
  const { count, units } = moversOf(table, movers, true);
  for (let i = 0; i < count; i++) {
    if (units[i] === unit) stations[i].arrange(table, unit, action[2], action[3], action[4], action[5]);
    else stations[i].read(table, units[i]);
  }
  return movers;
}

function whyNotGo(table: Table, action: Action): string | null {
  const isAll = action[0] === Order.MoveAll;
  const form = action[5];
  const refusal = whyNotPose(table, action[2], action[3], action[4], form);
  if (refusal !== null || (isAll && form >= DRILL_NAMES.length)) return refusal ?? "there is no such formation";
  if (table.licence === Licence.Drifting && form !== (isAll ? Drill.Kept : Shape.Kept))
    return "without an order it cannot change its formation";
  if (isAll && moversOf(table, movers, true).count !== moversOf(table, movers).count)
    return "part of the brigade has moved already";
  const { count, units } = stationsAfter(table, action);
  for (let i = 0; i < count; i++) {
    if (!isAll && units[i] !== action[1]) continue;
    const why = whyNotMove(
      table,
      units[i],
      stations[i],
      allowance(table, units[i], action[2], action[3]),
      Gait.Walk,
      isAll ? Mark.Moving : 0,
    );
    if (why !== null) return why;
  }
  if (isAll && form !== Drill.Kept && stationsOverlap(count)) return "its units would be on top of one another";
  // A whole brigade that keeps its formation is still touching.
  if (isAll && form === Drill.Kept && count === table.groupSize) return null;
  return stationsAllTouch(count) ? null : "a brigade must end its move touching";
}

export const orderedMoves: Ruling = {
  whyNot(table, action) {
    const order: Order = action[0];
    const unit = action[1];
    if (order === Order.Done) return null;
    if (order !== Order.Move && order !== Order.MoveAll && order !== Order.Charge)
      return "the units that have an order are moving now";
    if (!table.hasUnit(table.active, unit) || !table.is(unit, Mark.Moving)) return "that unit has no move to make";
    if (order !== Order.Charge) return whyNotGo(table, action);
    if (!mayCharge(table)) return "without an order it cannot charge";
    if (table.licence === Licence.Enchanted && action[3] !== 0)
      return "no unit can follow a charge that a spell has made";
    return whyNotStrike(table, action, chargeReach(table, unit));
  },
  answer(table, action) {
    const order: Order = action[0];
    if (order === Order.Done) for (let i = 0; i < table.groupSize; i++) table.unmark(table.member(i), Mark.Moving);
    else if (order === Order.Charge) {
      strike(table, action, chargeReach(table, action[1]), true);
      table.unmark(action[1], Mark.Moving | Mark.Idle);
    } else {
      const { count, units } = stationsAfter(table, action);
      for (let i = 0; i < count; i++) {
        if (order === Order.Move && units[i] !== action[1]) continue;
        table.unmark(units[i], Mark.Moving | Mark.Idle);
        relocate(table, units[i], stations[i], false);
      }
    }
  },
};
