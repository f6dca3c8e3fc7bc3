import { afterEach, describe, expect, test, vi } from "vitest";
import { scriptsGuide } from "../../agents/mcts.js";
import { randomAgent } from "../../agents/random.js";
import { Contest } from "../../agents/search/contest.js";
import { gumbelSearch } from "../../agents/search/gumbel.js";
import { printOf, Recall } from "../../agents/search/recall.js";
import { type Budget, NO_LIMITS, Search } from "../../agents/search/search.js";
import { Simulator } from "../../agents/search/simulator.js";
import { Tree } from "../../agents/search/tree.js";
import { loadScenario } from "../../src/content/index.js";
import { nodeFiles } from "../../src/content/node-files.js";
import { type Action, ActionList, newAction } from "../../src/core/action.js";
import { Dice } from "../../src/core/dice.js";
import { GAME_OVER, type Game, newState, type State } from "../../src/core/game.js";
import { Rng } from "../../src/core/rng.js";
import { createGame } from "../../src/games/index.js";
import { createToyGame, TOY_ACTION } from "../support/toy-game.js";
import { meanScore, playToyGames } from "./play.js";

const mctsAgent = (game: Game, budget: Partial<Budget>) =>
  new Search(game, scriptsGuide(game), { ...NO_LIMITS, ...budget });

function opening(game: Game): State {
  const state = newState(game);
  game.start(state, 0, new Dice(1));
  return state;
}

afterEach(() => vi.restoreAllMocks());

test("random picks each candidate about as often", () => {
  const game = createToyGame();
  const [agent, state, rng] = [randomAgent(game), opening(game), new Rng(1)];
  const counts = new Map<string, number>();
  for (let i = 0; i < 5000; i++) {
    const key = agent.choose(state, game.turnOwner(state), rng).join();
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  expect(counts.size).toBe(5);
  for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(120);
});

test("search beats the script that it starts from", async () => {
  expect(meanScore(await playToyGames(["mcts:sims=40", "scripted"], 100))).toBeGreaterThan(0.75);
});

test("with no simulations it plays the script", async () => {
  expect(await playToyGames(["mcts:sims=0", "random"], 10)).toEqual(await playToyGames(["scripted", "random"], 10));
});

test("a choice depends on the position and the agent's stream, not on earlier searches", () => {
  const game = createToyGame();
  const state = opening(game);
  const budget = { sims: 12 };
  const veteran = mctsAgent(game, budget);
  const seeds = Array.from({ length: 40 }, (_, seed) => seed);
  const player = game.turnOwner(state);
  const fresh = seeds.map((seed) => mctsAgent(game, budget).choose(state, player, new Rng(seed)).join());
  expect(seeds.map((seed) => veteran.choose(state, player, new Rng(seed)).join())).toEqual(fresh);
  expect(new Set(fresh).size).toBeGreaterThan(1);
});

test("it rolls its own dice, so it turns down a gamble that a peek would sometimes win", () => {
  const game = createToyGame();
  const [agent, state] = [mctsAgent(game, { sims: 100 }), opening(game)];
  const kinds = Array.from({ length: 60 }, (_, seed) => agent.choose(state, game.turnOwner(state), new Rng(seed))[0]);
  expect(kinds.filter((kind) => kind === TOY_ACTION.gamble).length).toBeLessThan(3);
});

test.each([1, 7, 50, 3000])("sims=%i is a limit, and is nearly all used", (sims) => {
  const game = createToyGame();
  const state = opening(game);
  const simulations = vi.spyOn(game, "determinize");
  mctsAgent(game, { sims }).choose(state, game.turnOwner(state), new Rng(1));
  expect(simulations.mock.calls.length).toBeLessThanOrEqual(sims);
  expect(simulations.mock.calls.length).toBeGreaterThanOrEqual(sims - 1);
});

test("a forced move is not searched", () => {
  const game = createToyGame();
  const state = opening(game);
  const only = newAction();
  game.script(state, only);
  vi.spyOn(game, "candidates").mockImplementation((_state, out) => {
    out.clear();
    out.add(only);
  });
  const applied = vi.spyOn(game, "apply");
  expect(mctsAgent(game, { sims: 50 }).choose(state, 0, new Rng(1))).toEqual(only);
  expect(applied).not.toHaveBeenCalled();
});

test("turnMs covers a turn and the reactions in the next, on a clock where a simulation takes 1 ms", () => {
  const game = createToyGame();
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => now);
  vi.spyOn(game, "determinize").mockImplementation((state, _player, _rng, out) => {
    now++;
    out.set(state);
  });
  const agent = mctsAgent(game, { turnMs: 200 });
  for (let battle = 0; battle < 3; battle++) {
    const [state, dice, action] = [opening(game), new Dice(battle), newAction()];
    const searcher = game.turnOwner(state);
    const spent = [0, 0];
    agent.reset?.();
    for (let player = game.toMove(state); player !== GAME_OVER; player = game.toMove(state)) {
      const before = now;
      if (player === searcher) action.set(agent.choose(state.slice(), player, new Rng(battle)));
      else game.script(state, action);
      spent[Math.floor((game.turn(state) - 1) / 2)] += now - before;
      game.apply(state, action, dice);
    }
    expect(Math.max(...spent)).toBeLessThanOrEqual(200);
    // What is kept back for reactions is not spent unless one is needed.
    expect(spent[0]).toBeGreaterThan(170);
  }
});

