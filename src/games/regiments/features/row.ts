import { clamp, INCH } from "../../../core/box.js";

/** Lengths are given in feet, and points in eighths of an army, which is about one unit. */
export const FOOT = 12 * INCH;
const UNITS_IN_ARMY = 8;
const MOST = 4;

/** Writes features one after another, so that the code reads in the order of their names. */
export class Row {
  /** What one point counts for. */
  readonly perPoint: number;
  private out: Float32Array = new Float32Array(0);
  private at = 0;

  constructor(armyPoints: number) {
    this.perPoint = UNITS_IN_ARMY / armyPoints;
  }

  open(out: Float32Array, at: number): this {
    this.out = out;
    this.at = at;
    return this;
  }

  put(value: number): void {
    this.out[this.at++] = clamp(value, -MOST, MOST);
  }

  flag(value: boolean): void {
    this.out[this.at++] = value ? 1 : 0;
  }

  points(value: number): void {
    this.put(value * this.perPoint);
  }

  /** Points on a root scale, where a few matter as well as hundreds. */
  finePoints(value: number): void {
    this.put(Math.sign(value) * Math.sqrt(2 * Math.abs(value) * this.perPoint));
  }

  skip(count: number): void {
    this.at += count;
  }
}

/** Names, written with spaces between them. */
export function names(text: string): string[] {
  return text.trim().split(/\s+/);
}
