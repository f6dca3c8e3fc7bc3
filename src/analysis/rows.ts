/** A run's games, or each unit's part in them, as flat rows for a spreadsheet or a script. They need no engine. */
import { UNIT_RESULT_COLUMNS } from "../core/game.js";
import { type GameRecord, type RunRecord, scoreOf } from "../harness/records.js";

/** Excel reads a CSV file as UTF-8 only if it starts with this. */
export const BYTE_ORDER_MARK = "\uFEFF";

export type Row = Readonly<Record<string, string | number | null>>;

export function gameRows(run: RunRecord, record: GameRecord): Row[] {
  const { game, pair, agentA, agentB, listA, seatA, winner, decisions, outcome, error } = record;
  const row = {
    run: run.id,
    game,
    pair,
    pack: run.pack,
    agent_a: run.agents[agentA],
    agent_b: run.agents[agentB],
    list_a: run.lists[listA],
    list_b: run.lists[1 - listA],
    seat_a: seatA,
    winner,
    score: scoreOf(record),
    result: outcome?.result ?? null,
    points_a: outcome?.pointsA ?? null,
    points_b: outcome?.pointsB ?? null,
    first_turn: outcome?.first ?? null,
    decisions,
    charges: outcome?.charges ?? null,
    combat_rounds: outcome?.combatRounds ?? null,
    spells_cast: outcome?.spellsCast ?? null,
    points_lost: outcome?.pointsLost ?? null,
    error,
  };
  return [row];
}

/** A game that ended in an error has none. */
export function unitRows(run: RunRecord, { game, pair, listA, outcome }: GameRecord): Row[] {
  if (outcome === null) return [];
  return run.units.map(({ player: list, id, name, models, points }, unit) => {
    const [left, destroyed, dealt, taken, conceded] = outcome.units.subarray(unit * UNIT_RESULT_COLUMNS.length);
    return {
      run: run.id,
      game,
      pair,
      unit,
      list: run.lists[list],
      side: list === listA ? "a" : "b",
      id,
      name,
      models,
      points,
      models_left: left,
      destroyed,
      damage_dealt: dealt,
      damage_taken: taken,
      conceded,
    };
  });
}

/** Text that a spreadsheet would take for a formula gets an apostrophe before it. */
export function csvLine(cells: readonly Row[string][]): string {
  const written = cells.map((cell) => {
    if (typeof cell !== "string") return cell ?? "";
    const text = /^\s*[=+\-@]|^[\t\r]/.test(cell) ? `'${cell}` : cell;
    return /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  });
  return `${written.join(",")}\r\n`;
}
