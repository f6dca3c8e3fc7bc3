/** The samples of one run, packed so that hundreds of thousands fit in memory and cross between threads cheaply. */
import { clamp } from "../core/box.js";
import type { Rng } from "../core/rng.js";
import type { LoggedGame } from "../harness/records.js";
import type { Seatings } from "../harness/seating.js";
import { type Candidate, readGame, type Sample } from "./samples.js";

/** Features are kept as 16-bit multiples of this. */
export const QUANTUM = 1 / 4096;
/** Where nothing was searched, the teacher's choice is taken to be this much better than each of the others. */
const TEACHERS_EDGE = 0.02;
const MOST_IMITATED = 6;
/** More simulations than this make a value hardly any more worth fitting. */
const ENOUGH_SIMS = 8;
/** Neighbouring positions are much alike, so besides the searched ones only about this many of a game are taken. */
const PLAIN_POSITIONS = 6;
/** A search values positions as a turn opens, so this share of those are taken as well. */
const TURN_OPENINGS = 0.5;

/** The units of position n are the rows from `unitStarts[n]` up to `unitStarts[n + 1]`, and its candidates likewise. */
export interface Shard {
  readonly positions: number;
  readonly searched: number;
  readonly globals: Int16Array;
  readonly isSearched: Uint8Array;
  readonly values: Float32Array;
  readonly results: Float32Array;
  readonly margins: Float32Array;
  readonly unitStarts: Int32Array;
  readonly units: Int16Array;
  readonly isEnemy: Uint8Array;
  readonly survival: Float32Array;
  readonly actionStarts: Int32Array;
  readonly actions: Int16Array;
  readonly subjects: Int16Array;
  readonly objects: Int16Array;
  /** Only the differences between the gains of one position mean anything. */
  readonly gains: Float32Array;
  readonly weights: Float32Array;
  /** The policy that a search arrived at. Where there is one it is learned in place of the gains, and elsewhere it is 0. */
  readonly policy: Float32Array;
}

function quantised(rows: readonly Float32Array[]): Int16Array {
  const out = new Int16Array(rows.length * (rows[0]?.length ?? 0));
  let at = 0;
  for (const row of rows) for (const value of row) out[at++] = clamp(Math.round(value / QUANTUM), -32_767, 32_767);
  return out;
}

function startsOf(lists: readonly (readonly unknown[])[]): Int32Array {
  const starts = new Int32Array(lists.length + 1);
  for (const [index, { length }] of lists.entries()) starts[index + 1] = starts[index] + length;
  return starts;
}

function isSearched({ candidates }: Sample): boolean {
  return candidates.some(({ sims }) => sims > 0);
}

function hasPolicy({ share }: Candidate): boolean {
  return !Number.isNaN(share);
}

/** The candidates that say something about one another: those that were tried, or else a teacher's choice and its rivals. */
function taught(sample: Sample, isImitated: boolean): Candidate[] {
  const { candidates } = sample;
  if (isSearched(sample)) return candidates.filter((each) => each.sims > 0 || hasPolicy(each));
  if (!isImitated || candidates.length < 2 || !candidates.some(({ isPlayed }) => isPlayed)) return [];
  const stride = Math.ceil(candidates.length / MOST_IMITATED);
  return candidates.filter(({ isPlayed }, index) => isPlayed || index < 2 || index % stride === 0);
}

export function packSamples(samples: readonly Sample[], isImitated: boolean): Shard {
  const units = samples.flatMap((sample) => sample.units);
  const lists = samples.map((sample) => taught(sample, isImitated));
  const actions = lists.flat();
  return {
    positions: samples.length,
    searched: samples.filter(isSearched).length,
    globals: quantised(samples.map(({ globals }) => globals)),
    isSearched: Uint8Array.from(samples, (sample) => +isSearched(sample)),
    values: Float32Array.from(samples, ({ value }) => value),
    results: Float32Array.from(samples, ({ result }) => result),
    margins: Float32Array.from(samples, ({ margin }) => margin),
    unitStarts: startsOf(samples.map((sample) => sample.units)),
    units: quantised(units.map(({ features }) => features)),
    isEnemy: Uint8Array.from(units, ({ isEnemy }) => +isEnemy),
    survival: Float32Array.from(samples.flatMap(({ survival }) => survival)),
    actionStarts: startsOf(lists),
    actions: quantised(actions.map(({ features }) => features)),
    subjects: Int16Array.from(actions, ({ subject }) => subject),
    objects: Int16Array.from(actions, ({ object }) => object),
    gains: Float32Array.from(actions, ({ sims, value, isPlayed }) => (sims > 0 ? value : +isPlayed * TEACHERS_EDGE)),
    weights: Float32Array.from(actions, ({ sims }) => (sims > 0 ? sims / (1 + sims / ENOUGH_SIMS) : 1)),
    policy: Float32Array.from(actions, (each) => (hasPolicy(each) ? each.share : 0)),
  };
}

/** What is worth learning from some games. `isImitated` says whether moves that were not searched are to be copied. */
export function readShard(seatings: Seatings, games: readonly LoggedGame[], isImitated: boolean, rng: Rng): Shard {
  const samples = games.flatMap((logged) => {
    let turn = 0;
    if (logged.outcome === null) return [];
    return readGame(seatings, logged, ({ game, state }, wasSearched) => {
      const opensTurn = game.turn(state) > turn;
      turn = game.turn(state);
      return (
        wasSearched || rng.fraction() < (opensTurn ? TURN_OPENINGS : +isImitated * (PLAIN_POSITIONS / logged.decisions))
      );
    });
  });
  return packSamples(samples, isImitated);
}
