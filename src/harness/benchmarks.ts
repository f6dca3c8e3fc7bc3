/** The speeds that `bench` measures on the main thread. */
import { scriptsGuide } from "../../agents/mcts.js";
import { NO_LIMITS, Search } from "../../agents/search/search.js";
import { ActionList, MAX_CANDIDATES, newAction } from "../core/action.js";
import { Dice } from "../core/dice.js";
import { GAME_OVER, type Game, newState } from "../core/game.js";
import { Rng } from "../core/rng.js";
import type { Model } from "../net/model.js";
import { Net } from "../net/net.js";
import { playSkirmish } from "./baseline.js";
import type { Decision } from "./replay.js";

const WARM_UP_MS = 400;
const MEASURE_MS = 800;
const SKIRMISHES_PER_LAP = 50;
const COPIES_PER_LAP = 10_000;
const SIMS_PER_DECISION = 16;
const DECISION_STRIDE = 7;

/** `lap` does a little work, and says how many of the things being counted it did. */
export function perSecond(lap: () => number): number {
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

/** A position is its features, its value and a score for every candidate. Listing the candidates is not timed. */
export function inferencesPerSecond(game: Game, model: Model): number {
  const net = new Net(game, model, game.id);
  const gains = new Float32Array(MAX_CANDIDATES);
  const decisions = scriptedDecisions(game).map(({ state, player }) => {
    const candidates = new ActionList();
    game.candidates(state, candidates);
    return { state, player, candidates };
  });
  return perSecond(() => {
    for (const { state, player, candidates } of decisions) {
      net.observe(state, player);
      net.policy(state, candidates, gains);
    }
    return decisions.length;
  });
}

export function scriptedDecisions(game: Game): Decision[] {
  const decisions: Decision[] = [];
  const [state, action, dice] = [newState(game), newAction(), new Dice(1)];
  game.start(state, 1, dice);
  for (let player = game.toMove(state); player !== GAME_OVER; player = game.toMove(state)) {
    game.script(state, action);
    decisions.push({ game, index: decisions.length, player, state: state.slice(), action: action.slice() });
    game.apply(state, action, dice);
  }
  return decisions;
}