test("turnSims is a limit on a turn, and more of it goes to a close decision than to a plain one", () => {
  const game = createToyGame();
  const state = opening(game);
  const simsWith = (gain: number): number => {
    const prefer = (_state: State, _player: number, _list: ActionList, gains: Float32Array) =>
      gains.fill(gain).fill(0, 0, 1);
    const agent = new Search(game, { readings: 1, prefer, evaluate: () => 0.5 }, { ...NO_LIMITS, turnSims: 400 });
    agent.choose(state.slice(), game.turnOwner(state), new Rng(1));
    return (agent.attempts() ?? []).reduce((sum, { sims }) => sum + sims, 0);
  };
  const [close, plain] = [simsWith(0), simsWith(-0.2)];
  expect(close).toBeLessThanOrEqual(400);
  expect(plain).toBeLessThan(close / 2);
});

test("simulations that are carried over from the last decision are those that playing them again would give", () => {
  const game = createGame(loadScenario({ scenario: "starter" }, nodeFiles), 0);
  const [state, dice, agent] = [opening(game), new Dice(2), mctsAgent(game, { sims: 12 })];
  const { recall: carry, simulate } = Simulator.prototype;
  const errors: number[] = [];
  vi.spyOn(Simulator.prototype, "recall").mockImplementation(function (this: Simulator, action, future, value) {
    errors.push(simulate.call(this, 0, action, future) - value);
    return carry.call(this, action, future, value);
  });
  for (let player = game.toMove(state); player !== GAME_OVER; player = game.toMove(state))
    game.apply(state, agent.choose(state.slice(), player, new Rng(errors.length)), dice);
  expect(errors.length).toBeGreaterThan(20);
  // A test that was passed on the way takes its place in the order of that unit's rolls.
  expect(errors.filter((error) => error !== 0).length).toBeLessThan(errors.length / 10);
});

test("nothing is carried over to a position that the move did not always lead to", () => {
  const [recall, state] = [new Recall(), Int32Array.of(1, 2, 3)];
  const knownAfter = (prints: number[]): number => {
    recall.begin(state);
    for (const [round, print] of prints.entries()) recall.note(0, round, round, 0.5, print);
    recall.keep(0);
    recall.begin(state);
    return recall.known;
  };
  const print = printOf(state);
  expect(
    [
      [print, print],
      [print, 7, print],
      [7, 7],
    ].map(knownAfter),
  ).toEqual([2, 0, 0]);
});

