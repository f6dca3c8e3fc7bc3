import { setImmediate as breathe } from "node:timers/promises";
import * as tf from "@tensorflow/tfjs";
import type { Rng } from "../core/rng.js";
import { type CalibrationBin, HEADS, type Head, type Losses } from "../harness/training-history.js";
import type { Model } from "../net/model.js";
import { makeBatch, type View, viewOf } from "./batch.js";
import { arraysOf, predict, tensorsOf } from "./graph.js";
import { LOSS_WEIGHTS, lossesOf } from "./losses.js";
import type { Shard } from "./shard.js";
import type { Pick, ReplayWindow } from "./window.js";

export const BATCH_SIZE = 256;
const RATE = 0.002;
/** Weights decay away over this many passes through the window, so a small one is not learned by heart. */
const PASSES_REMEMBERED = 3;
const FASTEST_DECAY = 0.002;
/** The net that plays is a mean over about this share of the steps so far. */
const AVERAGED = 0.1;
const WARM_UP_STEPS = 20;
const [MOMENTUM, SCALE_MEMORY, EPSILON] = [0.9, 0.99, 1e-8];
/** A teacher's unsearched choices count for half once the window has this many searched positions. */
const SEARCHES_TO_OUTGROW = 4000;
const CALIBRATION_BINS = 10;

/** All that fitting carries from one step to the next. Each array holds a number for every weight. */
export interface LearnerState {
  readonly steps: number;
  readonly weights: Float32Array;
  readonly average: Float32Array;
  readonly momentum: Float32Array;
  readonly scale: Float32Array;
}

export function flatten(model: Model): Float32Array {
  return Float32Array.from(arraysOf(model).flatMap((array) => [...array]));
}

/** A model of the same shape, with a copy of these weights. */
export function withWeights(shape: Model, flat: Float32Array): Model {
  const model = structuredClone(shape);
  let at = 0;
  for (const array of arraysOf(model)) {
    array.set(flat.subarray(at, at + array.length));
    at += array.length;
  }
  return model;
}

export function freshState(model: Model): LearnerState {
  const [weights, average] = [flatten(model), flatten(model)];
  return { steps: 0, weights, average, momentum: weights.map(() => 0), scale: weights.map(() => 0) };
}

function noLosses(): Record<Head, number> {
  return { policy: 0, result: 0, margin: 0, survival: 0 };
}

/**
 * Fits a net on the current TensorFlow.js backend. TensorFlow.js finds the gradients. AdamW is applied here, since its
 * own optimiser takes longer over a net this small than the gradients do, and has no weight decay.
 */
export class Learner {
  private steps: number;
  private readonly arrays: Omit<LearnerState, "steps">;
  private readonly views: readonly View[];

  /** `handed` names the features that change sign in a mirror. Half of every batch is seen in one. */
  constructor(
    private readonly shape: Model,
    handed: readonly string[],
    state: LearnerState,
  ) {
    const { steps, ...arrays } = structuredClone(state);
    this.steps = steps;
    this.arrays = arrays;
    this.views = [viewOf(shape.features, []), viewOf(shape.features, handed)];
  }

  get state(): LearnerState {
    return structuredClone({ steps: this.steps, ...this.arrays });
  }

  /** The mean of the recent weights, which plays better than the latest, since the targets are so noisy. */
  get model(): Model {
    return withWeights(this.shape, this.arrays.average);
  }

  /** Returns the mean losses of its batches. */
  async fit(window: ReplayWindow, steps: number, rng: Rng, signal?: AbortSignal): Promise<Losses> {
    const imitation = 1 / (1 + window.searched / SEARCHES_TO_OUTGROW);
    const decay = Math.min(FASTEST_DECAY, BATCH_SIZE / (PASSES_REMEMBERED * window.positions));
    const means = noLosses();
    for (let step = 0; step < steps; step++) {
      const picks = Array.from({ length: BATCH_SIZE }, () => window.pick(rng));
      const losses = this.step(picks, imitation, decay);
      for (const head of HEADS) means[head] += losses[head] / steps;
      await breathe();
      signal?.throwIfAborted();
    }
    return means;
  }

  measure(shards: readonly Shard[]): { losses: Losses; calibration: CalibrationBin[] } {
    const picks = shards.flatMap((shard) =>
      Array.from({ length: shard.positions }, (_, position) => ({ shard, position })),
    );
    const imitation = shards.some(({ searched }) => searched > 0) ? 0 : 1;
    const { model } = this;
    const means = noLosses();
    const bins = Array.from({ length: CALIBRATION_BINS }, () => ({ positions: 0, predicted: 0, actual: 0 }));
    for (let first = 0; first < picks.length; first += BATCH_SIZE) {
      const some = picks.slice(first, first + BATCH_SIZE);
      tf.tidy(() => {
        const batch = makeBatch(some, [this.views[0]], imitation);
        const predictions = predict(model, tensorsOf(model), batch);
        const losses = lossesOf(predictions, batch);
        for (const head of HEADS) means[head] += (losses[head].dataSync()[0] * some.length) / picks.length;
        for (const [index, chance] of tf.sigmoid(predictions.result).dataSync().entries()) {
          const bin = bins[Math.min(CALIBRATION_BINS - 1, Math.floor(chance * CALIBRATION_BINS))];
          bin.positions++;
          bin.predicted += (chance - bin.predicted) / bin.positions;
          bin.actual += (some[index].shard.results[some[index].position] - bin.actual) / bin.positions;
        }
      });
    }
    return { losses: means, calibration: bins.filter(({ positions }) => positions > 0) };
  }

  private step(picks: readonly Pick[], imitation: number, decay: number): Losses {
    const model = withWeights(this.shape, this.arrays.weights);
    const found = noLosses();
    tf.tidy(() => {
      const batch = makeBatch(picks, this.views, imitation);
      const slopes = tf.grads((...tensors) => {
        const losses = lossesOf(predict(model, tensors, batch), batch);
        for (const head of HEADS) found[head] = losses[head].dataSync()[0];
        return tf.addN(HEADS.map((head) => tf.mul(LOSS_WEIGHTS[head], losses[head])));
      })(tensorsOf(model));
      if (!HEADS.every((head) => Number.isFinite(found[head])))
        throw new Error(`Training diverged at step ${this.steps}.`);
      this.descend(
        slopes.map((slope) => slope.dataSync()),
        decay,
      );
    });
    return found;
  }

  private descend(slopes: readonly ArrayLike<number>[], decay: number): void {
    const { weights, average, momentum, scale } = this.arrays;
    const steps = ++this.steps;
    const rate = RATE * Math.min(1, steps / WARM_UP_STEPS);
    const [momentumBias, scaleBias] = [1 - MOMENTUM ** steps, 1 - SCALE_MEMORY ** steps];
    const novelty = 1 / (1 + AVERAGED * steps);
    let at = 0;
    for (const slope of slopes) {
      for (let i = 0; i < slope.length; i++, at++) {
        momentum[at] += (1 - MOMENTUM) * (slope[i] - momentum[at]);
        scale[at] += (1 - SCALE_MEMORY) * (slope[i] * slope[i] - scale[at]);
        const push = momentum[at] / momentumBias / (Math.sqrt(scale[at] / scaleBias) + EPSILON);
        weights[at] -= rate * push + decay * weights[at];
        average[at] += novelty * (weights[at] - average[at]);
      }
    }
  }
}
