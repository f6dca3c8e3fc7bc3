import { commanderPenalty, commandOf, groupPenalty } from "../command/command-roll.js";
import type { Group } from "../movement/brigade.js";
import type { Table } from "../table.js";

const AT_MOST = [0, 0, 1, 3, 6, 10, 15, 21, 26, 30, 33, 35, 36].map((ways) => ways / 36);

/** A move puts a brigade about one band further from its commander, and often near the enemy. */
const WORSE_BY = 2;

/** Of two dice coming to this or less. */
export function chanceOf(needed: number): number {
  return AT_MOST[Math.max(0, Math.min(12, needed))];
}

/** That the group in hand would pass a further order once it has moved on, and nearer the enemy. */
export function chanceOfAnother(table: Table, group: Group): number {
  if (table.orders(group.units[0]) >= table.rules["command.maxOrders"]) return 0;
  const own = commanderPenalty(table, table.commander, group);
  const { type } = table.troops[table.commander].unit;
  return own < 0 || type === "wizard"
    ? 0
    : chanceOf(commandOf(table, table.commander) - own - groupPenalty(table, group) - WORSE_BY);
}
