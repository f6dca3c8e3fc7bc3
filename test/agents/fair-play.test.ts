import { expect, test } from "vitest";
import { loadAgent } from "../../agents/registry.js";
import { Dice } from "../../src/core/dice.js";
import { GAME_OVER, newState } from "../../src/core/game.js";
import { Rng } from "../../src/core/rng.js";
import { createGame } from "../../src/games/index.js";
import { nodeAgentLoaders } from "../../src/harness/agent-loaders.js";
import { drawnBattle } from "../games/regiments/drawn-battles.js";

// The referee takes a built-in agent's orders on trust, and a search would seek out a candidate that broke a rule.
test.each(["whfb8", "t9a", "house"])(
  "under %s a search gives only legal orders, and leaves no position faulty",
  async (pack) => {
    const game = createGame(drawnBattle(3, pack), 0);
    const agent = (await loadAgent("neural:turnSims=30", nodeAgentLoaders)).create(game);
    const [state, dice, rng] = [newState(game), new Dice(1), new Rng(1)];
    let searched = 0;
    game.start(state, 1, dice);
    for (let player = game.toMove(state); player !== GAME_OVER; player = game.toMove(state)) {
      const action = agent.choose(state.slice(), player, rng);
      if (agent.attempts?.()) searched++;
      expect(game.validate(state, action)).toBeNull();
      game.apply(state, action, dice);
      expect(game.faults(state)).toEqual([]);
    }
    expect(searched).toBeGreaterThan(20);
  },
);
