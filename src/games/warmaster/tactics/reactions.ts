/** Initiative, homing back, and the choices after a round of combat. */
import { cosine, HALF_TURN, sine, toBearing } from "../../../core/angles.js";
import { Order, Shape } from "../actions.js";
import { advanceTarget, ends, fallBackReach, findFallBack } from "../combat/aftermath.js";
import { isQuarry } from "../combat/pursuit.js";
import { bearingAway, evadeFrom, firstBoundToCharge, hasInitiative, nearestInSight } from "../command/initiative.js";
import { Group } from "../movement/brigade.js";
import { fullPace } from "../movement/move.js";
import { canTrundle } from "../scenarios.js";
import { centreDistance, hasEnemyWithin } from "../space/bodies.js";
import { CM, Mark, NONE, type UnitId } from "../state/vocabulary.js";
import { offerCharge, onsetOf } from "./charges.js";
import { Onset } from "./clash.js";
import type { Mind } from "./mind.js";
import { outlook } from "./outlook.js";

/** The chance that an enemy who is not charged first will charge. */
const REPLY = 0.6;
const SHORT_FALL_BACK = 3 * CM;
const USUAL_FALL_BACK = 10 * CM;

const alone = new Group();

function offerInitiative(mind: Mind, unit: UnitId, enemy: UnitId): void {
  const { table, ideas, weights } = mind;
  const { artillery, range, unit: data } = table.troops[unit];
  const peril =
    table.isEngaged(enemy) || table.troops[enemy].artillery
      ? 0
      : REPLY * Math.max(0, mind.clash(enemy, unit, onsetOf(table, enemy, unit)));
  const fire =
    range > 0 && !table.isEngaged(enemy) ? weights.shot * data.shots * table.stands(unit) * mind.worth(enemy) : 0;
  ideas.add(fire - peril, Order.Hold, unit);
  if (!artillery) offerCharge(mind, Order.Charge, unit, enemy, onsetOf(table, unit, enemy));
  if (peril === 0 && !ideas.isWide) return;
  const threat = evadeFrom(table, unit);
  if (threat === NONE) return;
  // It backs away with its face to the enemy. If it stays in his reach, it has only put the charge off to an order.
  const facing = toBearing(bearingAway(table, unit, threat) + HALF_TURN);
  const cost = weights.evadeCost * mind.worth(unit) + 0.4 * peril;
  ideas.add(-cost, Order.Evade, unit, fullPace(table, unit) - 10, table.facing(unit), Shape.Kept);
  ideas.add(-cost - 1, Order.Evade, unit, fullPace(table, unit) / 2, facing, Shape.Line);
}

export function suggestInitiative(mind: Mind): void {
  const { table, ideas } = mind;
  const { units } = table.armies[table.active];
  for (let i = 0; i < units.length; i++) {
    const unit = units[i];
    if (unit < table.cursor) continue;
    if (table.troops[unit].wagon && table.isStanding(unit) && canTrundle(table, unit)) {
      ideas.add(1, Order.Trundle, unit);
      ideas.add(0, Order.Hold, unit);
      return;
    }
    if (!hasInitiative(table, unit)) continue;
    const enemy = nearestInSight(table, unit, table.lengths.initiative, false);
    if (enemy === NONE) continue;
    offerInitiative(mind, unit, enemy);
    return;
  }
  const bound = firstBoundToCharge(table);
  if (bound === NONE) ideas.add(0, Order.Done);
  else
    offerCharge(mind, Order.Charge, bound, nearestInSight(table, bound, table.lengths.initiative, false), Onset.Open);
}

export function suggestHomeBack({ table, ideas }: Mind): void {
  const unit = table.subject;
  ideas.add(0, Order.Done);
  for (const character of table.armies[table.active].characters)
    if (table.isStanding(character))
      ideas.add(30 - centreDistance(table, unit, character) / (10 * CM), Order.HomeBack, unit, character);
}

/** Horsemen who stop in front of the enemy may be better off a roll of three dice further back. */
function isBetterBack(mind: Mind, unit: UnitId): boolean {
  const { table } = mind;
  if (table.troops[unit].infantry || !hasEnemyWithin(table, unit, table.lengths.initiative)) return false;
  const facing = table.facing(unit);
  const [x, y] = [table.x(unit), table.y(unit)];
  alone.clear().add(unit);
  outlook.open(mind, alone);
  const back = outlook.weigh(mind, x - sine(facing) * USUAL_FALL_BACK, y - cosine(facing) * USUAL_FALL_BACK, facing);
  return back > outlook.weigh(mind, x, y, facing) + 1;
}

export function suggestAftermath(mind: Mind): void {
  const { table, ideas, weights } = mind;
  const unit = table.subject;
  const bias = weights.bloodlust * mind.worth(unit);
  const enemies = table.enemiesOf(unit);
  let quarry = NONE;
  for (let i = 0; i < enemies.length; i++)
    if (
      isQuarry(table, enemies[i]) &&
      (quarry === NONE || centreDistance(table, unit, enemies[i]) < centreDistance(table, unit, quarry))
    )
      quarry = enemies[i];
  ideas.add(0, Order.Hold, unit);
  ideas.add(quarry === NONE && isBetterBack(mind, unit) ? 1 : -1, Order.FallBack, unit);
  if (quarry !== NONE) {
    const merit = mind.clash(unit, quarry, table.is(unit, Mark.Blooded) ? Onset.Open : Onset.Supported) + bias + 2;
    ideas.add(merit, Order.Pursue, unit, 1);
    if (ideas.isWide) ideas.add(merit - 1, Order.Pursue, unit, 0);
    else ideas.add(-1000, Order.Pursue, unit, 0);
    return;
  }
  const target = advanceTarget(table, unit);
  // It brings its odd hits with it.
  if (target !== NONE)
    offerCharge(
      mind,
      Order.Advance,
      unit,
      target,
      Onset.Level,
      (-mind.worth(unit) * table.hits(unit)) / (4 * table.troops[unit].hits),
    );
}

export function suggestFallBack(mind: Mind): void {
  const { table, ideas } = mind;
  const unit = table.subject;
  const facing = table.facing(unit);
  alone.clear().add(unit);
  outlook.open(mind, alone);
  const par = outlook.weigh(mind, table.x(unit), table.y(unit), facing);
  ideas.add(0, Order.Hold, unit);
  for (const most of [SHORT_FALL_BACK, fallBackReach(table, unit)])
    if (findFallBack(table, unit, most))
      ideas.add(
        outlook.weigh(mind, ends.x, ends.y, facing) - par - 1,
        Order.Move,
        unit,
        ends.x,
        ends.y,
        facing,
        Shape.Kept,
      );
}
