import * as tf from "@tensorflow/tfjs";
import { FEATURE_KINDS, type FeatureKind, type FeatureNames, GAIN_UNIT } from "../net/architecture.js";
import { QUANTUM } from "./shard.js";
import type { Pick } from "./window.js";

/** Positions as tensors. The units of all of them are the rows of one matrix, and their candidates of another. */
export type Batch = Record<
  | "globals" // [positions, global features]
  | "value" // [positions]
  | "margin" // [positions]
  | "units" // [units, unit features]
  | "unitPosition" // [units]: whose it is
  | "unitPool" // [units]: twice that, plus 1 for an enemy
  | "survival" // [units]
  | "actions" // [candidates, action features]
  | "actionPosition" // [candidates]
  | "named" // [2 x candidates]: each one's subject and object among the units; one past the last for none
  | "gain" // [candidates], less its position's weighted mean
  | "weight" // [candidates]: of its gain; 0 where there is a policy to learn instead
  | "policy" // [candidates]: a search's, or all 0
  | "share", // [candidates]: of its position's weight
  tf.Tensor
>;

/** What each stored feature is multiplied by, for the table as it was or as it looks in a mirror. */
export type View = Readonly<Record<FeatureKind, Float32Array>>;

export function viewOf(features: FeatureNames, negated: readonly string[]): View {
  const scales = (kind: FeatureKind): Float32Array =>
    Float32Array.from(features[kind], (name) => (negated.includes(name) ? -QUANTUM : QUANTUM));
  return Object.fromEntries(FEATURE_KINDS.map((kind) => [kind, scales(kind)])) as View;
}

function copyRows(
  from: Int16Array,
  first: number,
  rows: number,
  scales: Float32Array,
  to: Float32Array,
  at: number,
): void {
  const width = scales.length;
  for (let row = 0; row < rows; row++) {
    const source = (first + row) * width;
    const target = (at + row) * width;
    for (let i = 0; i < width; i++) to[target + i] = from[source + i] * scales[i];
  }
}

/** The positions take the `views` in turn. `imitation` is the weight of a teacher's choice, against one simulation. */
export function makeBatch(picks: readonly Pick[], views: readonly View[], imitation: number): Batch {
  const rowsIn = (starts: "unitStarts" | "actionStarts"): number =>
    picks.reduce((sum, { shard, position }) => sum + shard[starts][position + 1] - shard[starts][position], 0);
  const unitCount = rowsIn("unitStarts");
  // One row of no weight keeps a batch without candidates from being empty.
  const actionCount = Math.max(1, rowsIn("actionStarts"));
  const [{ global, unit, action }] = views;
  const globals = new Float32Array(picks.length * global.length);
  const units = new Float32Array(unitCount * unit.length);
  const actions = new Float32Array(actionCount * action.length);
  const [unitPosition, unitPool, survival] = [
    new Int32Array(unitCount),
    new Int32Array(unitCount),
    new Float32Array(unitCount),
  ];
  const [actionPosition, named] = [new Int32Array(actionCount), new Int32Array(2 * actionCount)];
  const [gain, weight, share, policy] = Array.from({ length: 4 }, () => new Float32Array(actionCount));

  let unitAt = 0;
  let actionAt = 0;
  for (const [index, { shard, position }] of picks.entries()) {
    const view = views[index % views.length];
    const [firstUnit, endUnit] = [shard.unitStarts[position], shard.unitStarts[position + 1]];
    const [first, end] = [shard.actionStarts[position], shard.actionStarts[position + 1]];
    copyRows(shard.globals, position, 1, view.global, globals, index);
    copyRows(shard.units, firstUnit, endUnit - firstUnit, view.unit, units, unitAt);
    copyRows(shard.actions, first, end - first, view.action, actions, actionAt);
    let total = 0;
    let weighted = 0;
    const hasPolicy = shard.policy.subarray(first, end).some((part) => part > 0);
    for (let row = first; row < end; row++) {
      total += shard.weights[row];
      weighted += shard.weights[row] * shard.gains[row];
    }
    for (let row = first; row < end; row++, actionAt++) {
      actionPosition[actionAt] = index;
      named[2 * actionAt] = shard.subjects[row] < 0 ? unitCount : unitAt + shard.subjects[row];
      named[2 * actionAt + 1] = shard.objects[row] < 0 ? unitCount : unitAt + shard.objects[row];
      gain[actionAt] = (shard.gains[row] - weighted / total) / GAIN_UNIT;
      weight[actionAt] = hasPolicy ? 0 : shard.weights[row] * (shard.isSearched[position] ? 1 : imitation);
      policy[actionAt] = shard.policy[row];
      share[actionAt] = shard.weights[row] / total;
    }
    for (let row = firstUnit; row < endUnit; row++, unitAt++) {
      unitPosition[unitAt] = index;
      unitPool[unitAt] = 2 * index + shard.isEnemy[row];
      survival[unitAt] = shard.survival[row];
    }
  }
  return {
    globals: tf.tensor2d(globals, [picks.length, global.length]),
    value: tf.tensor1d(Float32Array.from(picks, ({ shard, position }) => shard.values[position])),
    margin: tf.tensor1d(Float32Array.from(picks, ({ shard, position }) => shard.margins[position])),
    units: tf.tensor2d(units, [unitCount, unit.length]),
    unitPosition: tf.tensor1d(unitPosition, "int32"),
    unitPool: tf.tensor1d(unitPool, "int32"),
    survival: tf.tensor1d(survival),
    actions: tf.tensor2d(actions, [actionCount, action.length]),
    actionPosition: tf.tensor1d(actionPosition, "int32"),
    named: tf.tensor1d(named, "int32"),
    gain: tf.tensor1d(gain),
    weight: tf.tensor1d(weight),
    share: tf.tensor1d(share),
    policy: tf.tensor1d(policy),
  };
}
