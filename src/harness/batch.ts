/**
 * Games as they cross from a worker to the writer: three buffers. They are copied, since once a thread has transferred
 * any buffer V8 adds a check to all of its typed arrays.
 */
import type { Cast, LoggedGame, SideOutcome } from "./records.js";

export interface Batch {
  /** For each game: its own numbers, then its outcome's if it has one, in the order that `packBatch` gives. */
  readonly numbers: Float64Array<ArrayBuffer>;
  readonly units: Int32Array<ArrayBuffer>;
  readonly logs: Uint8Array<ArrayBuffer>;
  /** The names of an outcome's losses. */
  readonly causes: readonly string[];
  /** One for each game. */
  readonly errors: readonly (string | null)[];
  /** By the game's place in the batch, for those that have any. Games with searches are slow, so these need no packing. */
  readonly searches: ReadonlyMap<number, LoggedGame["searches"]>;
  /** How long the worker took to play them. */
  readonly playMs: number;
  /** Who fought, for a brief job, which the writer need not then compile. */
  readonly cast?: Cast;
}

const WINNERS = ["a", "b", "draw", null] as const;

export function packBatch(games: readonly LoggedGame[], playMs: number): Batch {
  const numbers: number[] = [];
  const units = new Int32Array(games.reduce((sum, { outcome }) => sum + (outcome?.units.length ?? 0), 0));
  const logs = new Uint8Array(games.reduce((sum, { log }) => sum + log.length, 0));
  const causes = Object.keys(games.find(({ outcome }) => outcome !== null)?.outcome?.losses ?? {});
  let unitsEnd = 0;
  let logsEnd = 0;
  for (const record of games) {
    const { game, pair, agentA, agentB, listA, seatA, tableSeed, diceSeed, winner, decisions, log, outcome } = record;
    numbers.push(game, pair, agentA, agentB, listA, seatA, tableSeed, diceSeed);
    numbers.push(WINNERS.indexOf(winner), decisions, log.length);
    logs.set(log, logsEnd);
    logsEnd += log.length;
    if (outcome === null) continue;
    const { result, pointsA, pointsB, first, charges, combatRounds, spellsCast, pointsLost } = outcome;
    numbers.push(result, pointsA, pointsB, first === "a" ? 0 : 1, charges, combatRounds, spellsCast, pointsLost);
    numbers.push(outcome.combats);
    for (const cause of causes) numbers.push(outcome.losses[cause]);
    numbers.push(outcome.units.length);
    units.set(outcome.units, unitsEnd);
    unitsEnd += outcome.units.length;
  }
  const errors = games.map(({ error }) => error);
  const searches = new Map(games.flatMap(({ searches }, index) => (searches ? [[index, searches]] : [])));
  return { numbers: Float64Array.from(numbers), units, logs, causes, errors, searches, playMs };
}

export function unpackBatch({ numbers, units, logs, causes, errors, searches }: Batch): LoggedGame[] {
  let numbersEnd = 0;
  let unitsEnd = 0;
  let logsEnd = 0;
  const next = (): number => numbers[numbersEnd++];
  const nextBit = (): 0 | 1 => (next() === 0 ? 0 : 1);
  const nextLog = (): Uint8Array => {
    const start = logsEnd;
    logsEnd += next();
    return logs.subarray(start, logsEnd);
  };
  const nextUnits = (): Int32Array => {
    const start = unitsEnd;
    unitsEnd += next();
    return units.subarray(start, unitsEnd);
  };
  const nextLosses = (): Record<string, number> => {
    const losses: Record<string, number> = {};
    for (const cause of causes) losses[cause] = next();
    return losses;
  };
  const nextOutcome = (): SideOutcome => ({
    result: next(),
    pointsA: next(),
    pointsB: next(),
    first: next() === 0 ? "a" : "b",
    charges: next(),
    combatRounds: next(),
    spellsCast: next(),
    pointsLost: next(),
    combats: next(),
    losses: nextLosses(),
    units: nextUnits(),
  });
  return errors.map((error, index) => ({
    game: next(),
    pair: next(),
    agentA: next(),
    agentB: next(),
    listA: nextBit(),
    seatA: nextBit(),
    tableSeed: next(),
    diceSeed: next(),
    winner: WINNERS[next()],
    decisions: next(),
    log: nextLog(),
    outcome: error === null ? nextOutcome() : null,
    error,
    ...(searches.has(index) && { searches: searches.get(index) }),
  }));
}
