import type { Action } from "../../../core/action.js";
import { angleTo, QUARTER_TURN, toBearing } from "../../../core/angles.js";
import { Box, INCH } from "../../../core/box.js";
import {
  angleOf,
  deployFacing,
  deployX,
  deployY,
  distanceOf,
  faceOf,
  filesOf,
  Leg,
  legOf,
  Order,
  orderOf,
  unitOf,
} from "../actions.js";
import type { Battle } from "../battle.js";
import { turn } from "../movement/advance.js";
import { reformsFreely } from "../movement/allowance.js";
import { chargedFace } from "../movement/charge-arc.js";
import { NONE, Question, type UnitId } from "../state/vocabulary.js";
import { bearingTo, nearestEnemy } from "../table/measure.js";
import { lineUp } from "../tactics/whereabouts.js";
import { formUp } from "../units/formation.js";

/** How far a unit is pictured as fleeing or pursuing. */
const USUAL_RUN = 7 * INCH;

const PLACE_MATTERS = new Set([
  Question.Move,
  Question.FreeReform,
  Question.DeclareCharge,
  Question.React,
  Question.Pursue,
]);

const target = new Box();

function facingNearestEnemy(battle: Battle, unit: UnitId, box: Box): Box {
  const foe = nearestEnemy(battle, unit);
  return foe === NONE ? box : box.face(toBearing(angleTo(battle.x(foe) - box.x, battle.y(foe) - box.y)));
}

/** Puts in `box` roughly where an order would leave its unit, if all goes as usual. Null for one that is not about that. */
export function destinationOf(battle: Battle, action: Action, object: UnitId, box: Box): Box | null {
  const order = orderOf(action);
  const unit = unitOf(action);
  if (order === Order.Deploy || order === Order.Exit) {
    box.set(deployX(action), deployY(action), deployFacing(action), 0, 0);
    formUp(battle, unit, battle.size(unit), action[5], box);
    return box;
  }
  if (order === Order.Done || !battle.isStanding(unit) || !PLACE_MATTERS.has(battle.question)) return null;
  battle.footprint(unit, box);
  switch (order) {
    case Order.Advance: {
      turn(battle, unit, box, angleOf(action)).shift(0, distanceOf(action));
      const turnsAtEnd = (legOf(action) & Leg.More) !== 0 && reformsFreely(battle, unit);
      return turnsAtEnd ? facingNearestEnemy(battle, unit, box) : box;
    }
    case Order.Sidestep:
      box.face(toBearing(box.facing + faceOf(action) * QUARTER_TURN));
      return box.shift(0, distanceOf(action)).face(battle.facing(unit));
    case Order.Reform:
      formUp(battle, unit, battle.size(unit), filesOf(action), box.face(angleOf(action)));
      return box;
    case Order.Glide:
      return box.set(deployX(action), deployY(action), deployFacing(action), box.halfWidth, box.halfDepth);
    case Order.Charge:
      return battle.isStanding(object)
        ? lineUp(box, battle.footprint(object, target), chargedFace(battle, unit, object))
        : box;
    case Order.Flee:
      return box.face(bearingTo(battle, object, unit)).shift(0, USUAL_RUN);
    case Order.Pursue:
      return (object === NONE ? box : box.face(bearingTo(battle, unit, object))).shift(0, USUAL_RUN);
    default:
      return box;
  }
}
