import * as tf from "@tensorflow/tfjs";
import type { Head } from "../harness/training-history.js";
import type { Batch } from "./batch.js";
import { type Predictions, pickRows, sumRows } from "./graph.js";

/** Every position of a game shares one margin and one fate for each unit, so those are quick to overfit and count for less. */
export const LOSS_WEIGHTS: Readonly<Record<Head, number>> = { policy: 1, result: 2, margin: 0.3, survival: 0.3 };
/** Most of a simulated gain is luck, and the luckiest would swamp the rest. Errors past this grow only in proportion. */
const USUAL_ERROR = 1.2;

function crossEntropy(targets: tf.Tensor, logits: tf.Tensor): tf.Tensor {
  return tf.mean(tf.sub(tf.softplus(logits), tf.mul(targets, logits)));
}

/** The candidates of one position are compared with one another alone. */
function policyLoss(gain: tf.Tensor, batch: Batch): tf.Tensor {
  const { actionPosition, share, weight } = batch;
  const [positions] = batch.globals.shape;
  const par = pickRows(sumRows(tf.mul(gain, share), actionPosition, positions), actionPosition);
  const errors = tf.div(tf.sub(tf.sub(gain, par), batch.gain), USUAL_ERROR);
  const costs = tf.sub(tf.sqrt(tf.add(tf.square(errors), 1)), 1);
  return tf.mul(tf.sum(tf.mul(costs, weight)), USUAL_ERROR ** 2 / positions);
}

/** Each is a mean: over the positions, or for survival over their units. */
export function lossesOf({ gain, result, margin, survival }: Predictions, batch: Batch): Record<Head, tf.Tensor> {
  return {
    policy: policyLoss(gain, batch),
    result: crossEntropy(batch.value, result),
    margin: tf.mean(tf.square(tf.sub(margin, batch.margin))),
    survival: crossEntropy(batch.survival, survival),
  };
}
