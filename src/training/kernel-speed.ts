/** The kernel against TensorFlow.js, on the same net and the same positions. Neither is charged for working out features. */
import * as tf from "@tensorflow/tfjs";
import { ActionList, MAX_CANDIDATES } from "../core/action.js";
import type { Features, Game } from "../core/game.js";
import { perSecond, scriptedDecisions } from "../harness/benchmarks.js";
import { fitModelToGame, type Model } from "../net/model.js";
import { Net } from "../net/net.js";
import { type Backend, useBackend } from "./backend.js";
import { makeBatch, viewOf } from "./batch.js";
import { predict, tensorsOf } from "./graph.js";
import { type Position, readPosition } from "./samples.js";
import { packSamples } from "./shard.js";

/** Only every so many decisions are taken, so that few units keep their encoding from the one before. */
const STRIDE = 9;

export interface KernelSpeed {
  readonly kernelPerSecond: number;
  /** The faster of those that load. */
  readonly tensorFlowBackend: Backend;
  readonly tensorFlowPerSecond: number;
  readonly kernelSpeedUp: number;
}

/** The game with features that are read from positions. A state is the number of one, and an action that of a candidate. */
function recording(game: Game, positions: readonly Position[]): Game {
  const unitOf = ({ units }: Position, index: number): number => units[index]?.unit ?? -1;
  const features: Features = {
    ...game.features,
    observe([at], _player, globals, rows, present): void {
      globals.set(positions[at].globals);
      present.fill(0);
      for (const { unit, features: row } of positions[at].units) {
        rows.set(row, unit * row.length);
        present[unit] = 1;
      }
    },
    describe(state, _candidates, rows): void {
      const { candidates } = positions[state[0]];
      for (let i = 0; i < candidates.length; i++) rows.set(candidates[i].features, i * candidates[i].features.length);
    },
    subject: (state, action) => unitOf(positions[state[0]], positions[state[0]].candidates[action[0]].subject),
    object: (state, action) => unitOf(positions[state[0]], positions[state[0]].candidates[action[0]].object),
  };
  return Object.create(game, { features: { value: features } });
}

function kernelPerSecond(game: Game, model: Model, positions: readonly Position[]): number {
  const net = new Net(recording(game, positions), model, game.id);
  const gains = new Float32Array(MAX_CANDIDATES);
  const survival = new Float32Array(game.units.length);
  const questions = positions.map(({ player, candidates }, index) => {
    const list = new ActionList();
    for (const [at, { action }] of candidates.entries()) list.add(Int32Array.from(action).fill(at));
    return { state: Int32Array.of(index), player, list };
  });
  return perSecond(() => {
    for (const { state, player, list } of questions) {
      net.observe(state, player);
      net.policy(state, list, gains);
      net.survival(survival);
    }
    return questions.length;
  });
}

function tensorFlowPerSecond(model: Model, positions: readonly Position[]): number {
  return tf.tidy(() => {
    const tensors = tensorsOf(model);
    const batches = positions.map((position) => {
      const candidates = position.candidates.map((candidate) => ({ ...candidate, value: 0, sims: 1 }));
      const sample = { ...position, candidates, result: 0, margin: 0, value: 0, survival: position.units.map(() => 0) };
      return makeBatch([{ shard: packSamples([sample], false), position: 0 }], [viewOf(model.features, [])], 0);
    });
    return perSecond(() => {
      for (const batch of batches) {
        tf.tidy(() => {
          for (const output of Object.values(predict(model, tensors, batch))) output.dataSync();
        });
      }
      return batches.length;
    });
  });
}

export async function compareKernel(game: Game, shipped: Model): Promise<KernelSpeed> {
  const model = fitModelToGame(shipped, game, game.id);
  const positions = scriptedDecisions(game)
    .filter(({ index }) => index % STRIDE === 0)
    .map((decision) => readPosition(decision));
  const paces = new Map<Backend, number>();
  for (const wanted of ["auto", "wasm"] as const) {
    const backend = await useBackend(wanted, () => undefined);
    if (!paces.has(backend)) paces.set(backend, tensorFlowPerSecond(model, positions));
  }
  const [[tensorFlowBackend, pace]] = [...paces].sort(([, a], [, b]) => b - a);
  const kernel = kernelPerSecond(game, model, positions);
  return { kernelPerSecond: kernel, tensorFlowBackend, tensorFlowPerSecond: pace, kernelSpeedUp: kernel / pace };
}
