import type { Game } from "../core/game.js";
import type { Rng } from "../core/rng.js";
import { featureNames, layerShapes, mapLayers, type Widths } from "../net/architecture.js";
import type { Model } from "../net/model.js";

const WIDTHS: Widths = { unit: 32, context: 64, policy: 64, survival: 16 };
/** The linear layers start small, so that the net starts with no opinions. */
const LINEAR_SCALE = 0.3;

/** A net that knows nothing yet, with weights scaled so that a signal keeps its size from layer to layer. */
export function untrainedModel(game: Game, rng: Rng, widths = WIDTHS): Model {
  const features = featureNames(game);
  const shapes = layerShapes(features, widths);
  const layers = mapLayers((name) => {
    const { inputs, outputs, relu, biased } = shapes[name];
    const limit = Math.sqrt((relu ? 6 : LINEAR_SCALE) / inputs);
    return {
      weights: Float32Array.from({ length: inputs * outputs }, () => limit * (2 * rng.fraction() - 1)),
      bias: new Float32Array(biased ? outputs : 0),
    };
  });
  return { game: game.id, features, widths, layers };
}
