/** Where a unit or a brigade goes on an order. */
import {
  cosine,
  DEGREE,
  HALF_TURN,
  QUARTER_TURN,
  RADIANS_PER_STEP,
  sine,
  toBearing,
  turnBetween,
} from "../../../core/angles.js";
import { Box, clamp } from "../../../core/box.js";
import { Drill, Order, Shape } from "../actions.js";
import { allowance, mayCharge, moversOf } from "../command/ordered-moves.js";
import { Group } from "../movement/brigade.js";
import { freeRun } from "../movement/slide.js";
import { bearingOf } from "../space/shapes.js";
import { CM, Licence, Mark, NONE, Phase } from "../state/vocabulary.js";
import type { Table } from "../table.js";
import { surveyCharges } from "./charges.js";
import type { Mind } from "./mind.js";
import { chanceOfAnother } from "./order-odds.js";
import { outlook, reachOf } from "./outlook.js";

/** A body keeps its facing for a smaller turn than this, so that lines stay straight. */
const LEAST_WHEEL = 12 * DEGREE;
/** Past this it is quicker for stands to turn where they are than for the body to wheel. */
const MOST_WHEEL = 50 * DEGREE;
/** What a stand's corner travels in turning about. */
const ABOUT_TURN = 4.6 * CM;
const VEERS = [25, -25, 55, -55, 90, -90].map((degrees) => degrees * DEGREE);
/** A move is made in place of standing still only if it is better by this many points. */
const INERTIA = 0.5;
const SIDESTEP = 0.5;

const movers = new Group();
const [from, to] = [new Box(), new Box()];

/** The body in hand, its pace, and the merit of staying where it is. */
const body = { pace: 0.5, facing: 0, par: 0.5 };

/** `distance` is the most that is wanted. It is cut to what is left after any turn. */
function offer(
  mind: Mind,
  bearing: number,
  distance: number,
  wanted: number,
  drill: Drill | typeof NONE = NONE,
  bias = 0,
): void {
  const { table, ideas } = mind;
  const { lead, count, radius } = outlook;
  const turn = turnBetween(body.facing, wanted);
  const isRigid = table.licence === Licence.Drifting;
  const isRagged =
    !isRigid &&
    count === 1 &&
    (!table.is(lead, Mark.Regular) || table.halfWidth(lead) < table.stands(lead) * table.troops[lead].halfWidth - CM);
  const reforms = drill !== NONE || isRagged || (!isRigid && Math.abs(turn) > MOST_WHEEL);
  const most = (0.6 * body.pace) / radius / RADIANS_PER_STEP;
  const wheel = reforms ? turn : Math.abs(turn) < LEAST_WHEEL ? 0 : Math.round(clamp(turn, -most, most));
  const swing = radius * Math.abs(wheel) * RADIANS_PER_STEP;
  const cost = reforms
    ? Math.min(radius, radius * Math.abs(sine(toBearing(wheel))) + ABOUT_TURN) + (drill > Drill.Kept ? radius / 2 : 0)
    : swing;
  const length = clamp(distance, 0, Math.max(0, body.pace - cost - 5));
  if (length < CM / 4 && wheel === 0 && !reforms) return;
  const facing = toBearing(body.facing + wheel);
  const x = outlook.x + sine(bearing) * length;
  const y = outlook.y + cosine(bearing) * length;
  const merit = outlook.weigh(mind, x, y, facing) - body.par + bias + (isRagged ? 0.05 * outlook.worth : 0);
  if (count === 1) ideas.add(merit, Order.Move, lead, x, y, facing, reforms ? Shape.Line : Shape.Kept);
  else if (reforms)
    ideas.add(
      merit,
      Order.MoveAll,
      lead,
      x,
      y,
      facing,
      drill === NONE ? (count > 2 ? Drill.TwoLines : Drill.OneLine) : drill,
    );
  else {
    from.set(outlook.x, outlook.y, body.facing, 0, 0);
    to.set(x, y, facing, 0, 0).shift(
      from.across(table.x(lead), table.y(lead)),
      from.along(table.x(lead), table.y(lead)),
    );
    ideas.add(merit, Order.MoveAll, lead, to.x, to.y, facing, Drill.Kept);
  }
}

function isStuck({ table, ideas }: Mind): boolean {
  return ideas.peek(table)?.[0] === Order.Done;
}

