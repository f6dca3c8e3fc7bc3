/** Each side's dice against what fair dice would do. */
import type { Player } from "../core/game.js";
import { Z_95 } from "../core/stats.js";
import type { Roll, Step } from "./saved-game.js";

const [MEAN_OF_DIE, VARIANCE_OF_DIE] = [3.5, 35 / 12];

export interface LuckRow {
  readonly heading: string;
  /** Successes, or pips where there is no score to make. */
  readonly unit: "passed" | "pips";
  readonly dice: number;
  readonly got: number;
  readonly expected: number;
  /** Fair dice are within this of what is expected 19 times in 20. */
  readonly band: number;
}

export interface Luck {
  readonly rows: readonly LuckRow[];
  /** After each roll: the successes so far beyond those expected, and the band about 0. */
  readonly course: readonly { readonly dice: number; readonly surplus: number; readonly band: number }[];
}

interface Tally {
  readonly unit: LuckRow["unit"];
  readonly got: number;
  readonly expected: number;
  readonly variance: number;
}

function chanceOfAtMost(target: number): number {
  return Array.from({ length: 36 }, (_, pair) => +(2 + (pair % 6) + Math.floor(pair / 6) <= target) / 36).reduce(
    (a, b) => a + b,
  );
}

/** Null for a test on other than two dice, where it is not known which of them counted. */
function tallyOf({ faces, target, counts }: Roll): Tally | null {
  const sum = faces.reduce((a, b) => a + b);
  if (target === 0)
    return { unit: "pips", got: sum, expected: MEAN_OF_DIE * faces.length, variance: VARIANCE_OF_DIE * faces.length };
  if (counts === "total" && faces.length !== 2) return null;
  const [tries, chance, got] =
    counts === "each"
      ? [faces.length, Math.max(0, 7 - target) / 6, faces.filter((face) => face >= target).length]
      : [1, chanceOfAtMost(target), +(sum <= target)];
  return { unit: "passed", got, expected: tries * chance, variance: tries * chance * (1 - chance) };
}

/** Dice that were made up to fit an outcome are left out. */
export function luckOf(steps: readonly Step[], player: Player): Luck {
  const rolls = steps.flatMap(({ lines }) =>
    lines.flatMap(({ roll }) => (roll?.roller?.player === player && roll.source !== "fitted" ? [roll] : [])),
  );
  const sums = new Map<string, Tally & { heading: string; dice: number }>();
  const course = [{ dice: 0, surplus: 0, band: 0 }];
  let variance = 0;
  for (const roll of rolls) {
    const tally = tallyOf(roll);
    if (tally === null) continue;
    const heading = roll.roller?.heading ?? "";
    const sum = sums.get(heading + tally.unit) ?? {
      heading,
      unit: tally.unit,
      dice: 0,
      got: 0,
      expected: 0,
      variance: 0,
    };
    sums.set(heading + tally.unit, {
      ...sum,
      dice: sum.dice + roll.faces.length,
      got: sum.got + tally.got,
      expected: sum.expected + tally.expected,
      variance: sum.variance + tally.variance,
    });
    if (tally.unit === "pips") continue;
    const last = course[course.length - 1];
    variance += tally.variance;
    course.push({
      dice: last.dice + roll.faces.length,
      surplus: last.surplus + tally.got - tally.expected,
      band: Z_95 * Math.sqrt(variance),
    });
  }
  const rows = [...sums.values()].map(({ variance: spread, ...row }) => ({ ...row, band: Z_95 * Math.sqrt(spread) }));
  return { rows: rows.sort((a, b) => a.heading.localeCompare(b.heading)), course };
}
