/** Which charges are worth making, on initiative, on an order or as an advance. */
import { Box } from "../../../core/box.js";
import { Order } from "../actions.js";
import { Face, faceToward } from "../movement/battle-line.js";
import { chargeReach, standsBehind } from "../movement/charge.js";
import { centreDistance, mayBeWithin } from "../space/bodies.js";
import { coverFrom } from "../space/ground.js";
import { canSee, liesAhead } from "../space/sight.js";
import { CM, Cover, Mark, NONE, type UnitId } from "../state/vocabulary.js";
import type { Table } from "../table.js";
import { Onset } from "./clash.js";
import type { Mind } from "./mind.js";

const [own, other] = [new Box(), new Box()];

export function supporterOf(table: Table, unit: UnitId): UnitId {
  const friends = table.friendsOf(unit);
  for (let i = 0; i < friends.length && table.troops[unit].infantry; i++)
    if (!table.isEngaged(friends[i]) && !table.is(friends[i], Mark.Confused) && standsBehind(table, friends[i], unit))
      return friends[i];
  return NONE;
}

export function onsetOf(table: Table, unit: UnitId, enemy: UnitId): Onset {
  const x = table.x(unit);
  const y = table.y(unit);
  table.hull(enemy, other);
  if (!table.is(enemy, Mark.Exposed) && coverFrom(table, table.troops[enemy], other, x, y) !== Cover.None)
    return Onset.Uphill;
  return faceToward(other, x, y) === Face.Front ? Onset.Open : Onset.Flank;
}

export function chargeMerit(mind: Mind, unit: UnitId, enemy: UnitId, onset: Onset): number {
  const { table, weights } = mind;
  const help = table.isEngaged(enemy) ? weights.gangingUp * mind.worth(enemy) : 0;
  const shaken = table.is(enemy, Mark.Confused) ? 0.08 * mind.worth(enemy) : 0;
  return mind.clash(unit, enemy, onset) + help + shaken + weights.boldness * mind.worth(unit);
}

/** With the unit behind in support if there is one, and round the flank if it comes to one. */
export function offerCharge(
  mind: Mind,
  order: Order.Charge | Order.Advance,
  unit: UnitId,
  enemy: UnitId,
  onset: Onset,
  bias = 0,
): void {
  const supporter = supporterOf(mind.table, unit);
  const merit = chargeMerit(mind, unit, enemy, onset) + bias;
  const envelops = +(onset === Onset.Flank);
  if (supporter !== NONE) {
    const gain = mind.clash(unit, enemy, Onset.Supported) - mind.clash(unit, enemy, Onset.Open);
    mind.ideas.add(merit + gain + 1, order, unit, enemy, supporter + 1, envelops);
  }
  mind.ideas.add(merit, order, unit, enemy, 0, envelops);
}

/** A quick test of reach and arc, which leaves sight and paths to the rules. */
export function mayReach(table: Table, unit: UnitId, enemy: UnitId, reach: number): boolean {
  if (!mayBeWithin(table, unit, enemy, reach - CM) || !table.isStanding(enemy)) return false;
  if (centreDistance(table, unit, enemy) > reach + table.halfDepth(unit) + 0.6 * table.radius(enemy)) return false;
  return liesAhead(table.hull(unit, own), table.hull(enemy, other));
}

export function wouldCharge(table: Table, unit: UnitId): boolean {
  return !table.troops[unit].artillery && !table.troops[unit].wagon && !table.is(unit, Mark.Doomed);
}

/** The best that a unit could expect of a charge now, or 0. Given a `bias` to their merits, it also offers those that are worth thinking of. */
export function surveyCharges(mind: Mind, unit: UnitId, bias = -1): number {
  const { table, ideas } = mind;
  const enemies = table.enemiesOf(unit);
  const reach = chargeReach(table, unit);
  let best = 0;
  let target = NONE;
  if (!wouldCharge(table, unit)) return 0;
  for (let i = 0; i < enemies.length; i++) {
    const enemy = enemies[i];
    if (!mayReach(table, unit, enemy, reach)) continue;
    const onset = onsetOf(table, unit, enemy);
    const merit = chargeMerit(mind, unit, enemy, onset);
    if (merit > best) target = enemy;
    best = Math.max(best, merit);
    // The nearer of two like charges is the likelier to be in sight.
    if (bias >= 0 && merit > (ideas.isWide ? -0.3 * mind.worth(unit) : 0))
      offerCharge(mind, Order.Charge, unit, enemy, onset, bias - centreDistance(table, unit, enemy) / (10 * CM));
  }
  return bias >= 0 || target === NONE || canSee(table, unit, target) ? best : 0;
}
