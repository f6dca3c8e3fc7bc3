/** Tunes a script's weights by self-play, with simultaneous perturbation (SPSA). */
import { Piscina } from "piscina";
import type { FieldChoice } from "../content/field.js";
import { clamp } from "../core/box.js";
import type { Dial, Weights } from "../core/script.js";
import { packagePath } from "../harness/package-path.js";
import type { Trial } from "./tuning-worker.js";

/** A dial moves this many of its steps for each unit of gain that a step shows: so much at first, and a third of it at last. */
const FIRST_RATE = 20;
/** In each round it also goes this share of the way back to where it began, so that luck alone does not take it far. */
const HOMING = 0.03;
const DIGITS = 3;

export interface TuningPlan {
  readonly dials: readonly Dial[];
  readonly from: Weights;
  readonly field: FieldChoice;
  readonly seed: string;
  readonly rounds: number;
  readonly battlesPerRound: number;
  /** How many of those are the default scenario. */
  readonly usualBattles: number;
  readonly workers: number;
  /** Hears the best guess so far. */
  onRound?(round: number, weights: Weights): void;
}

/** The weights wander about the best ones, so the result is their mean over the last half of the rounds. */
export async function tuneWeights(plan: TuningPlan): Promise<Weights> {
  const { dials, seed, rounds, battlesPerRound, workers } = plan;
  const threads = new Piscina<Trial, number[]>({
    filename: packagePath("dist/src/training/tuning-worker.js"),
    workerData: plan.field,
    minThreads: workers,
    maxThreads: workers,
  });
  const named = (values: readonly number[]): Weights =>
    Object.fromEntries(dials.map(({ name }, i) => [name, Number(values[i].toPrecision(DIGITS))]));
  const history = [dials.map(({ name }) => plan.from[name])];
  let best = plan.from;
  try {
    for (let round = 0; round < rounds; round++) {
      const values = history[round];
      const trials = Array.from({ length: battlesPerRound }, (_, battle) =>
        threads.run({
          seed: `${seed}/${round}/${battle}`,
          weights: named(values),
          isUsual: battle < plan.usualBattles,
        }),
      );
      const slopes = await Promise.all(trials);
      const pace = 1 / (1 + (2 * round) / rounds);
      history.push(
        dials.map(({ step, least, most }, i) => {
          const change = FIRST_RATE * step * meanOf(slopes, i) + HOMING * (history[0][i] - values[i]);
          return clamp(values[i] + pace * change, least, most);
        }),
      );
      const recent = history.slice(Math.ceil(history.length / 2));
      best = named(dials.map((_, i) => meanOf(recent, i)));
      plan.onRound?.(round, best);
    }
    return best;
  } finally {
    await threads.destroy();
  }
}

function meanOf(rows: readonly (readonly number[])[], column: number): number {
  return rows.reduce((sum, row) => sum + row[column], 0) / rows.length;
}
