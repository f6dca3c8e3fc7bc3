import { type Outcome, opponent, type Player, UNIT_RESULT_COLUMNS } from "../../core/game.js";
import { scenarioPoints } from "./scenarios.js";
import { CAUSE_NAMES, Presence, type UnitId } from "./state/vocabulary.js";
import type { Table } from "./table.js";

const ROUNDED_TO = 5;

/** What the enemy scores for a unit as it is now. One that is off the table is not lost. */
export function conceded(table: Table, unit: UnitId): number {
  const { points, stands, is } = table.troops[unit];
  const isLost = table.presence(unit) === Presence.Lost;
  if (is.doomed) return isLost ? 0 : points;
  if (isLost) return points;
  return stands >= 3 && table.stands(unit) === 1 ? ROUNDED_TO * Math.ceil(points / 2 / ROUNDED_TO) : 0;
}

function earned(table: Table, player: Player): number {
  if (table.plan.objective !== "points") return scenarioPoints(table, player);
  let points = 0;
  for (let unit = 0; unit < table.troops.length; unit++)
    if (table.owner(unit) !== player) points += conceded(table, unit);
  return points;
}

/** An army that has withdrawn scores no more than its enemy, but where the scenario goes by its objectives whoever broke. */
export function pointsOf(table: Table): [number, number] {
  const points: [number, number] = [earned(table, 0), earned(table, 1)];
  const { objective } = table.plan;
  if (objective !== "points" && objective !== "village") return points;
  const capped = (player: Player): number =>
    (table.withdrawn >> player) & 1 ? Math.min(points[player], points[opponent(player)]) : points[player];
  return [capped(0), capped(1)];
}

export function resultOf([south, north]: readonly number[]): number {
  return south === north ? 0.5 : +(south > north);
}

export function outcomeOf(table: Table): Outcome {
  const points = pointsOf(table);
  const result = resultOf(points);
  const losses = CAUSE_NAMES.map((_, cause) => table.losses(cause));
  const { firstPlayer, charges, combatRounds, combats, spellsCast } = table;
  return {
    ...{ points, result, firstPlayer, charges, combatRounds, combats, spellsCast },
    winner: result === 0.5 ? null : result === 1 ? 0 : 1,
    pointsLost: losses.reduce((sum, each) => sum + each),
    losses: Object.fromEntries(CAUSE_NAMES.map((name, cause) => [name, losses[cause]])),
  };
}

export function writeUnitResults(table: Table, out: Int32Array): void {
  for (let unit = 0; unit < table.troops.length; unit++) {
    const at = unit * UNIT_RESULT_COLUMNS.length;
    out[at] = table.stands(unit);
    out[at + 1] = +(table.presence(unit) === Presence.Lost);
    out[at + 2] = table.dealt(unit);
    out[at + 3] = table.taken(unit);
    out[at + 4] = conceded(table, unit);
  }
}
