import { MAX_CANDIDATES } from "../../src/core/action.js";
import type { State } from "../../src/core/game.js";
import { TUNING } from "./tuning.js";

/** Later simulations may leave the script, so only the first so many of a candidate are kept. */
const ROUNDS = TUNING.expandAfter;

/** A hash of a position, and never 0. */
export function printOf(state: State): number {
  let hash = 0;
  for (let word = 0; word < state.length; word++) hash = Math.imul(hash ^ (hash >>> 15) ^ state[word], 0x9e3779b1);
  return hash | 1;
}

/**
 * Carries simulations over from one decision to the next. Where a move rolled no dice, each of its simulations was also
 * one of the script's choice at the next decision, which need not be played through the same future again.
 */
export class Recall {
  /** How many of `futures` and `values` hold for the script's choice at this decision. */
  known = 0;
  readonly futures = new Int32Array(ROUNDS);
  readonly values = new Float64Array(ROUNDS);
  private expected = 0;
  /** By candidate: the position that it has led to every time, or 0, and its values round by round. */
  private readonly prints = new Int32Array(MAX_CANDIDATES);
  private readonly rounds = new Int32Array(MAX_CANDIDATES);
  private readonly found = new Float64Array(MAX_CANDIDATES * ROUNDS);

  forget(): void {
    this.known = 0;
  }

  begin(view: State): void {
    if (this.known > 0 && printOf(view) !== this.expected) this.known = 0;
    this.rounds.fill(0);
  }

  /** `print` is of the position that the candidate led to, or 0 if that belongs to another search. */
  note(candidate: number, round: number, future: number, value: number, print: number): void {
    if (round >= ROUNDS) return;
    this.futures[round] = future;
    this.prints[candidate] = this.rounds[candidate] === 0 || this.prints[candidate] === print ? print : 0;
    this.found[candidate * ROUNDS + round] = value;
    this.rounds[candidate] = round + 1;
  }

  keep(chosen: number): void {
    this.expected = this.prints[chosen];
    this.known = this.expected === 0 ? 0 : this.rounds[chosen];
    for (let round = 0; round < this.known; round++) this.values[round] = this.found[chosen * ROUNDS + round];
  }
}
