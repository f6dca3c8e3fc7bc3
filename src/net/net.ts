import { type ActionList, MAX_CANDIDATES } from "../core/action.js";
import type { Game, Player, State } from "../core/game.js";
import {
  GAIN_UNIT,
  LAYER_NAMES,
  type LayerName,
  type LayerShape,
  layerShapes,
  mapLayers,
  POOL_SHARE,
} from "./architecture.js";
import { Kernel, padded } from "./kernel.js";
import { fitModelToGame, type LayerWeights, type Model } from "./model.js";

/** One dense layer in the kernel's memory, with room for its output. */
class Layer {
  /** Floats from one row of `output` to the next. */
  readonly stride: number;
  readonly output: Float32Array;
  private readonly weights: Float32Array;
  private readonly bias: Float32Array;
  private readonly floor: number;

  constructor(
    private readonly kernel: Kernel,
    private readonly shape: LayerShape,
    { weights, bias }: LayerWeights,
    maxRows: number,
  ) {
    const { inputs, outputs } = shape;
    this.stride = padded(outputs);
    this.floor = shape.relu ? 0 : Number.NEGATIVE_INFINITY;
    this.output = kernel.allocate(maxRows * this.stride);
    this.bias = kernel.allocate(this.stride);
    this.bias.set(bias);
    this.weights = kernel.allocate(inputs * this.stride);
    for (let i = 0; i < inputs; i++)
      this.weights.set(weights.subarray(i * outputs, (i + 1) * outputs), i * this.stride);
  }

  run(input: Float32Array, rows: number, bias: Float32Array = this.bias): Float32Array {
    return this.runRows(input, 0, rows, bias);
  }

  runRow(input: Float32Array, row: number): Float32Array {
    return this.runRows(input, row, 1, this.bias);
  }

  private runRows(input: Float32Array, first: number, rows: number, bias: Float32Array): Float32Array {
    const { kernel, weights, output, shape, stride, floor } = this;
    const from = input.byteOffset + first * shape.inputs * Float32Array.BYTES_PER_ELEMENT;
    const to = output.byteOffset + first * stride * Float32Array.BYTES_PER_ELEMENT;
    kernel.dense(from, weights.byteOffset, bias.byteOffset, to, rows, shape.inputs, stride, floor);
    return output;
  }
}

function sigmoid(x: number): number {
  return 1 / (1 + Math.exp(-x));
}

/** A model playing one game through the SIMD kernel. `observe` a position, then ask about it. Nothing is allocated. */
export class Net {
  private readonly layers: Record<LayerName, Layer>;
  private readonly present: Uint8Array;
  private readonly unitInput: Float32Array;
  /** The features that each unit's encoding was last worked out from. */
  private readonly encoded: Float32Array;
  /** The global features, then the pool of the observer's units, then the enemy's. */
  private readonly contextInput: Float32Array;
  private readonly globals: Float32Array;
  /** For each candidate: its features, then its subject's encoding, then its object's. */
  private readonly policyInput: Float32Array;
  private readonly actionRows: Float32Array;

  /** Throws an InputError, naming `source`, if the model cannot play this game. */
  constructor(
    private readonly game: Game,
    model: Model,
    source: string,
  ) {
    const { features, widths, layers } = fitModelToGame(model, game, source);
    const shapes = layerShapes(features, widths);
    const maxRows = Math.max(game.units.length, MAX_CANDIDATES);
    const room = ({ inputs, outputs }: LayerShape): number =>
      (inputs + 1 + maxRows) * padded(outputs) + maxRows * padded(inputs);
    const kernel = new Kernel(LAYER_NAMES.reduce((sum, name) => sum + room(shapes[name]), 0));
    this.layers = mapLayers((name) => new Layer(kernel, shapes[name], layers[name], maxRows));
    this.present = new Uint8Array(game.units.length);
    this.unitInput = kernel.allocate(game.units.length * shapes.unit1.inputs);
    this.encoded = new Float32Array(this.unitInput.length).fill(Number.NaN);
    this.contextInput = kernel.allocate(shapes.context1.inputs);
    this.globals = this.contextInput.subarray(0, features.global.length);
    this.policyInput = kernel.allocate(MAX_CANDIDATES * shapes.policy1.inputs);
    this.actionRows = new Float32Array(MAX_CANDIDATES * features.action.length);
  }

