/** The speeds that `bench` measures on the main thread. */
import { scriptsGuide } from "../../agents/mcts.js";
import { NO_LIMITS, Search } from "../../agents/search/search.js";
import { newAction } from "../core/action.js";
import { Dice } from "../core/dice.js";
import { GAME_OVER, type Game, newState, type Player, type State } from "../core/game.js";
import { Rng } from "../core/rng.js";
import { parseModel } from "../net/model.js";
import { netPositionsPerSecond } from "../net/speed.js";
import { nodeAgentLoaders } from "./agent-loaders.js";
import { playSkirmish } from "./baseline.js";

const WARM_UP_MS = 400;
const MEASURE_MS = 800;
const SKIRMISHES_PER_LAP = 50;
const COPIES_PER_LAP = 10_000;
const SIMS_PER_DECISION = 16;
const DECISION_STRIDE = 7;

/** `lap` does a little work, and says how many of the things being counted it did. */
function perSecond(lap: () => number): number {
  const runFor = (milliseconds: number): number => {
    const began = performance.now();
    let count = 0;
    do count += lap();
    while (performance.now() - began < milliseconds);
    return (1000 * count) / (performance.now() - began);
  };
  runFor(WARM_UP_MS);
  return runFor(MEASURE_MS);
}

export function baselineSkirmishesPerSecond(): number {
  let seed = 0;
  return perSecond(() => {
    for (let i = 0; i < SKIRMISHES_PER_LAP; i++) playSkirmish(seed++);
    return SKIRMISHES_PER_LAP;
  });
}

export function stateCopiesPerSecond(game: Game): number {
  const [state, copy] = [newState(game), newState(game)];
  return perSecond(() => {
    for (let i = 0; i < COPIES_PER_LAP; i++) copy.set(state);
    return COPIES_PER_LAP;
  });
}

/** Simulations of the tree search, over decisions from every stage of a scripted game. */
export function simulationsPerSecond(game: Game): number {
  const search = new Search(game, scriptsGuide(game), { ...NO_LIMITS, sims: SIMS_PER_DECISION });
  const decisions = scriptedDecisions(game).filter((_, index) => index % DECISION_STRIDE === 0);
  const view = newState(game);
  const rng = new Rng(1);
  return perSecond(() => {
    let simulations = 0;
    for (const { state, player } of decisions) {
      game.determinize(state, player, rng, view);
      search.choose(view, player, rng);
      for (const { sims } of search.attempts() ?? []) simulations += sims;
    }
    return simulations;
  });
}

/** Positions that the game's shipped net values, with a score for every candidate. */
export function inferencesPerSecond(game: Game): number {
  const model = parseModel(nodeAgentLoaders.readModel(game.id), game.id);
  return netPositionsPerSecond(game, model, MEASURE_MS);
}

function scriptedDecisions(game: Game): { state: State; player: Player }[] {
  const decisions = [];
  const [state, action, dice] = [newState(game), newAction(), new Dice(1)];
  game.start(state, 1, dice);
  for (let player = game.toMove(state); player !== GAME_OVER; player = game.toMove(state)) {
    decisions.push({ state: state.slice(), player });
    game.script(state, action);
    game.apply(state, action, dice);
  }
  return decisions;
}
