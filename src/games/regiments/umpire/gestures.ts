/** Turns a point on the table, or typed amounts, into the numbers of an order. */
import type { Action } from "../../../core/action.js";
import { angleTo, DEGREE, HALF_TURN, RADIANS_PER_STEP, toBearing, turnBetween } from "../../../core/angles.js";
import { Box, clamp } from "../../../core/box.js";
import type { Draft } from "../../../core/umpire.js";
import { Order, orderOf, unitOf } from "../actions.js";
import type { Battle } from "../battle.js";
import { toInches } from "../display/objectives.js";
import { glides } from "../movement/glide.js";
import { Face, Question } from "../state/vocabulary.js";
import { forwardOf } from "../table/zones.js";
import { bearingOf, lengthOf } from "./drawing.js";

/** A drag this near to straight ahead is taken as straight, and a facing this near to a quarter turn as one. */
const SNAP = 2 * DEGREE;
const SNAP_TO_SQUARE = 4 * DEGREE;

const WHEEL = "Degrees right";
const DISTANCE = "Inches";
const [EAST, NORTH, FACING] = ["Inches east", "Inches north", "Facing"];

export interface Gesture {
  readonly action: Action;
  readonly amounts: Record<string, number>;
}

const tenths = (value: number): number => Math.round(10 * value) / 10;

/** The wheel and the advance that bring the middle of the front to a point. */
function wayTo(box: Box, x: number, y: number, pivots: boolean): [angle: number, distance: number] {
  const right = box.across(x, y);
  if (pivots) return [angleTo(right, box.along(x, y)), Math.hypot(right, box.along(x, y)) - box.halfDepth];
  const hand = right < 0 ? -1 : 1;
  const [aside, ahead] = [hand * right - box.halfWidth, box.along(x, y) - box.halfDepth];
  const reach = Math.hypot(aside, ahead);
  const angle = Math.atan2(aside, ahead) + Math.asin(Math.min(1, box.halfWidth / reach));
  const turn = Math.round((angle < -Math.PI / 4 ? angle + 2 * Math.PI : Math.max(0, angle)) / RADIANS_PER_STEP);
  return [hand * Math.min(HALF_TURN, turn), Math.sqrt(Math.max(0, reach ** 2 - box.halfWidth ** 2))];
}

function turnTowards(box: Box, { point }: Draft): number {
  if (point === undefined) return 0;
  const [x, y] = [lengthOf(point.x), lengthOf(point.y)];
  const turn = angleTo(box.across(x, y), box.along(x, y));
  const square = Math.round(turn / (90 * DEGREE)) * 90 * DEGREE;
  return Math.abs(turn - square) < SNAP_TO_SQUARE ? square : turn;
}

function advance(battle: Battle, action: Action, box: Box, draft: Draft): Gesture {
  const { point, offer, amounts } = draft;
  const [angle, distance] =
    offer.pointer === "face" || point === undefined
      ? [turnTowards(box, draft), 0]
      : wayTo(box, lengthOf(point.x), lengthOf(point.y), battle.size(unitOf(action)) === 1);
  const given = {
    [WHEEL]: Math.abs(angle) < SNAP ? 0 : angle / DEGREE,
    [DISTANCE]: tenths(toInches(Math.max(0, distance))),
    ...amounts,
  };
  action[2] = clamp(Math.round(given[WHEEL] * DEGREE), -HALF_TURN, HALF_TURN);
  action[3] = lengthOf(given[DISTANCE]);
  return { action, amounts: given };
}

function sidestep(action: Action, box: Box, { point, amounts }: Draft): Gesture {
  const [x, y] = point === undefined ? [box.x, box.y] : [lengthOf(point.x), lengthOf(point.y)];
  const [right, back] = point === undefined ? [0, 0] : [box.across(x, y), box.halfDepth - box.along(x, y)];
  const given = { [DISTANCE]: tenths(toInches(Math.max(Math.abs(right), back))), ...amounts };
  action[2] = back >= Math.abs(right) ? Face.Rear : right > 0 ? Face.Right : Face.Left;
  action[3] = lengthOf(given[DISTANCE]);
  return { action, amounts: given };
}

function reform(action: Action, box: Box, draft: Draft): Gesture {
  const given = { [WHEEL]: turnTowards(box, draft) / DEGREE, ...draft.amounts };
  action[2] = toBearing(box.facing + bearingOf(given[WHEEL]));
  return { action, amounts: given };
}

/** The slot that an order's x goes in, with its y and any facing after it. */
export function slotOfPoint(battle: Battle, action: Action): number {
  const order = orderOf(action);
  if (order === Order.Cast) return 4;
  return order === Order.Bombard || (order === Order.Choose && battle.question === Question.Deploy) ? 3 : 2;
}

function usualFacing(battle: Battle, action: Action, x: number, y: number): number {
  const unit = battle.host(unitOf(action));
  if (battle.question === Question.Arrive) {
    const gaps = [y, x, battle.field.depth - y, battle.field.width - x];
    return gaps.indexOf(Math.min(...gaps)) * 90 * DEGREE;
  }
  if (battle.question === Question.Deploy) return forwardOf(battle, battle.owner(unit));
  const isFree = orderOf(action) === Order.Glide && glides(battle, unit);
  const course = toBearing(angleTo(x - battle.x(unit), y - battle.y(unit)));
  return isFree && Math.abs(turnBetween(battle.facing(unit), course)) > SNAP ? course : battle.facing(unit);
}

function atPoint(battle: Battle, action: Action, { point, facing, amounts, offer }: Draft): Gesture | null {
  const [east, north] = [amounts?.[EAST] ?? point?.x, amounts?.[NORTH] ?? point?.y];
  if (east === undefined || north === undefined) return null;
  const slot = slotOfPoint(battle, action);
  const given: Record<string, number> = {
    [EAST]: amounts?.[EAST] ?? tenths(east),
    [NORTH]: amounts?.[NORTH] ?? tenths(north),
  };
  action[slot] = lengthOf(given[EAST]);
  action[slot + 1] = lengthOf(given[NORTH]);
  if (offer.pointer === "aim") return { action, amounts: given };
  given[FACING] = amounts?.[FACING] ?? facing ?? usualFacing(battle, action, action[slot], action[slot + 1]) / DEGREE;
  action[slot + 2] = bearingOf(given[FACING]);
  return { action, amounts: given };
}

/** Fills in `action`. Null if the order needs a point, and has none yet. */
export function gestureOf(battle: Battle, action: Action, draft: Draft): Gesture | null {
  if (draft.offer.pointer === null) return { action, amounts: {} };
  const box = battle.footprint(battle.host(unitOf(action)), new Box());
  const order = orderOf(action);
  if (order === Order.Advance) return advance(battle, action, box, draft);
  if (order === Order.Sidestep) return sidestep(action, box, draft);
  return order === Order.Reform ? reform(action, box, draft) : atPoint(battle, action, draft);
}

/** The amounts of a move that has been cut short. */
export function amountsOfLeg(action: Action): Record<string, number> {
  const distance = { [DISTANCE]: tenths(toInches(action[3])) };
  return orderOf(action) === Order.Advance ? { [WHEEL]: action[2] / DEGREE, ...distance } : distance;
}
