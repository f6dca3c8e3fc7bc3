import * as tf from "@tensorflow/tfjs";
import { expect, test } from "vitest";
import { loadScenario } from "../../src/content/index.js";
import { nodeFiles } from "../../src/content/node-files.js";
import { ActionList, MAX_CANDIDATES } from "../../src/core/action.js";
import { Dice } from "../../src/core/dice.js";
import { GAME_OVER, type Game, newState } from "../../src/core/game.js";
import { Rng } from "../../src/core/rng.js";
import { createGame } from "../../src/games/index.js";
import { GAIN_UNIT } from "../../src/net/architecture.js";
import { Net } from "../../src/net/net.js";
import { useBackend } from "../../src/training/backend.js";
import { makeBatch, viewOf } from "../../src/training/batch.js";
import { predict, tensorsOf } from "../../src/training/graph.js";
import { readPosition, type Sample } from "../../src/training/samples.js";
import { packSamples } from "../../src/training/shard.js";
import { untrainedModel } from "../../src/training/untrained.js";
import { createToyGame } from "../support/toy-game.js";

const GAMES: [string, () => Game][] = [
  ["the toy game", createToyGame],
  ["the default scenario", () => createGame(loadScenario({}, nodeFiles), 0)],
];

test.each(GAMES)("the kernel and TensorFlow.js agree on every output, through random play of %s", async (_, make) => {
  await useBackend("wasm", () => undefined);
  const [game, rng, dice] = [make(), new Rng(1), new Dice(1)];
  const model = untrainedModel(game, rng);
  // Biases start at zero, which would hide one that is added in the wrong place.
  for (const { bias } of Object.values(model.layers)) bias.set(bias.map(() => rng.fraction() - 0.5));
  const net = new Net(game, model, "test");
  const [state, list] = [newState(game), new ActionList()];
  const [gains, survival] = [new Float32Array(MAX_CANDIDATES), new Float32Array(game.units.length)];
  const samples: Sample[] = [];
  const kernel = { result: [] as number[], margin: [] as number[], gain: [] as number[], survival: [] as number[] };
  while (samples.length < 200) {
    game.start(state, samples.length, dice);
    for (let player = game.toMove(state); player !== GAME_OVER; player = game.toMove(state)) {
      game.candidates(state, list);
      const action = list.at(rng.below(list.length));
      const position = readPosition({ game, index: 0, player, state, action });
      const candidates = position.candidates.map((candidate) => ({ ...candidate, value: 0, sims: 1 }));
      samples.push({ ...position, candidates, result: 0, margin: 0, value: 0, survival: position.units.map(() => 0) });
      net.observe(state, player);
      net.policy(state, list, gains);
      net.survival(survival);
      kernel.result.push(net.result());
      kernel.margin.push(net.margin());
      kernel.gain.push(...gains.subarray(0, list.length).map((gain) => gain / GAIN_UNIT));
      kernel.survival.push(...position.units.map(({ unit }) => survival[unit]));
      game.apply(state, action, dice);
    }
  }

  const shard = packSamples(samples, false);
  const picks = samples.map((_sample, position) => ({ shard, position }));
  const raw = predict(model, tensorsOf(model), makeBatch(picks, [viewOf(model.features, [])], 0));
  const predicted = { ...raw, result: tf.sigmoid(raw.result), survival: tf.sigmoid(raw.survival) };
  for (const [name, values] of Object.entries(kernel)) {
    const expected = predicted[name as keyof typeof kernel].dataSync();
    expect(values, name).toHaveLength(expected.length);
    // Training rounds its features to 16 bits.
    expect(Math.max(...values.map((value, i) => Math.abs(value - expected[i]))), name).toBeLessThan(2e-3);
    expect(Math.max(...values) - Math.min(...values), name).toBeGreaterThan(0.02);
  }
});
