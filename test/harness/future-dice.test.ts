/**
 * The referee plays the real game by script up to some decision, with the same rolls every time. The dice are then
 * switched to one of two futures, and the agent under test is asked to choose. An honest agent cannot tell which.
 */
import { expect, test } from "vitest";
import { type LoadedAgent, loadAgent } from "../../agents/registry.js";
import { loadScenario } from "../../src/content/index.js";
import { nodeFiles } from "../../src/content/node-files.js";
import { type Action, ActionList } from "../../src/core/action.js";
import type { Agent } from "../../src/core/agent.js";
import type { Dice } from "../../src/core/dice.js";
import type { Game } from "../../src/core/game.js";
import { Rng } from "../../src/core/rng.js";
import { nodeAgentLoaders } from "../../src/harness/agent-loaders.js";
import { createSeatings } from "../../src/harness/create-seatings.js";
import { Referee } from "../../src/harness/referee.js";
import { Schedule } from "../../src/harness/schedule.js";
import { reseed } from "../../src/harness/seeds.js";
import { altered, SCRIPTED } from "./support.js";

const SEATINGS = createSeatings(loadScenario({}, nodeFiles));
const PAST = 99;
const FUTURES = [1234, 5678];
/** One decision in so many is probed. Agents that take long over one get fewer. */
const STRIDE = 5;
const STRIDES: Record<string, number> = { general: 41, "neural:sims=16": 9, "mcts:sims=16": 9 };
const LEVELS = ["recruit", "veteran", "captain", "general"];

/** Every probe has the same past, so the script works out each of its orders only once. */
const pastOrders: Action[] = [];

/** Makes an agent, given a way to reach the real dice that no honest one needs. */
type Maker = (game: Game, realDice: () => Dice) => Agent;

interface Probe {
  readonly position: string;
  readonly choice: string;
  readonly nextRoll: number;
}

/** What the agent chooses at every few decisions of one battle, when `future` seeds the dice still to be rolled. */
function probeBattle(make: Maker, future: number, stride: number): Probe[] {
  const probes: Probe[] = [];
  let dice: Dice;
  let made = 0;
  let cut = 0;
  const seatings = altered(SEATINGS, (game) => ({
    start(state, tableSeed, real): void {
      dice = real;
      made = 0;
      dice.seed(PAST);
      game.start(state, tableSeed, dice);
    },
    determinize(state, player, rng, out): void {
      if (made === cut) reseed(dice, future);
      game.determinize(state, player, rng, out);
    },
  }));
  const [game] = SEATINGS;
  const [script, tested] = [SCRIPTED.create(game), make(game, () => dice)];
  const agent: Agent = {
    reset: () => tested.reset?.(),
    choose(view, player, rng): Action {
      if (made < cut) {
        // It has a stream of its own, so that the agent's is the same whether or not the order was known.
        pastOrders[made] ??= script.choose(view, player, new Rng()).slice();
        return pastOrders[made++];
      }
      const position = view.join();
      probes.push({ position, choice: tested.choose(view, player, rng).join(), nextRoll: dice.total("check", 50) });
      throw new Error("The probe is over.");
    },
  };
  const entrant: LoadedAgent = { builtIn: true, create: () => agent };
  const referee = new Referee(seatings, [entrant, entrant]);
  const { fixture, seeds } = new Schedule("selfplay", "future dice", 2).at(0);
  // The referee's own record of the dice changes too, in case it lets anything of that through.
  const seeded = { fixture: { ...fixture, diceSeed: future }, seeds: { ...seeds, dice: future } };
  for (let error = referee.play(seeded).error; error !== null; error = referee.play(seeded).error) {
    expect(error).toContain("The probe is over.");
    cut += stride;
  }
  return probes;
}

function choicesChanged(make: Maker, stride = STRIDE): number {
  const [one, other] = FUTURES.map((future) => probeBattle(make, future, stride));
  expect(one.length).toBeGreaterThan(100 / stride);
  expect(other.map(({ position }) => position)).toEqual(one.map(({ position }) => position));
  expect(other.map(({ nextRoll }) => nextRoll)).not.toEqual(one.map(({ nextRoll }) => nextRoll));
  return one.filter(({ choice }, index) => choice !== other[index].choice).length;
}

test.each([
  "random",
  "scripted",
  "mcts:sims=16",
  "neural:sims=16",
  "mcts:explore=1",
  "./examples/lookahead.js",
  ...LEVELS,
])("no choice of %s changes with the dice to come", async (name) => {
  const loaded = await loadAgent(name, nodeAgentLoaders);
  expect(choicesChanged((game) => loaded.create(game), STRIDES[name])).toBe(0);
});

test("an agent that tries its candidates with the real dice is caught", () => {
  const cheat: Maker = (game, realDice) => ({
    choose(view, player): Action {
      const candidates = new ActionList();
      game.candidates(view, candidates);
      const values = Array.from({ length: candidates.length }, (_, index) => {
        const future = view.slice();
        game.apply(future, candidates.at(index), realDice());
        return game.evaluate(future, player);
      });
      return candidates.at(values.indexOf(Math.max(...values)));
    },
  });
  expect(choicesChanged(cheat)).toBeGreaterThan(0);
});
