/** The net in TensorFlow.js. It must compute just what src/net/net.ts does, and a test holds it to that. */
import * as tf from "@tensorflow/tfjs";
import { LAYER_NAMES, type LayerName, layerShapes, POOL_SHARE } from "../net/architecture.js";
import type { Model } from "../net/model.js";
import type { Batch } from "./batch.js";

/** The gain is in `GAIN_UNIT`s, and the result and survival are logits. */
export type Predictions = Record<"gain" | "result" | "margin" | "survival", tf.Tensor>;

function scatter(rows: tf.Tensor, into: tf.Tensor, count: number): tf.Tensor {
  return tf.scatterND(tf.reshape(into, [-1, 1]), rows, [count, ...rows.shape.slice(1)]);
}

/** These two are each other's gradient, which the WASM backend does not have for itself. */
export function pickRows(table: tf.Tensor, rows: tf.Tensor): tf.Tensor {
  return tf.customGrad((input) => ({
    value: tf.gather(input as tf.Tensor, rows),
    gradFunc: (slope: tf.Tensor) => scatter(slope, rows, table.shape[0]),
  }))(table);
}

export function sumRows(rows: tf.Tensor, into: tf.Tensor, count: number): tf.Tensor {
  return tf.customGrad((input) => ({
    value: scatter(input as tf.Tensor, into, count),
    gradFunc: (slope: tf.Tensor) => tf.gather(slope, into),
  }))(rows);
}

/** A model's arrays, in the order of `tensorsOf`. */
export function arraysOf({ layers }: Model): Float32Array[] {
  return LAYER_NAMES.flatMap((name) => [layers[name].weights, layers[name].bias]).filter(({ length }) => length > 0);
}

export function tensorsOf({ features, widths, layers }: Model): tf.Tensor[] {
  const shapes = layerShapes(features, widths);
  return LAYER_NAMES.flatMap((name) => {
    const { inputs, outputs, biased } = shapes[name];
    const weights = tf.tensor2d(layers[name].weights, [inputs, outputs]);
    return biased ? [weights, tf.tensor1d(layers[name].bias)] : [weights];
  });
}

/** `model` gives the shapes, and `tensors` the weights. */
export function predict(model: Model, tensors: readonly tf.Tensor[], batch: Batch): Predictions {
  const shapes = layerShapes(model.features, model.widths);
  const rest = [...tensors];
  const layers = new Map(LAYER_NAMES.map((name) => [name, rest.splice(0, shapes[name].biased ? 2 : 1)]));
  const dense = (name: LayerName, input: tf.Tensor, rowBias?: tf.Tensor): tf.Tensor => {
    const [weights, bias = rowBias] = layers.get(name) as tf.Tensor[];
    const sum = tf.add(tf.matMul(input, weights), bias as tf.Tensor);
    return shapes[name].relu ? tf.relu(sum) : sum;
  };
  const [positions] = batch.globals.shape;
  const [candidates] = batch.actions.shape;

  const encodings = dense("unit2", dense("unit1", batch.units));
  const pools = tf.mul(tf.reshape(sumRows(encodings, batch.unitPool, 2 * positions), [positions, -1]), POOL_SHARE);
  const context = dense("context2", dense("context1", tf.concat([batch.globals, pools], 1)));

  const orNone = tf.concat([encodings, tf.zeros([1, model.widths.unit])], 0);
  const named = tf.reshape(pickRows(orNone, batch.named), [candidates, -1]);
  const setting = pickRows(dense("policyContext", context), batch.actionPosition);
  const options = dense("policy1", tf.concat([batch.actions, named], 1), setting);
  const prospects = dense("survival1", encodings, pickRows(dense("survivalContext", context), batch.unitPosition));
  const [result, margin] = tf.unstack(dense("outcome", context), 1);
  return {
    gain: tf.reshape(dense("policy3", dense("policy2", options)), [-1]),
    result,
    margin,
    survival: tf.reshape(dense("survival2", prospects), [-1]),
  };
}
