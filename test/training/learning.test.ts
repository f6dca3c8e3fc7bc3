import * as tf from "@tensorflow/tfjs";
import { beforeEach, describe, expect, test } from "vitest";
import { Rng } from "../../src/core/rng.js";
import { makeModel } from "../../src/net/model.js";
import { useBackend } from "../../src/training/backend.js";
import { Gate } from "../../src/training/gate.js";
import { freshState, Learner } from "../../src/training/learner.js";
import { readGame } from "../../src/training/samples.js";
import { readShard } from "../../src/training/shard.js";
import { untrainedModel } from "../../src/training/untrained.js";
import { ReplayWindow } from "../../src/training/window.js";
import { meanScore, memoryLoaders, playToyGames, TOY_SEATINGS } from "../agents/play.js";

const [toy] = TOY_SEATINGS;
const untrained = untrainedModel(toy, new Rng(1));
const sourceOf = (run: number) => ({ run, digest: "", games: 0, isImitated: false });

async function shardOf(agent: string, games: number, isImitated: boolean, seed = "test") {
  return readShard(TOY_SEATINGS, await playToyGames([agent, agent], games, seed), isImitated, new Rng(1));
}

async function windowOf(agent: string, games: number, isImitated: boolean) {
  const window = new ReplayWindow();
  window.add(sourceOf(1), await shardOf(agent, games, isImitated));
  return window;
}

function playNet({ model }: Learner, games: number) {
  return playToyGames(["neural:sims=0", "scripted"], games, "new", memoryLoaders({ toy: makeModel(model) }));
}

describe.each(["native", "wasm"] as const)("on the %s backend", (backend) => {
  beforeEach(async ({ skip }) => {
    await useBackend(backend, () => undefined).catch((error: Error) => {
      if (backend === "wasm" || process.env.SANDTABLE_REQUIRE_TOOLS === "1") throw error;
      console.warn(`Skipped: ${error.message}`);
      skip(error.message);
    });
  });

  // The loss has both methods' terms whichever is used, so each backend need try only one.
  const method = backend === "wasm" ? "gumbel" : "surveys";

  test(`by ${method}, a net learns to beat the script, and what a position is worth`, async () => {
    const teacher = `mcts:explore=1,method=${method}`;
    const learner = new Learner(untrained, [], freshState(untrained));
    const unseen = [await shardOf(teacher, 60, false, "unseen")];
    const before = learner.measure(unseen).losses;
    const tensors = tf.memory().numTensors;
    await learner.fit(await windowOf(teacher, 300, false), 100, new Rng(2));
    expect(tf.getBackend()).toBe(backend === "native" ? "tensorflow" : "wasm");
    expect(tf.memory().numTensors).toBe(tensors);
    const { losses } = learner.measure(unseen);
    for (const head of ["policy", "result", "margin", "survival"] as const)
      expect(losses[head], head).toBeLessThan(before[head]);
    expect(meanScore(await playNet(learner, 100))).toBeGreaterThan(0.7);
  });

  test("a learner that is rebuilt from its state goes on as it would have", async () => {
    const window = await windowOf("scripted", 20, true);
    const learner = new Learner(untrained, [], freshState(untrained));
    await learner.fit(window, 3, new Rng(1));
    const rebuilt = new Learner(untrained, [], learner.state);
    for (const each of [learner, rebuilt]) await each.fit(window, 3, new Rng(2));
    expect(rebuilt.state).toEqual(learner.state);
    expect(learner.state.weights).not.toEqual(freshState(untrained).weights);
  });
});

test("each position has the ending of the player who moved, and what the search made of the candidates", async () => {
  const games = await playToyGames(["mcts:sims=40", "scripted"], 12);
  const won = games.filter(({ winner }) => winner === "a").flatMap((game) => readGame(TOY_SEATINGS, game, () => true));
  const searched = won.filter(({ candidates }) => candidates.some(({ sims }) => sims > 0));
  expect(searched.length).toBeGreaterThan(20);
  expect(searched.every(({ result, margin }) => result === 1 && margin > 0)).toBe(true);
  expect(won.filter((sample) => !searched.includes(sample)).every(({ result }) => result === 0)).toBe(true);
});

test("a game that does not replay is refused", async () => {
  const [game] = await playToyGames(["scripted", "scripted"], 1);
  expect(() => readGame(TOY_SEATINGS, { ...game, log: game.log.slice(0, 3) }, () => true)).toThrow("does not replay");
});

test("the window drops its oldest runs, and draws every position about as often", async () => {
  const [small, large] = [await shardOf("scripted", 4, true), await shardOf("scripted", 12, true)];
  const window = new ReplayWindow(small.positions + large.positions);
  for (const [run, shard] of [large, small, large].entries()) window.add(sourceOf(run), shard);
  expect(window.sources.map(({ run }) => run)).toEqual([1, 2]);
  const rng = new Rng(1);
  const draws = Array.from({ length: 4000 }, () => window.pick(rng));
  expect(draws.filter(({ shard }) => shard === small).length / 4000).toBeCloseTo(small.positions / window.positions, 1);
});

test.each([
  [0.44, 0, 0.05],
  [0.51, 0.9, 1],
  [0.6, 0.99, 1],
])("the gate lets in a net that scores %f between %f and %f of the time", (strength, least, most) => {
  const rng = new Rng(1);
  const gates = Array.from({ length: 400 }, () => {
    const gate = new Gate();
    while (!gate.isDecided) gate.add((+(rng.fraction() < strength) + +(rng.fraction() < strength)) / 2);
    return gate;
  });
  const share = gates.filter(({ isOpen }) => isOpen).length / gates.length;
  expect(share).toBeGreaterThanOrEqual(least);
  expect(share).toBeLessThanOrEqual(most);
});