test("an explorer plays its first choice, and surveys it beside others at its share of the decisions", async () => {
  const games = await playToyGames(Array(2).fill("mcts:explore=0.5,method=surveys"), 40);
  expect(games.map(({ log }) => log)).toEqual((await playToyGames(["scripted", "scripted"], 40)).map(({ log }) => log));
  const searches = games.flatMap(({ searches = [] }) => searches);
  const decisions = games.reduce((sum, game) => sum + game.decisions, 0);
  expect(searches.length / decisions).toBeCloseTo(0.5, 1);
  const gambles = searches.flatMap(({ attempts }) =>
    attempts.filter(({ action }) => action[0] === TOY_ACTION.gamble).map(({ value }) => value - attempts[0].value),
  );
  expect(gambles.reduce((sum, gain) => sum + gain, 0) / gambles.length).toBeLessThan(-0.05);
});

describe("Gumbel search", () => {
  const search = (values: number[], logits: number[], seed: number) => {
    const candidates = new ActionList();
    for (const kind of values.keys()) candidates.add(Int32Array.of(kind, 0, 0, 0, 0, 0));
    const luckOf = (future: number) => (future % 100) / 500;
    const tryPair = (index: number, future: number) => values[index] + luckOf(Math.abs(future));
    return gumbelSearch({ candidates, logits, tryPair }, new Rng(seed));
  };

  test("halves eight entrants in 32 simulations, and gives every candidate a share", () => {
    const { attempts, winner } = search(
      Array.from({ length: 12 }, (_, i) => i / 20),
      Array(12).fill(0),
      1,
    );
    expect(attempts.map(({ sims }) => sims).sort()).toEqual([0, 0, 0, 0, 2, 2, 2, 2, 4, 4, 8, 8]);
    expect(attempts[winner].sims).toBe(8);
    expect(attempts.reduce((sum, { share = 0 }) => sum + share, 0)).toBeCloseTo(1, 2);
  });

  test("moves the policy toward the better candidate", () => {
    const { attempts } = search([0.4, 0.6, 0.4], [1, 0, 0], 2);
    expect(attempts[1].share).toBeGreaterThan(0.95);
  });

  test("leaves the policy alone when only the luck differs between heats", () => {
    const { attempts } = search([0.5, 0.5, 0.5, 0.5], [Math.log(5), 0, 0, 0], 3);
    expect(attempts.map(({ share }) => share)).toEqual([0.625, 0.125, 0.125, 0.125]);
  });
});

test("a little evidence does not outweigh the prior, and much of the same does", () => {
  const winnerAfter = (rounds: number): number => {
    const contest = new Contest();
    contest.open(Float32Array.of(0, -0.02), 2, 2);
    for (let i = 0; i < rounds; i++) contest.record(1, i % 2 === 0 ? 0.12 : -0.08);
    return contest.winner();
  };
  expect([2, 40].map(winnerAfter)).toEqual([0, 1]);
});

test.each([
  ["the searcher", true, 1],
  ["the enemy", false, 2],
])("below the root, %s comes to favour its own best reply", (_who, maximise, best) => {
  const values = [0.5, 0.9, 0.1];
  const candidates = new ActionList();
  for (const kind of values.keys()) candidates.add(Int32Array.of(kind, 0, 0, 0, 0, 0) satisfies Action);
  const tree = new Tree();
  tree.reset(1);
  const visits = [0, 0, 0];
  for (let i = 0; i < 1000; i++) {
    const node = tree.isExpanded(0) ? tree.select(0, candidates, maximise) : 0;
    const kind = node === 0 ? 0 : tree.actionOf(node)[0];
    visits[kind]++;
    tree.backUp(node, values[kind]);
  }
  expect(visits[best]).toBeGreaterThan(800);
});