  observe(state: State, player: Player): void {
    const { game, layers, contextInput, globals, present } = this;
    contextInput.fill(0);
    game.features.observe(state, player, globals, this.unitInput, present);
    for (let unit = 0; unit < present.length; unit++) {
      if (present[unit] === 0) continue;
      if (this.noteChange(unit)) layers.unit2.runRow(layers.unit1.runRow(this.unitInput, unit), unit);
      const pool = globals.length + (game.units[unit].player === player ? 0 : layers.unit2.stride);
      this.addEncoding(unit, POOL_SHARE, contextInput, pool);
    }
    layers.outcome.run(layers.context2.run(layers.context1.run(contextInput, 1), 1), 1);
  }

  /** The observer's expected result, from 0 to 1. */
  result(): number {
    return sigmoid(this.layers.outcome.output[0]);
  }

  /** The observer's expected final lead in points, as a share of an army's cost. */
  margin(): number {
    return this.layers.outcome.output[1];
  }

  /** Fills `out` with the share of each unit's starting models that is expected to last the game. */
  survival(out: Float32Array): void {
    const { context2, unit2, survivalContext, survival1, survival2 } = this.layers;
    const count = this.present.length;
    const bias = survivalContext.run(context2.output, 1);
    const logits = survival2.run(survival1.run(unit2.output, count, bias), count);
    for (let unit = 0; unit < count; unit++) out[unit] = this.present[unit] * sigmoid(logits[unit * survival2.stride]);
  }

  /**
   * Fills `out` with each candidate's effect on the expected result, give or take an amount that is the same for all.
   * `state` is the one that the player to move has just observed.
   */
  policy(state: State, candidates: ActionList, out: Float32Array): void {
    const { features } = this.game;
    const { context2, unit2, policyContext, policy1, policy2, policy3 } = this.layers;
    const count = candidates.length;
    const rowSize = this.policyInput.length / MAX_CANDIDATES;
    const width = features.actionNames.length;
    features.describe(state, candidates, this.actionRows);
    this.policyInput.fill(0, 0, count * rowSize);
    for (let i = 0; i < count; i++) {
      const action = candidates.at(i);
      const subjectAt = i * rowSize + width;
      for (let at = 0; at < width; at++) this.policyInput[i * rowSize + at] = this.actionRows[i * width + at];
      this.addEncoding(features.subject(state, action), 1, this.policyInput, subjectAt);
      this.addEncoding(features.object(state, action), 1, this.policyInput, subjectAt + unit2.stride);
    }
    const bias = policyContext.run(context2.output, 1);
    const gains = policy3.run(policy2.run(policy1.run(this.policyInput, count, bias), count), count);
    for (let i = 0; i < count; i++) out[i] = GAIN_UNIT * gains[i * policy3.stride];
  }

  /** From one decision to the next most units look the same, and keep their encoding. */
  private noteChange(unit: number): boolean {
    const { unitInput, encoded } = this;
    const width = encoded.length / this.present.length;
    let at = unit * width;
    const end = at + width;
    while (at < end && encoded[at] === unitInput[at]) at++;
    const isChanged = at < end;
    for (; at < end; at++) encoded[at] = unitInput[at];
    return isChanged;
  }

  private addEncoding(unit: number, weight: number, target: Float32Array, at: number): void {
    if (unit < 0 || this.present[unit] === 0) return;
    const { output, stride } = this.layers.unit2;
    for (let i = 0; i < stride; i++) target[at + i] += weight * output[unit * stride + i];
  }
}
