/** What units do after a round: stand, pursue, advance or fall back. */
import type { Action } from "../../../core/action.js";
import { cosine, HALF_TURN, sine, toBearing } from "../../../core/angles.js";
import { Box } from "../../../core/box.js";
import { opponent } from "../../../core/game.js";
import { Order, Shape } from "../actions.js";
import { confuse } from "../casualties.js";
import { strike, whyNotStrike } from "../command/initiative.js";
import { whyNotCharge } from "../movement/charge.js";
import { lastPlan } from "../movement/last-plan.js";
import { fullPace, Gait, obstacles, relocate, whyNotMove, whyNotPose } from "../movement/move.js";
import { settleContacts } from "../space/contact.js";
import { isFortified } from "../space/ground.js";
import { Layout } from "../space/layout.js";
import { Ranking, TIE } from "../space/sight.js";
import { CM, Mark, NONE, Question, Scar, TOUCHING, type UnitId } from "../state/vocabulary.js";
import type { Ruling, Table } from "../table.js";
import { isDefended } from "./attacks.js";
import { isQuarry, pursue, whyNotPursue } from "./pursuit.js";

const CLEARANCE = CM;

const ranking = new Ranking();
const [layout, present] = [new Layout(), new Layout()];
const hull = new Box();

export function advanceReach(table: Table, unit: UnitId): number {
  return table.is(unit, Mark.Weird) ? table.lengths.advance / 2 : table.lengths.advance;
}

/** The closest enemy that it can see and reach, or `wanted` if that is as close; or `NONE` if it may not advance. */
export function advanceTarget(table: Table, unit: UnitId, wanted: UnitId = NONE): UnitId {
  if (table.troops[unit].artillery || fullPace(table, unit) === 0 || isFortified(table, unit)) return NONE;
  if (table.is(unit, Mark.Advanced | Mark.Heedless | Mark.Stunned) || table.isEngaged(unit)) return NONE;
  if (table.enemiesOf(unit).some((enemy) => isQuarry(table, enemy))) return NONE;
  let found = NONE;
  let reach = advanceReach(table, unit);
  ranking.open(table, unit, reach);
  for (let enemy = ranking.next(); enemy !== NONE && ranking.distance <= reach + TOUCHING; enemy = ranking.next()) {
    if (whyNotCharge(table, unit, enemy, advanceReach(table, unit), false) !== null) continue;
    if (wanted === NONE || enemy === wanted) return enemy;
    if (found === NONE) found = enemy;
    reach = Math.min(reach, ranking.distance + TIE);
  }
  return found;
}

function isBoundToFollow(table: Table, unit: UnitId): boolean {
  return (
    table.troops[unit].is.relentless &&
    (whyNotPursue(table, unit, false) === null || advanceTarget(table, unit) !== NONE)
  );
}

/** One roll serves all of a side's units. */
function askFallBack(table: Table, unit: UnitId): void {
  const player = table.owner(unit);
  if (table.fallBack(player) === 0) table.setFallBack(player, CM * table.diceOf(unit).total("falling back", 3));
  table.ask(Question.FallBack, player, unit);
}

export function fallBackReach(table: Table, unit: UnitId): number {
  return table.bears(unit, Scar.Immobile) ? 0 : table.fallBack(table.owner(unit));
}

function isClear({ count, stands }: Layout): boolean {
  for (let stand = 0; stand < count; stand++) if (obstacles.isNearEnemy(stands[stand], CLEARANCE, true)) return false;
  return true;
}

export function standsClear(table: Table, unit: UnitId): boolean {
  obstacles.gather(table, unit, table.x(unit), table.y(unit), table.radius(unit) + 2 * CLEARANCE);
  return isClear(present.read(table, unit));
}

export function whyNotFallBack(
  table: Table,
  unit: UnitId,
  x: number,
  y: number,
  facing: number,
  shape: Shape,
): string | null {
  const refusal = whyNotPose(table, x, y, facing, shape);
  if (refusal !== null) return refusal;
  const { count, stands } = layout.arrange(table, unit, x, y, facing, shape);
  table.hull(unit, hull);
  let stand = 0;
  while (
    stand < count &&
    hull.along(stands[stand].x, stands[stand].y) > hull.halfDepth - stands[stand].halfDepth + TOUCHING
  )
    stand++;
  if (stand === count) return "one stand at least must go back";
  return (
    whyNotMove(table, unit, layout, fallBackReach(table, unit), Gait.Walk) ??
    (isClear(layout) ? null : "it must end 1 cm from enemies and combats")
  );
}

/** The longest straight move, to its rear or nearly so, by which it can fall back; with `ends` set to where. */
export const ends = { x: 0, y: 0 };

