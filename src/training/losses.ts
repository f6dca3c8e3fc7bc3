import * as tf from "@tensorflow/tfjs";
import type { Head } from "../harness/training-history.js";
import { GAIN_OF_LOGIT, GAIN_UNIT } from "../net/architecture.js";
import type { Batch } from "./batch.js";
import { type Predictions, pickRows, sumRows } from "./graph.js";

/** Every position of a game shares one margin and one fate for each unit, so those are quick to overfit and count for less. */
export const LOSS_WEIGHTS: Readonly<Record<Head, number>> = { policy: 1, result: 2, margin: 0.3, survival: 0.3 };
/** Most of a simulated gain is luck, and the luckiest would swamp the rest. Errors past this grow only in proportion. */
const USUAL_ERROR = 1.2;

/** Logits are kept within this of their position's mean, where their exponentials are safe in 32 bits. */
const MOST_LOGIT = 40;

function crossEntropy(targets: tf.Tensor, logits: tf.Tensor): tf.Tensor {
  return tf.mean(tf.sub(tf.softplus(logits), tf.mul(targets, logits)));
}

/** The summed cost of missing the gains that were measured. `lead` is each one's gain over its position's mean. */
function gainsLoss(lead: tf.Tensor, batch: Batch): tf.Tensor {
  const errors = tf.div(tf.sub(lead, batch.gain), USUAL_ERROR);
  const costs = tf.sub(tf.sqrt(tf.add(tf.square(errors), 1)), 1);
  return tf.mul(tf.sum(tf.mul(costs, batch.weight)), USUAL_ERROR ** 2);
}

/** The summed cross-entropy between the searches' policies and the softmax of each position's gains. */
function searchPolicyLoss(lead: tf.Tensor, { actionPosition, policy, globals }: Batch): tf.Tensor {
  const logits = tf.clipByValue(tf.mul(lead, GAIN_UNIT / GAIN_OF_LOGIT), -MOST_LOGIT, MOST_LOGIT);
  const totals = pickRows(sumRows(tf.exp(logits), actionPosition, globals.shape[0]), actionPosition);
  return tf.sum(tf.mul(policy, tf.sub(tf.log(totals), logits)));
}

/** The candidates of one position are compared with one another alone. */
function policyLoss(gain: tf.Tensor, batch: Batch): tf.Tensor {
  const { actionPosition, share } = batch;
  const [positions] = batch.globals.shape;
  const lead = tf.sub(gain, pickRows(sumRows(tf.mul(gain, share), actionPosition, positions), actionPosition));
  return tf.div(tf.add(gainsLoss(lead, batch), searchPolicyLoss(lead, batch)), positions);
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
