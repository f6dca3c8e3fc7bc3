import { expect, test } from "vitest";
import { loadAgent } from "../../agents/registry.js";
import { ActionList, newAction } from "../../src/core/action.js";
import type { Agent } from "../../src/core/agent.js";
import type { Game, State } from "../../src/core/game.js";
import { Exercise } from "../../src/games/index.js";
import { nodeAgentLoaders } from "../../src/harness/agent-loaders.js";
import { shippedPuzzles } from "../../src/harness/tactics.js";
import { readPosition } from "../../src/training/samples.js";

const PUZZLES = shippedPuzzles();
const named = (start: string) => new Exercise(PUZZLES.filter(({ name }) => name.startsWith(start))[0]);

/** Follows the script half of the time, and otherwise takes any candidate. */
function dabbler(game: Game): Agent {
  const list = new ActionList();
  return {
    choose(view, _player, rng) {
      game.candidates(view, list);
      return list.at(rng.below(2) * rng.below(list.length));
    },
  };
}

test("there are at least 25 positions", () => {
  expect(new Set(PUZZLES.map(({ name }) => name)).size).toBeGreaterThanOrEqual(25);
});

test.each(PUZZLES)("$name: the candidates hold the idea, and also ways to miss it", (puzzle) => {
  const exercise = new Exercise(puzzle);
  const agent = dabbler(exercise.game);
  const outcomes = new Set<boolean>();
  for (let seed = 0; seed < 400 && outcomes.size < 2; seed++) outcomes.add(exercise.attempt(agent, seed));
  expect(outcomes.size).toBe(2);
});

test.each(["Divert knights with an eagle", "Screen a battered regiment", "Step a lone general"])(
  "search finds what v1 never thinks of: %s",
  async (name) => {
    const exercise = named(name);
    const found = async (agent: string) => {
      const player = (await loadAgent(agent, nodeAgentLoaders)).create(exercise.game);
      return Array.from({ length: 8 }, (_, seed) => exercise.attempt(player, seed)).filter(Boolean).length;
    };
    expect(await found("scripted:v1")).toBeLessThan(3);
    expect(await found("mcts:turnSims=400")).toBeGreaterThan(4);
  },
);

test.each(["Take a pinned enemy", "Screen a battered regiment", "Flee as bait"])(
  "in a mirror, the features that are called handed change sign and no others change: %s",
  (name) => {
    const exercise = named(name);
    const { game } = exercise;
    const [plain, mirrored] = [0, 1].map((seed) => {
      const views: State[] = [];
      const action = newAction();
      const choose = (view: State) => {
        views.push(view.slice());
        game.script(view, action);
        return action;
      };
      exercise.attempt({ choose }, seed);
      const { globals, units, candidates } = readPosition({ game, index: 0, player: 0, state: views[0], action });
      return [globals, ...units.map(({ features }) => features), candidates[0].features].flatMap((row) => [...row]);
    });
    const { globalNames, unitNames, actionNames, handed } = game.features;
    const units = (plain.length - globalNames.length - actionNames.length) / unitNames.length;
    const names = [globalNames, ...Array(units).fill(unitNames), actionNames].flat();
    const changed = (sign: (name: string) => number) =>
      names.filter((each, i) => Math.abs(sign(each) * plain[i] - mirrored[i]) > 0.02);
    expect(changed((each) => (handed.includes(each) ? -1 : 1))).toEqual([]);
    expect(changed(() => 1)).toContain("x");
  },
);