export function findFallBack(table: Table, unit: UnitId, most: number): boolean {
  const facing = table.facing(unit);
  for (let way = 0; way < 5; way++) {
    const bearing = toBearing(facing + HALF_TURN + 450 * Math.ceil(way / 2) * (way % 2 === 0 ? 1 : -1));
    for (
      let distance = Math.min(most, fallBackReach(table, unit));
      distance > CLEARANCE;
      distance -= Math.max(CM, distance / 3)
    ) {
      ends.x = Math.round(table.x(unit) + sine(bearing) * (distance - 2));
      ends.y = Math.round(table.y(unit) + cosine(bearing) * (distance - 2));
      if (whyNotFallBack(table, unit, ends.x, ends.y, facing, Shape.Kept) === null) return true;
    }
  }
  return false;
}

function mayStand(table: Table, unit: UnitId): boolean {
  return table.winner === NONE && isDefended(table, unit);
}

/** Asks the next unit, and returns whether there was one. Those in front of a winning side go first; after a draw, those behind. */
export function askAftermath(table: Table): boolean {
  const isDrawn = table.winner === NONE;
  let next = NONE;
  let most = -1;
  for (const unit of table.bodies) {
    if (!table.is(unit, Mark.Deciding) || !table.isStanding(unit)) continue;
    const isInTurn = table.owner(unit) === opponent(table.toMove);
    const merit = isDrawn
      ? 4 * +!table.isEngaged(unit) + 2 * +!isDefended(table, unit) + +isInTurn
      : +table.is(unit, Mark.Blooded);
    if (merit <= most) continue;
    most = merit;
    next = unit;
  }
  if (next === NONE) return false;
  if (isDrawn) askFallBack(table, next);
  else table.ask(Question.Aftermath, table.owner(next), next);
  return true;
}

function whyNotAdvance(table: Table, action: Action): string | null {
  const unit = action[1];
  if (action[2] === NONE || advanceTarget(table, unit, action[2]) !== action[2])
    return "once its enemies are destroyed, a unit may advance once, on the closest enemy that it can see and reach";
  if (action[3] !== 0 && !(table.hasUnit(table.owner(unit), action[3] - 1) && table.is(action[3] - 1, Mark.Deciding)))
    return "only another of the winners can follow it";
  return whyNotStrike(table, action, advanceReach(table, unit), table.lengths.advance);
}

export const aftermath: Ruling = {
  whyNot(table, action) {
    const order: Order = action[0];
    const unit = action[1];
    if (order !== Order.Hold && order !== Order.FallBack && order !== Order.Pursue && order !== Order.Advance)
      return "the winners are choosing what to do";
    if (!table.hasUnit(table.toMove, unit) || !table.is(unit, Mark.Deciding)) return "that unit has no choice to make";
    if (order === Order.Advance) return whyNotAdvance(table, action);
    if (order === Order.Pursue)
      return action[2] === 0 || action[2] === 1
        ? lastPlan.keep(table, action, whyNotPursue(table, unit, action[2] === 1))
        : "it laps round or it does not";
    return isBoundToFollow(table, unit) ? "it must pursue or advance" : null;
  },
  answer(table, action) {
    const order: Order = action[0];
    const unit = action[1];
    if (order === Order.Pursue) {
      if (!lastPlan.isFor(table, action)) whyNotPursue(table, unit, action[2] === 1);
      pursue(table, unit);
    } else if (order === Order.Advance) {
      table.mark(unit, Mark.Advanced | Mark.Pressing);
      table.setRounds(unit, 0);
      if (action[3] !== 0) table.setRounds(action[3] - 1, 0);
      strike(
        table,
        action,
        advanceReach(table, unit),
        table.rules["combat.advanceBonus"] && table.roll === 1,
        table.lengths.advance,
      );
    } else if (order === Order.FallBack) askFallBack(table, unit);
    table.unmark(unit, Mark.Deciding);
  },
};

/** A unit that cannot get clear stays, and is confused. */
export const fallingBack: Ruling = {
  whyNot(table, action) {
    const unit = table.subject;
    if (action[1] !== unit || (action[0] !== Order.Hold && action[0] !== Order.Move)) return "one unit is falling back";
    if (action[0] === Order.Move) return whyNotFallBack(table, unit, action[2], action[3], action[4], action[5]);
    return mayStand(table, unit) || standsClear(table, unit) || !findFallBack(table, unit, table.width)
      ? null
      : "it must end 1 cm from enemies and combats";
  },
  answer(table, action) {
    const unit = action[1];
    table.unmark(unit, Mark.Deciding);
    if (action[0] === Order.Move) {
      relocate(table, unit, layout.arrange(table, unit, action[2], action[3], action[4], action[5]), true);
      settleContacts(table, unit);
    } else if (!mayStand(table, unit) && !standsClear(table, unit)) confuse(table, unit);
  },
};
