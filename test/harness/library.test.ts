import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { batchSize } from "../../src/harness/pool.js";
import {
  createAgent,
  createGame,
  Dice,
  GAME_OVER,
  InputError,
  loadScenario,
  newState,
  Rng,
  runMatch,
} from "../../src/index.js";
import { scratchFolder } from "./support.js";

const content = loadScenario({ scenario: "starter" });

test("a program can step a game to its end", async () => {
  const game = createGame(content, 0);
  const agent = await createAgent("scripted", game);
  const [state, view, dice, rng] = [newState(game), newState(game), new Dice(1), new Rng(2)];
  game.start(state, 1, dice);
  for (let player = game.toMove(state); player !== GAME_OVER; player = game.toMove(state)) {
    game.determinize(state, player, rng, view);
    game.apply(state, agent.choose(view, player, rng), dice);
  }
  expect(game.outcome(state).pointsLost).toBeGreaterThan(0);
});

test("the example agent plays legally, and beats random play", async () => {
  const agents = ["./examples/lookahead.js:tries=1", "random"];
  const result = await runMatch({ content, agents, format: "arena", games: 20, seed: "example", workers: 1 });
  expect(result).toMatchObject({ run: null, games: 20, errors: 0 });
  expect(result.score.low).toBeGreaterThan(0.5);
});

test("games arrive in order, and the digest depends on the seed but not on the workers", async () => {
  const match = { content, agents: ["scripted", "random"], games: 60, seed: "007" };
  const order: number[] = [];
  const one = await runMatch({ ...match, workers: 1 });
  const three = await runMatch({ ...match, workers: 3, onGame: ({ game }) => order.push(game) });
  const reseeded = await runMatch({ ...match, workers: 1, seed: "7" });
  expect(order).toEqual(Array.from({ length: 60 }, (_, game) => game));
  expect(one.errors).toBe(0);
  expect(three).toEqual({ ...one, workers: 3, seconds: three.seconds });
  expect(reseeded.digest).not.toBe(one.digest);
});

test.each([{ games: 0 }, { games: 1.5 }, { workers: 0 }, { agents: ["scripted"] }])(
  "%j is refused before anything is written",
  async (change) => {
    const db = join(scratchFolder(), "games.db");
    const match = runMatch({ content, agents: ["scripted", "random"], games: 2, db, ...change });
    await expect(match).rejects.toThrow(InputError);
    expect(existsSync(db)).toBe(false);
  },
);

test("a batch is one game for slow agents, many for quick ones, and few near the end", () => {
  expect(batchSize(20, 100_000, 1000, 2)).toBe(1);
  expect(batchSize(2000, 16_000, 100_000, 2)).toBe(250);
  expect(batchSize(2000, 4000, 8, 2)).toBe(2);
});