/** How far the whole body can go on a bearing as it stands. */
function roomFor(table: Table, bearing: number, distance: number): number {
  let run = distance;
  for (let i = 0; i < movers.count && run > CM; i++)
    run = freeRun(table, movers.units[i], bearing, run, CM, -1, Mark.Moving);
  return run - CM / 10;
}

/** Where the straight way is blocked, a step to the side counts for some of a step ahead. */
function offerDetours(mind: Mind, toward: number, step: number, face: number): void {
  const { table, weights } = mind;
  const room = roomFor(table, toward, step);
  const isBlocked = room < step / 2;
  offer(mind, toward, Math.min(room, step / 2), face, NONE, -INERTIA);
  offer(mind, toward, room, body.facing, NONE, -INERTIA);
  offer(mind, toward, 0, face, NONE, -INERTIA);
  for (let veer = 0; veer < VEERS.length; veer++) {
    // The wider ways are tried only if the narrower are no good.
    if (veer % 2 === 0 && veer > 0 && !mind.ideas.isWide && !isStuck(mind)) return;
    const bearing = toBearing(toward + VEERS[veer]);
    const run = roomFor(table, bearing, body.pace);
    const gain = isBlocked ? (SIDESTEP * weights.progress * outlook.worth * run) / body.pace : 0;
    if (run > 2 * CM) offer(mind, bearing, run, body.facing, NONE, gain - INERTIA);
  }
  if (isBlocked && outlook.count > 1 && outlook.danger === 0)
    offer(mind, toward, step, toward, Drill.Columns, -INERTIA);
}

function offerAdvances(mind: Mind): void {
  const { table, ideas } = mind;
  const { quarry, distance, standOff, halfDepth, count, lead } = outlook;
  const toward = bearingOf(outlook.goalX - outlook.x, outlook.goalY - outlook.y);
  const wanted = distance - standOff;
  const face = quarry === NONE && wanted < CM ? body.facing : toward;
  offer(mind, toward, wanted, face);
  if (quarry !== NONE) {
    // Just outside the enemy's initiative, and just outside his charge.
    const gap = distance - halfDepth - table.halfDepth(quarry) - 0.15 * outlook.radius - CM;
    const outside = gap - table.lengths.initiative;
    const beyond = gap - reachOf(mind, quarry);
    if (outside > CM && outside < Math.min(wanted, body.pace)) offer(mind, toward, outside, toward);
    if (beyond > CM && beyond < Math.min(outside - CM, body.pace)) offer(mind, toward, beyond, toward);
  } else if (count === 1 && wanted < body.pace + halfDepth)
    offer(mind, toward, freeRun(table, lead, toward, body.pace) - 5, body.facing, NONE, 1);
  if (outlook.danger > 0 || ideas.isWide)
    offer(mind, toBearing(toward + HALF_TURN), body.pace / 2, toward, NONE, -0.03 * outlook.worth);
  if (wanted > 2 * CM && (ideas.isWide || isStuck(mind))) offerDetours(mind, toward, Math.min(wanted, body.pace), face);
  if (!ideas.isWide) return;
  offer(mind, toward, body.pace, toward);
  for (let hand = -1; hand <= 1; hand += 2)
    offer(
      mind,
      toBearing(toward + hand * 0.6 * QUARTER_TURN),
      body.pace,
      toBearing(toward - hand * 0.25 * QUARTER_TURN),
    );
  if (count > 1) offer(mind, toward, wanted, toward, Drill.OneLine, -0.02 * outlook.worth);
}

export function suggestMoves(mind: Mind): void {
  const { table, ideas } = mind;
  const { count, units } = moversOf(table, movers);
  ideas.add(INERTIA, Order.Done);
  outlook.open(mind, movers);
  body.facing = table.facing(outlook.lead);
  body.pace = 60 * CM;
  for (let i = 0; i < count; i++) body.pace = Math.min(body.pace, allowance(table, units[i]));
  if (table.phase === Phase.Command && table.licence === Licence.Full)
    outlook.again = 0.8 * chanceOfAnother(table, movers);
  body.par = outlook.weigh(mind, outlook.x, outlook.y, body.facing);
  // A charge is set against a move by what it gains over standing still, where the unit may be charged itself.
  const bias = (mind.weights.caution * outlook.danger) / count + 0.5 * mind.weights.progress * outlook.worth;
  for (let i = 0; i < count && mayCharge(table); i++) surveyCharges(mind, units[i], bias);
  if (table.troops[outlook.lead].wagon) return;
  offerAdvances(mind);
}
