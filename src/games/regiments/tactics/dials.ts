/**
 * The numbers that self-play may tune. Each is declared beside the tactic that reads it, with its value in the frozen
 * script "v1". That value never changes, and a new dial's must leave v1 playing as it does. `tuned.ts` has today's.
 */
import { INCH } from "../../../core/box.js";
import type { Dial, Weights } from "../../../core/script.js";

/** An index into `Battle.weights`. */
export type DialId = number;

/** The range that tuning may search. By default it runs from a quarter of the frozen value to four times it. */
type Range = Partial<Pick<Dial, "step" | "least" | "most">>;

const STEPS_IN_VALUE = 4;
const STEPS_IN_RANGE = 6;

const declared: { readonly dial: Dial; readonly frozen: number; readonly isLength: boolean }[] = [];

function declare(name: string, frozen: number, range: Range, isLength: boolean): DialId {
  const { step = frozen / STEPS_IN_VALUE, least = frozen / 4, most = 4 * frozen } = range;
  return declared.push({ dial: { name, step, least, most }, frozen, isLength }) - 1;
}

export function dial(name: string, frozen: number, range: Range = {}): DialId {
  return declare(name, frozen, range, false);
}

/** It is tuned in inches, and read in the table's own lengths. */
export function lengthDial(name: string, frozen: number, range: Range = {}): DialId {
  return declare(name, frozen, range, true);
}

/** A consideration that v1 ignores, and that may count either way. */
export function leaning(name: string, step: number): DialId {
  return dial(name, 0, { step, least: -STEPS_IN_RANGE * step, most: STEPS_IN_RANGE * step });
}

/** A dial for each `Role`, in its order. */
export function byRole(name: string, make: (name: string, role: number) => DialId): readonly DialId[] {
  return ["block", "missile", "shock", "light", "character"].map((role, index) => make(`${name}.${role}`, index));
}

export function dials(): Dial[] {
  return declared.map(({ dial }) => dial).sort((a, b) => (a.name < b.name ? -1 : 1));
}

export function frozenWeights(): Weights {
  return Object.fromEntries(declared.map(({ dial, frozen }) => [dial.name, frozen]));
}

/** Weights as the tactics read them. */
export class Setting {
  readonly values: Float64Array;
  /** It goes into the key of whatever the tactics remember, so that scripts with other weights do not share it. */
  readonly hash: number;

  /** A dial that is left out has its frozen value. */
  constructor(weights: Weights) {
    this.values = Float64Array.from(declared, ({ dial, frozen, isLength }) => {
      const value = weights[dial.name] ?? frozen;
      return isLength ? Math.round(value * INCH) : value;
    });
    this.hash = new Int32Array(this.values.buffer).reduce(
      (hash, word) => Math.imul(hash ^ (hash >>> 15) ^ word, 0x9e3779b1),
      0,
    );
  }
}
