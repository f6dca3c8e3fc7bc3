import { closest } from "fastest-levenshtein";
import { z } from "zod";
import type { Game } from "../core/game.js";
import { InputError } from "../core/input-error.js";
import {
  FEATURE_KINDS,
  type FeatureNames,
  featureNames,
  LAYER_NAMES,
  type LayerName,
  layerShapes,
  mapLayers,
  type Widths,
} from "./architecture.js";

const FORMAT = "sandtable-model";
const VERSION = 1;
const MAX_WIDTH = 1024;
const LONGEST_NAME = 100;
/** About all that a 32-bit float holds. */
const WEIGHT_DIGITS = 7;

export interface LayerWeights {
  /** A row of outputs for each input. */
  readonly weights: Float32Array;
  /** Empty for a layer that has no bias of its own. */
  readonly bias: Float32Array;
}

export interface Model {
  /** The `Game.id` that it plays. */
  readonly game: string;
  readonly features: FeatureNames;
  readonly widths: Widths;
  readonly layers: Readonly<Record<LayerName, LayerWeights>>;
}

const names = z
  .array(z.string().max(LONGEST_NAME))
  .refine((list) => new Set(list).size === list.length, "a feature is listed twice");
const width = z.int().min(4).max(MAX_WIDTH).multipleOf(4);
const floats = z.array(z.float32()).transform((values) => Float32Array.from(values));
const headerSchema = z.object({ format: z.literal(FORMAT), version: z.int().min(1) });
const modelSchema = z.strictObject({
  ...headerSchema.shape,
  game: z.string().max(LONGEST_NAME),
  features: z.strictObject({ global: names, unit: names, action: names }),
  widths: z.strictObject({ unit: width, context: width, policy: width, survival: width }),
  layers: z.strictObject(mapLayers(() => z.strictObject({ weights: floats, bias: floats }))),
});

/** Reads and checks a model file. `source` names it in errors. */
export function parseModel(text: string, source: string): Model {
  const refuse = (reason: string): InputError => new InputError(`Model ${source} ${reason}.`);
  let data: unknown;
  try {
    data = JSON.parse(text.trim());
  } catch {
    throw refuse("is damaged or is not a model: it is not whole JSON in UTF-8");
  }
  const header = headerSchema.safeParse(data);
  if (!header.success) throw refuse(`is not a model: it needs "format": "${FORMAT}" and a whole "version"`);
  if (header.data.version > VERSION) {
    throw refuse(`has version ${header.data.version}, and this Sandtable reads up to ${VERSION}. Upgrade Sandtable`);
  }
  const parsed = modelSchema.safeParse(data, {
    error: ({ input }) => (input === undefined ? "it is missing" : undefined),
  });
  if (!parsed.success) {
    const [{ path, message }] = parsed.error.issues;
    throw refuse(`is damaged at ${path.join(".") || "its top level"}: ${message}`);
  }
  const { game, features, widths, layers } = parsed.data;
  const shapes = layerShapes(features, widths);
  for (const name of LAYER_NAMES) {
    const { inputs, outputs, biased } = shapes[name];
    const sizes = { weights: inputs * outputs, bias: biased ? outputs : 0 };
    for (const part of ["weights", "bias"] as const) {
      const { length } = layers[name][part];
      if (length !== sizes[part]) {
        throw refuse(`is damaged at layers.${name}.${part}: it holds ${length} numbers, not ${sizes[part]}`);
      }
    }
  }
  return { game, features, widths, layers };
}

/** The text of a model file, with a line for each layer. */
export function makeModel({ game, features, widths, layers }: Model): string {
  const rounded = (values: Float32Array): number[] => Array.from(values, (v) => Number(v.toPrecision(WEIGHT_DIGITS)));
  const entry = (key: string, value: unknown): string => `"${key}": ${JSON.stringify(value)}`;
  const header = Object.entries({ format: FORMAT, version: VERSION, game, features, widths });
  const lines = LAYER_NAMES.map((name) =>
    entry(name, { weights: rounded(layers[name].weights), bias: rounded(layers[name].bias) }),
  );
  const head = header.map(([key, value]) => `  ${entry(key, value)},\n`).join("");
  return `{\n${head}  "layers": {\n    ${lines.join(",\n    ")}\n  }\n}\n`;
}

/**
 * The same net, reading `game`'s features in the game's order. A feature that the model never saw gets no weight.
 * Throws if the model is for another game or needs a feature that this one lacks.
 */
export function fitModelToGame(model: Model, game: Game, source: string): Model {
  if (model.game !== game.id) throw new InputError(`Model ${source} plays "${model.game}", not "${game.id}".`);
  const features = featureNames(game);
  for (const kind of FEATURE_KINDS) {
    const missing = model.features[kind].find((name) => !features[kind].includes(name));
    if (missing === undefined) continue;
    const nearest = features[kind].length > 0 ? ` (the nearest is "${closest(missing, features[kind])}")` : "";
    throw new InputError(
      `Model ${source} needs the ${kind} feature "${missing}", which this engine lacks${nearest}. Train a new model.`,
    );
  }
  const shapes = layerShapes(features, model.widths);
  const layers = mapLayers((name): LayerWeights => {
    const { inputs, outputs, reads } = shapes[name];
    const old = model.layers[name];
    if (reads === undefined) return old;
    const weights = new Float32Array(inputs * outputs);
    model.features[reads].forEach((feature, row) => {
      weights.set(old.weights.subarray(row * outputs, (row + 1) * outputs), features[reads].indexOf(feature) * outputs);
    });
    weights.set(old.weights.subarray(model.features[reads].length * outputs), features[reads].length * outputs);
    return { weights, bias: old.bias };
  });
  return { ...model, features, layers };
}
