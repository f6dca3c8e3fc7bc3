import type { Fight, SideResult } from "../content/fight.js";
import { Dice } from "../core/dice.js";
import { type Estimate, RunningMean } from "../core/stats.js";
import { createEncounter } from "../games/index.js";
import { pairSeeds, reseed } from "../harness/seeds.js";

const COUNTS = ["wounds", "slain"] as const;
const FATES = ["won", "broke", "panicked", "caught", "destroyed"] as const;

export interface SideOdds {
  readonly estimates: Record<keyof SideResult, Estimate>;
  /** The share of the trials in which it lost 0, 1, 2 and so on. */
  readonly distribution: Record<(typeof COUNTS)[number], number[]>;
}

export interface FightOdds {
  readonly sides: readonly SideOdds[];
  readonly draw: Estimate;
  readonly reached: Estimate;
  readonly rounds: Estimate;
  /** Why `a` did not do as it was told. */
  readonly refusals: readonly string[];
}

/** How often each whole number came up. Means come from the counts, so that a certainty is exactly 0 or 1. */
class Tally {
  private readonly counts: number[] = [];
  private readonly running = new RunningMean();

  add(outcome: number | boolean): void {
    const value = Number(outcome);
    this.counts[value] = (this.counts[value] ?? 0) + 1;
    this.running.add(value);
  }

  shares(): number[] {
    return Array.from(this.counts, (count = 0) => count / this.running.count);
  }

  estimate(kind: "count" | "share"): Estimate {
    const mean = this.counts.reduce((sum, count, value) => sum + count * value, 0) / this.running.count;
    return { ...(kind === "share" ? this.running.share() : this.running.estimate()), mean };
  }
}

function tabulate<Key extends string, Value>(keys: readonly Key[], make: (key: Key) => Value): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, make(key)])) as Record<Key, Value>;
}

export function fightOdds(fight: Fight, trials: number, seed: string): FightOdds {
  const dice = new Dice();
  reseed(dice, pairSeeds(seed, 0).dice);
  const encounter = createEncounter(fight, dice);
  const figures = [...COUNTS, "hacked" as const, ...FATES];
  const sides = [0, 1].map(() => tabulate(figures, () => new Tally()));
  const { draw, reached, rounds } = tabulate(["draw", "reached", "rounds"], () => new Tally());
  const refusals = new Set<string>();

  for (let played = 0; played < trials; played++) {
    const trial = encounter.play();
    for (const [index, side] of trial.sides.entries()) for (const key of figures) sides[index][key].add(side[key]);
    draw.add(trial.rounds > 0 && !trial.sides.some(({ won }) => won));
    reached.add(trial.reached);
    rounds.add(trial.rounds);
    if (trial.refusal !== null) refusals.add(trial.refusal);
  }

  return {
    sides: sides.map((side) => ({
      estimates: {
        ...tabulate(COUNTS, (key) => side[key].estimate("count")),
        hacked: side.hacked.estimate("count"),
        ...tabulate(FATES, (key) => side[key].estimate("share")),
      },
      distribution: tabulate(COUNTS, (key) => side[key].shares()),
    })),
    draw: draw.estimate("share"),
    reached: reached.estimate("share"),
    rounds: rounds.estimate("count"),
    refusals: [...refusals],
  };
}
