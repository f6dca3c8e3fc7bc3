import type { Game } from "../core/game.js";

export const FEATURE_KINDS = ["global", "unit", "action"] as const;
export type FeatureKind = (typeof FEATURE_KINDS)[number];
export type FeatureNames = Readonly<Record<FeatureKind, readonly string[]>>;

/** The sizes of the hidden layers. */
export interface Widths {
  readonly unit: number;
  readonly context: number;
  readonly policy: number;
  readonly survival: number;
}

export interface LayerShape {
  readonly inputs: number;
  readonly outputs: number;
  readonly relu: boolean;
  /** False where another layer's output, worked out once for the position, stands in for the bias of every row. */
  readonly biased: boolean;
  /** Set where the layer's first inputs are the game's features of this kind. */
  readonly reads?: FeatureKind;
}

export const LAYER_NAMES = [
  "unit1",
  "unit2",
  "context1",
  "context2",
  "policyContext",
  "policy1",
  "policy2",
  "policy3",
  "outcome",
  "survivalContext",
  "survival1",
  "survival2",
] as const;
export type LayerName = (typeof LAYER_NAMES)[number];

export function mapLayers<T>(make: (name: LayerName) => T): Record<LayerName, T> {
  return Object.fromEntries(LAYER_NAMES.map((name) => [name, make(name)])) as Record<LayerName, T>;
}

export function featureNames({ features }: Game): FeatureNames {
  return { global: features.globalNames, unit: features.unitNames, action: features.actionNames };
}

/** The net's layers, shared by the model file, the kernel and the trainer. docs/training.md draws how they connect. */
export function layerShapes(features: FeatureNames, widths: Widths): Record<LayerName, LayerShape> {
  const { unit, context, policy, survival } = widths;
  const hidden = (inputs: number, outputs: number): LayerShape => ({ inputs, outputs, relu: true, biased: true });
  const linear = (inputs: number, outputs: number): LayerShape => ({ inputs, outputs, relu: false, biased: true });
  return {
    unit1: { ...hidden(features.unit.length, unit), reads: "unit" },
    unit2: hidden(unit, unit),
    context1: { ...hidden(features.global.length + 2 * unit, context), reads: "global" },
    context2: hidden(context, context),
    policyContext: linear(context, policy),
    policy1: { ...hidden(features.action.length + 2 * unit, policy), reads: "action", biased: false },
    policy2: hidden(policy, policy),
    policy3: linear(policy, 1),
    outcome: linear(context, 2),
    survivalContext: linear(context, survival),
    survival1: { ...hidden(unit, survival), biased: false },
    survival2: linear(survival, 1),
  };
}

/** A side's pool is the sum of its units' encodings times this, so that losses show as a smaller pool. */
export const POOL_SHARE = 0.125;

/** What an output of 1 from the policy stands for, where a whole game is worth 1. */
export const GAIN_UNIT = 0.05;

/** Where gains are read as a policy, each of this much more makes a candidate e times as likely. */
export const GAIN_OF_LOGIT = 0.008;
