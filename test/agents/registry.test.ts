import { describe, expect, test } from "vitest";
import { loadAgent } from "../../agents/registry.js";
import { scriptedAgent } from "../../agents/scripted.js";
import { parseAgentSpec } from "../../agents/spec.js";
import type { Agent, AgentFactory } from "../../src/core/agent.js";
import { InputError } from "../../src/core/input-error.js";
import { createToyGame } from "../support/toy-game.js";
import { memoryLoaders } from "./play.js";

const game = createToyGame();

describe("an agent's name", () => {
  test.each([
    ["mcts", "mcts", false, {}],
    [" mcts: sims = 200, turnMs=5 ", "mcts", false, { sims: "200", turnMs: "5" }],
    ["neural:model=C:\\nets\\a,b.json,sims=0", "neural", false, { model: "C:\\nets\\a,b.json", sims: "0" }],
    ["bot.mjs", "bot.mjs", true, {}],
    ["./my bots/bot.js:depth=2", "./my bots/bot.js", true, { depth: "2" }],
    ["C:\\bots\\bot.js", "C:\\bots\\bot.js", true, {}],
    ["d:/bots/bot.js:depth=2", "d:/bots/bot.js", true, { depth: "2" }],
    ["file:///C:/bots/bot.js:depth=2", "file:///C:/bots/bot.js", true, { depth: "2" }],
  ])("%s", (text, name, isModule, options) => {
    expect(parseAgentSpec(text)).toEqual({ name, isModule, options });
  });
});

test("a module's factory gets the game and its options, and is not taken on trust", async () => {
  const calls: unknown[] = [];
  const factory: AgentFactory = (...args): Agent => {
    calls.push(args);
    return scriptedAgent(game.script.bind(game));
  };
  const loaded = await loadAgent("./bot.js:depth=2", memoryLoaders({ "./bot.js": { default: factory } }));
  loaded.create(game);
  expect(calls).toEqual([[game, { depth: "2" }]]);
  expect(loaded.builtIn).toBe(false);
  expect((await loadAgent("mcts", memoryLoaders())).builtIn).toBe(true);
});

describe("bad input is refused with its cause", () => {
  const loaders = memoryLoaders({
    "named.js": { agent: scriptedAgent },
    "hollow.js": { default: () => ({}) },
    "throws.js": { default: () => JSON.parse("{") },
    "cut.json": '{"format": "sandtable-model", "ver',
  });
  test.each([
    ["scriptd", 'Did you mean "scripted"?'],
    ["MCTS", 'Did you mean "mcts"?'],
    ["constructor", 'Unknown agent "constructor"'],
    ["mcts:turnms=500", 'Did you mean "turnMs"?'],
    ["mcts:model=x", 'no option "model"'],
    ["random:sims=3", "It takes no options."],
    ["mcts:200", "as name=value"],
    ["mcts:sims=", "as name=value"],
    ["mcts:sims=1,sims=2", "given twice"],
    ["mcts:sims=-5", 'not "-5"'],
    ["mcts:sims=1,000", 'not "1,000"'],
    ["neural:turnMs=0", "turnMs must be a whole number from 1"],
    ["mcts:turnSims=0", "turnSims must be a whole number from 1"],
    ["mcts:method=gumbel", "method goes only with explore"],
    ["mcts:explore=1,method=luck", "method is gumbel or surveys"],
    ["mcts:explore=2", "explore is a share of decisions"],
    ["mcts:explore=0.5,sims=8", "explore has a budget of its own"],
    ["scripted:v2", 'there is no script "v2". Name v1 or novice'],
    ["generall", 'Did you mean "general"?'],
    ["general:sims=5", "It takes model."],
    ["./missing.js", "./missing.js could not be loaded: no such file"],
    ["named.js", "needs a default export"],
    ["hollow.js", "a choose method"],
    ["throws.js", "throws.js failed to make its agent"],
    ["neural", "Model toy could not be read"],
    ["neural:model=cut.json", "Model cut.json is damaged"],
  ])("%s", async (text, message) => {
    const made = loadAgent(text, loaders).then(({ create }) => create(game));
    await expect(made).rejects.toThrow(InputError);
    await expect(made).rejects.toThrow(message);
  });
});
