/** The Shooting phase, in which spells are cast too. */
import { opponent } from "../../../core/game.js";
import { Order } from "../actions.js";
import { discardOddHits } from "../casualties.js";
import { Casts, cast, mayCast, whyNotCast } from "../magic/casting.js";
import { Mark, NONE, Step, type UnitId } from "../state/vocabulary.js";
import type { Ruling, Table } from "../table.js";
import { driveBack } from "./drive-back.js";
import { endangersFriends, mayShoot, targetOf, volley } from "./volley.js";

export function hasShotsLeft(table: Table): boolean {
  const { units, characters, spells } = table.armies[table.active];
  return (
    (spells.length > 0 && characters.some((wizard) => mayCast(table, wizard))) ||
    units.some((unit) => mayShoot(table, unit))
  );
}

/** Artillery whose shot would go on into a friend holds its fire. */
function shootAll(table: Table): void {
  const { units } = table.armies[table.active];
  for (let i = 0; i < units.length && table.withdrawn === 0; i++) {
    const unit = units[i];
    if (!mayShoot(table, unit)) continue;
    const { bounces, skewers } = table.troops[unit].is;
    const target = bounces || skewers ? targetOf(table, unit) : NONE;
    table.mark(unit, Mark.Acted);
    if (target === NONE || !endangersFriends(table, unit, target)) volley(table, unit, NONE);
  }
}

export const shooting: Ruling = {
  whyNot(table, action) {
    const order: Order = action[0];
    const unit = action[1];
    if (order === Order.Done || order === Order.ShootAll) return null;
    if (order === Order.Cast) return whyNotCast(table, action);
    if (order === Order.Hold)
      return table.hasCharacter(table.active, unit) && mayCast(table, unit)
        ? null
        : "that is no wizard with a spell to cast";
    if (order !== Order.Shoot) return "it is the Shooting phase";
    if (!table.hasUnit(table.active, unit) || !mayShoot(table, unit)) return "that unit cannot shoot now";
    return action[2] !== NONE && targetOf(table, unit, action[2]) === action[2]
      ? null
      : "it must shoot at the closest enemy that it can see";
  },
  answer(table, action) {
    const order: Order = action[0];
    if (order === Order.Cast) cast(table, action);
    else if (order === Order.Hold) table.setCasts(action[1], Casts.None);
    else if (order === Order.Shoot) {
      table.mark(action[1], Mark.Acted);
      volley(table, action[1], action[2]);
    } else {
      if (order === Order.ShootAll) shootAll(table);
      table.step = Step.DriveBacks;
    }
  },
};

/** The enemy's units are driven back first, and of each side those furthest back, to make room for the rest. */
export function endShooting(table: Table): void {
  for (const player of [opponent(table.active), table.active]) {
    const { units } = table.armies[player];
    const shaken: UnitId[] = [];
    for (let i = 0; i < units.length; i++) if (table.shotHits(units[i]) > 0) shaken.push(units[i]);
    shaken.sort((a, b) => table.shooterGap(b) - table.shooterGap(a) || a - b);
    for (const unit of shaken) if (table.isStanding(unit) && table.withdrawn === 0) driveBack(table, unit);
  }
  for (const unit of table.bodies) {
    if (!table.isEngaged(unit) && !table.is(unit, Mark.Fighting)) discardOddHits(table, unit);
    table.setShotHits(unit, 0);
    table.setScreamHits(unit, 0);
    table.setShooterGap(unit, 0);
  }
}
