import { expect, test } from "vitest";
import { ActionList, MAX_CANDIDATES } from "../../src/core/action.js";
import { Dice } from "../../src/core/dice.js";
import { type Features, type Game, newState } from "../../src/core/game.js";
import { InputError } from "../../src/core/input-error.js";
import { Rng } from "../../src/core/rng.js";
import { type Model, makeModel, parseModel } from "../../src/net/model.js";
import { Net } from "../../src/net/net.js";
import { untrainedModel } from "../../src/training/untrained.js";
import { createToyGame } from "../support/toy-game.js";

const toy = createToyGame();
const model = untrainedModel(toy, new Rng(1));
const file = makeModel(model);

function opinion(game: Game, weights: Model): number[] {
  const [net, state, candidates] = [new Net(game, weights, "m.json"), newState(game), new ActionList()];
  const logits = new Float32Array(MAX_CANDIDATES);
  game.start(state, 0, new Dice(1));
  game.candidates(state, candidates);
  net.observe(state, game.turnOwner(state));
  net.policy(state, candidates, logits);
  return [net.result(), net.margin(), ...logits.subarray(0, candidates.length)];
}

const nearly = (values: number[]): unknown[] => values.map((value) => expect.closeTo(value, 5));

/** The toy game after a release that put a new feature at the head of each list and reversed the rest. */
function laterGame(): Game {
  const old = toy.features;
  const rename = (names: readonly string[]): string[] => ["new", ...names.toReversed()];
  const reorder = (row: Float32Array): number[] => [1, ...row.toReversed()];
  const features: Features = {
    ...old,
    globalNames: rename(old.globalNames),
    unitNames: rename(old.unitNames),
    actionNames: rename(old.actionNames),
    observe(state, player, globals, units, present): void {
      const width = old.unitNames.length;
      const [oldGlobals, oldUnits] = [globals.slice(1), new Float32Array(present.length * width)];
      old.observe(state, player, oldGlobals, oldUnits, present);
      globals.set(reorder(oldGlobals));
      for (const unit of present.keys()) {
        units.set(reorder(oldUnits.subarray(unit * width, (unit + 1) * width)), unit * (width + 1));
      }
    },
    describe(state, candidates, rows): void {
      const width = old.actionNames.length;
      const oldRows = new Float32Array(candidates.length * width);
      old.describe(state, candidates, oldRows);
      for (let i = 0; i < candidates.length; i++)
        rows.set(reorder(oldRows.subarray(i * width, (i + 1) * width)), i * (width + 1));
    },
  };
  return Object.assign(createToyGame(), { features });
}

test("a saved model plays as it did, even with a byte-order mark and Windows line ends", () => {
  const saved = parseModel(`\uFEFF${file.replaceAll("\n", "\r\n")}`, "m.json");
  expect(opinion(toy, saved)).toEqual(nearly(opinion(toy, model)));
});

test("a model plays the same after the engine gains features and reorders them", () => {
  expect(opinion(laterGame(), model)).toEqual(nearly(opinion(toy, model)));
});

test("a model that needs a feature which the engine lacks is refused", () => {
  const later = untrainedModel(laterGame(), new Rng(1));
  expect(() => opinion(toy, later)).toThrow('Model m.json needs the global feature "new", which this engine lacks');
});

test("a model of another game is refused", () => {
  expect(() => opinion(toy, { ...model, game: "chess" })).toThrow('plays "chess", not "toy"');
});

test.each([
  ["empty", "", "not whole JSON"],
  ["cut short", file.slice(0, 5000), "not whole JSON"],
  ["of another kind", '{"name": "sandtable"}', "is not a model"],
  ["newer", file.replace('"version": 1', '"version": 2'), "has version 2"],
  ["missing a layer", file.replace('"policy2"', '"policy9"'), "layers.policy2"],
  ["missing a weight", file.replace(/"weights":\[[^,]*,/, '"weights":['), "layers.unit1.weights: it holds 95 numbers"],
  ["holding a weight that is no number", file.replace(/"weights":\[[^,]*/, '"weights":[null'), "unit1.weights.0"],
  ["holding a weight too large for a float", file.replace(/"weights":\[[^,]*/, '"weights":[1e60'), "unit1.weights.0"],
  ["of a width that the kernel cannot run", file.replace('"unit":32', '"unit":30'), "widths.unit"],
  ["listing a feature twice", file.replace('"lead"', '"turn"'), "listed twice"],
])("a file that is %s is refused", (_what, text, message) => {
  expect(() => parseModel(text, "m.json")).toThrow(InputError);
  expect(() => parseModel(text, "m.json")).toThrow(message);
});
