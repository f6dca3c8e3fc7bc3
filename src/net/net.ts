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
import { FLOAT_BYTES, Kernel, padded, type Span } from "./kernel.js";
import { fitModelToGame, type LayerWeights, type Model } from "./model.js";

/** One dense layer in the kernel's memory, with room for its output. */
class Layer {
  /** Floats from one row of `output` to the next. */
  readonly stride: number;
  readonly output: Span;
  private readonly weights: Span;
  private readonly bias: Span;
  private readonly list: Span;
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
    this.list = kernel.allocate(2 * inputs);
    this.bias = kernel.allocate(this.stride);
    this.bias.floats.set(bias);
    this.weights = kernel.allocate(inputs * this.stride);
    for (let i = 0; i < inputs; i++)
      this.weights.floats.set(weights.subarray(i * outputs, (i + 1) * outputs), i * this.stride);
  }

  run(input: Span, rows: number, bias: Span = this.bias): Span {
    return this.runRows(input, 0, rows, bias);
  }

  runRow(input: Span, row: number): Span {
    return this.runRows(input, row, 1, this.bias);
  }

  private runRows(input: Span, first: number, rows: number, bias: Span): Span {
    const { kernel, weights, output, shape, stride, floor, list } = this;
    const from = input.at + first * shape.inputs * FLOAT_BYTES;
    const to = output.at + first * stride * FLOAT_BYTES;
    kernel.routines.dense(from, weights.at, bias.at, to, rows, shape.inputs, stride, floor, list.at);
    return output;
  }
}

function sigmoid(x: number): number {
  return 1 / (1 + Math.exp(-x));
}

/** A model playing one game through the SIMD kernel. `observe` a position, then ask about it. Nothing is allocated. */
export class Net {
  private readonly kernel: Kernel;
  private readonly layers: Record<LayerName, Layer>;
  private readonly present: Uint8Array;
  private readonly unitInput: Span;
  /** The features that each unit's encoding was last worked out from. */
  private readonly encoded: Span;
  /** The global features, then the pool of the observer's units, then the enemy's. */
  private readonly contextInput: Span;
  private readonly globals: Float32Array;
  /** For each candidate: its features, then its subject's encoding, then its object's. */
  private readonly policyInput: Span;
  private readonly actionRows: Span;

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
      (inputs + 1 + maxRows) * padded(outputs) + 2 * (maxRows + 1) * padded(inputs);
    const kernel = new Kernel(LAYER_NAMES.reduce((sum, name) => sum + room(shapes[name]), 0));
    this.kernel = kernel;
    this.layers = mapLayers((name) => new Layer(kernel, shapes[name], layers[name], maxRows));
    this.present = new Uint8Array(game.units.length);
    this.unitInput = kernel.allocate(game.units.length * shapes.unit1.inputs);
    this.encoded = kernel.allocate(this.unitInput.floats.length);
    this.encoded.floats.fill(Number.NaN);
    this.contextInput = kernel.allocate(shapes.context1.inputs);
    this.globals = this.contextInput.floats.subarray(0, features.global.length);
    this.policyInput = kernel.allocate(MAX_CANDIDATES * shapes.policy1.inputs);
    this.actionRows = kernel.allocate(MAX_CANDIDATES * features.action.length);
  }

  observe(state: State, player: Player): void {
    const { game, layers, contextInput, globals, present } = this;
    contextInput.floats.fill(0);
    game.features.observe(state, player, globals, this.unitInput.floats, present);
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
    return sigmoid(this.layers.outcome.output.floats[0]);
  }

  /** The observer's expected final lead in points, as a share of an army's cost. */
  margin(): number {
    return this.layers.outcome.output.floats[1];
  }

  /** Fills `out` with the share of each unit's starting models that is expected to last the game. */
  survival(out: Float32Array): void {
    const { context2, unit2, survivalContext, survival1, survival2 } = this.layers;
    const count = this.present.length;
    const bias = survivalContext.run(context2.output, 1);
    const logits = survival2.run(survival1.run(unit2.output, count, bias), count).floats;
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
    const rowSize = this.policyInput.floats.length / MAX_CANDIDATES;
    const width = features.actionNames.length;
    features.describe(state, candidates, this.actionRows.floats);
    this.policyInput.floats.fill(0, 0, count * rowSize);
    for (let i = 0; i < count; i++) {
      const action = candidates.at(i);
      const subjectAt = i * rowSize + width;
      this.kernel.routines.update(
        this.actionRows.at + i * width * FLOAT_BYTES,
        this.policyInput.at + i * rowSize * FLOAT_BYTES,
        width,
      );
      this.addEncoding(features.subject(state, action), 1, this.policyInput, subjectAt);
      this.addEncoding(features.object(state, action), 1, this.policyInput, subjectAt + unit2.stride);
    }
    const bias = policyContext.run(context2.output, 1);
    const gains = policy3.run(policy2.run(policy1.run(this.policyInput, count, bias), count), count).floats;
    for (let i = 0; i < count; i++) out[i] = GAIN_UNIT * gains[i * policy3.stride];
  }

  /** From one decision to the next most units look the same, and keep their encoding. */
  private noteChange(unit: number): boolean {
    const { unitInput, encoded } = this;
    const width = this.game.features.unitNames.length;
    const at = unit * width * FLOAT_BYTES;
    return this.kernel.routines.update(unitInput.at + at, encoded.at + at, width) !== 0;
  }

  private addEncoding(unit: number, weight: number, target: Span, at: number): void {
    if (unit < 0 || this.present[unit] === 0) return;
    const { output, stride } = this.layers.unit2;
    const from = output.at + unit * stride * FLOAT_BYTES;
    this.kernel.routines.accumulate(from, target.at + at * FLOAT_BYTES, stride, weight);
  }
}
