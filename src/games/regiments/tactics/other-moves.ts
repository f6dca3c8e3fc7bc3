/** The script's moves on foot other than an advance towards its errand. */

import { QUARTER_TURN, RADIANS_PER_STEP, toBearing, turnBetween } from "../../../core/angles.js";
import { Leg, Order } from "../actions.js";
import type { Battle } from "../battle.js";
import { maySwiftReform, reformsFreely, sidestepAllowance } from "../movement/allowance.js";
import { leadWith } from "../movement/legs.js";
import { hasLeader } from "../movement/manoeuvres.js";
import { Face, type UnitId } from "../state/vocabulary.js";
import { reachOn } from "../table/going.js";
import { roomToEdge, SLACK, spacingOf } from "../table/obstacles.js";
import { ranks } from "../units/formation.js";
import {
  end,
  KEPT_FOR_TURNING,
  obstacles,
  offerOrder,
  placing,
  plan,
  SHUFFLE,
  SLIGHT_TURN,
  start,
} from "./move-plan.js";
import type { Options } from "./options.js";

/** A quarter turn would give it back the frontage that it was mustered with. */
function isInColumn(battle: Battle, unit: UnitId): boolean {
  const { files } = battle.troops[unit];
  return battle.files(unit) < files && ranks(battle, unit) <= files;
}

/** Under drill a unit turns by the nearest quarter or half turn, or wheels about its centre, and may then go on. */
function offerTurns(battle: Battle, facing: number, toMoveOn: boolean, options: Options): void {
  const { unit } = plan;
  const angle = turnBetween(start.facing, facing);
  const square = Math.round(angle / QUARTER_TURN) * QUARTER_TURN;
  for (const turning of square === 0 || square === angle ? [angle] : [square, angle]) {
    const isSquare = turning % QUARTER_TURN === 0;
    const left = plan.walk - (isSquare ? 0 : Math.abs(turning) * RADIANS_PER_STEP * start.halfWidth);
    end.copy(start).face(toBearing(start.facing + turning));
    let merit = placing.meritOf(battle, end, plan.shootsAfterWalk);
    const room = Math.min(obstacles.roomAhead(battle, end, spacingOf(battle)), roomToEdge(battle, end), left);
    if (toMoveOn && room > 0)
      merit = Math.max(merit, placing.meritOf(battle, end.shift(0, room), plan.shootsAfterWalk));
    // To keep its frontage in a quarter turn is a second manoeuvre, which needs a leader.
    const swaps = Math.abs(turning) === QUARTER_TURN && (!hasLeader(battle, unit) || isInColumn(battle, unit));
    const files = swaps ? ranks(battle, unit) : battle.files(unit);
    if (left >= 0) offerOrder(battle, options, merit, Order.Reform, end.facing, files, Leg.More);
  }
}

/** `toMoveOn` asks for a swift or free reform where the unit has one, and counts the ground that it could then cover. */
export function offerReform(battle: Battle, facing: number, toMoveOn: boolean, options: Options): void {
  const { unit } = plan;
  if (Math.abs(turnBetween(start.facing, facing)) < 2 * SLIGHT_TURN) return;
  if (plan.isDrilled && !reformsFreely(battle, unit)) {
    offerTurns(battle, facing, toMoveOn, options);
    return;
  }
  const movesOn = toMoveOn && (reformsFreely(battle, unit) || maySwiftReform(battle, unit));
  end.copy(start).face(facing);
  let merit = placing.meritOf(battle, end, plan.shootsAfterRun);
  if (movesOn) {
    const room = Math.min(obstacles.roomAhead(battle, end, spacingOf(battle)), roomToEdge(battle, end));
    const onwards = Math.min(
      room,
      reformsFreely(battle, unit) ? plan.run - battle.weights[KEPT_FOR_TURNING] : plan.walk >> 1,
    );
    merit = Math.max(merit, placing.meritOf(battle, end.shift(0, onwards), plan.shootsAfterRun));
  }
  offerOrder(battle, options, merit, Order.Reform, facing, battle.files(unit), movesOn ? Leg.More : Leg.Last);
}

export function offerSidestep(battle: Battle, face: Face, options: Options): void {
  const { unit } = plan;
  if (plan.isDrilled && face !== Face.Rear) return;
  leadWith(end.copy(start), face);
  const distance = Math.min(
    reachOn(battle, unit, end, sidestepAllowance(battle, unit)),
    obstacles.roomAhead(battle, end, spacingOf(battle)) - SLACK,
    roomToEdge(battle, end) - SLACK,
  );
  if (distance < SHUFFLE) return;
  end.shift(0, distance).set(end.x, end.y, start.facing, start.halfWidth, start.halfDepth);
  offerOrder(battle, options, placing.meritOf(battle, end, plan.shootsAfterWalk), Order.Sidestep, face, distance);
}
