import { expect, test } from "vitest";
import { loadScenario } from "../../../src/content/index.js";
import { nodeFiles } from "../../../src/content/node-files.js";
import { newAction } from "../../../src/core/action.js";
import { Dice } from "../../../src/core/dice.js";
import { GAME_OVER, newState } from "../../../src/core/game.js";
import { createGame } from "../../../src/games/index.js";
import { listText, refusal, write } from "../../content/scratch.js";

const HILLS = Array.from({ length: 40 }, (_, at) => `{ kind: hill, x: ${3 + 6 * at}, y: 48, width: 4, depth: 4 }`);

function battleOf(entries: string[]) {
  const scenario = write({
    "huge.yaml": "rules: whfb8\nbattle: hall.yaml\nlists: [host.yaml, host.yaml]",
    "hall.yaml": `width: 240\ndepth: 96\nturns: 1\nterrain: [${HILLS}]`,
    "host.yaml": listText("empire", entries),
  });
  return loadScenario({ scenario }, nodeFiles);
}

test("a battle with as many entries and pieces as are allowed is played legally to its end", () => {
  const kinds = ["halberdiers, models: 20", "handgunners", "knightly-orders", "battle-wizard", "mortar"];
  const content = battleOf(Array.from({ length: 150 }, (_, entry) => kinds[entry % kinds.length]));
  expect(content.lists[0].points).toBeGreaterThan(10_000);
  const game = createGame(content, 0);
  const [state, action, dice] = [newState(game), newAction(), new Dice(1)];
  game.start(state, 1, dice);
  while (game.toMove(state) !== GAME_OVER) {
    game.script(state, action);
    expect(game.validate(state, action)).toBeNull();
    game.apply(state, action, dice);
  }
  expect(game.faults(state)).toEqual([]);
  expect(game.outcome(state).pointsLost).toBeGreaterThan(0);
});

test("guests count towards the most units that a battle can have", () => {
  const content = battleOf(Array(70).fill("halberdiers, models: 20, with: [archers, crossbowmen]"));
  expect(refusal(() => createGame(content, 0))).toMatch(/would have 420 units.*limit is 400/);
});
