/** A game as a row of the `games` table, and back. */
import { ACTION_SIZE } from "../core/action.js";
import type { Attempt } from "../core/agent.js";
import { UNIT_RESULT_COLUMNS } from "../core/game.js";
import { type GameRecord, type LoggedGame, type SideOutcome, scoreOf } from "./records.js";

export const INSERT_GAME = `
INSERT INTO games (
  run, game, pair, agent_a, agent_b, list_a, seat_a, table_seed, dice_seed, winner, score, decisions, error,
  result, points_a, points_b, first_turn, charges, combat_rounds, combats, spells_cast, points_lost, losses, units, log
) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`;

/** The values for `INSERT_GAME`. */
export function makeGameRow(run: number, record: LoggedGame): unknown[] {
  const { outcome } = record;
  return [
    run,
    record.game,
    record.pair,
    record.agentA,
    record.agentB,
    record.listA,
    record.seatA,
    record.tableSeed,
    record.diceSeed,
    record.winner,
    scoreOf(record),
    record.decisions,
    record.error,
    outcome?.result,
    outcome?.pointsA,
    outcome?.pointsB,
    outcome?.first,
    outcome?.charges,
    outcome?.combatRounds,
    outcome?.combats,
    outcome?.spellsCast,
    outcome?.pointsLost,
    outcome && JSON.stringify(outcome.losses),
    outcome && unitsAsJson(outcome.units),
    record.log,
  ];
}

function unitsAsJson(units: Int32Array): string {
  let text = "";
  for (let i = 0; i < units.length; i++) {
    if (i > 0) text += i % UNIT_RESULT_COLUMNS.length === 0 ? "],[" : ",";
    text += units[i];
  }
  return units.length === 0 ? "[]" : `[[${text}]]`;
}

/** The columns of a `GameRow`. */
export const GAME_COLUMNS = `
  game, pair, agent_a AS agentA, agent_b AS agentB, list_a AS listA, seat_a AS seatA, table_seed AS tableSeed,
  dice_seed AS diceSeed, winner, decisions, error, result, points_a AS pointsA, points_b AS pointsB,
  first_turn AS first, charges, combat_rounds AS combatRounds, spells_cast AS spellsCast, points_lost AS pointsLost,
  combats, losses, units`;

/** The outcome's columns are null along with `units`. */
export type GameRow = Omit<GameRecord, "outcome"> &
  Omit<SideOutcome, "units" | "losses"> & { readonly units: string | null; readonly losses: string };

export function parseGameRow(row: GameRow): GameRecord {
  const { game, pair, agentA, agentB, listA, seatA, tableSeed, diceSeed, winner, decisions, error } = row;
  const outcome = parseOutcome(row);
  return { game, pair, agentA, agentB, listA, seatA, tableSeed, diceSeed, winner, decisions, outcome, error };
}

function parseOutcome(row: GameRow): SideOutcome | null {
  if (row.units === null) return null;
  const { result, pointsA, pointsB, first, charges, combatRounds, combats, spellsCast, pointsLost } = row;
  const losses = JSON.parse(row.losses);
  const rows: number[][] = JSON.parse(row.units);
  const width = UNIT_RESULT_COLUMNS.length;
  const units = new Int32Array(rows.length * width);
  for (let i = 0; i < units.length; i++) units[i] = rows[Math.floor(i / width)][i % width];
  return { result, pointsA, pointsB, first, charges, combatRounds, combats, spellsCast, pointsLost, losses, units };
}

/** A row for each: the action's integers, its value, its simulations, and its share of the policy if it has one. */
export function makeAttempts(attempts: readonly Attempt[]): string {
  return JSON.stringify(
    attempts.map(({ action, value, sims, share }) => [...action, value, sims, ...(share === undefined ? [] : [share])]),
  );
}

export function parseAttempts(text: string): Attempt[] {
  const rows: number[][] = JSON.parse(text);
  return rows.map((row) => ({
    action: row.slice(0, ACTION_SIZE),
    value: row[ACTION_SIZE],
    sims: row[ACTION_SIZE + 1],
    ...(row.length > ACTION_SIZE + 2 && { share: row[ACTION_SIZE + 2] }),
  }));
}
