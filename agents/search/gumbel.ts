/** Gumbel search at the root: a sample of the candidates, sequential halving among them, and a better policy to learn. */
import type { ActionList } from "../../src/core/action.js";
import { type Attempt, attemptOf } from "../../src/core/agent.js";
import { clamp } from "../../src/core/box.js";
import type { Rng } from "../../src/core/rng.js";

/** With this many entrants, three heats take 16, 8 and 8 simulations. */
const WIDTH = 8;
const PAIRS_A_HEAT = 4;
/** The best value found counts for (`VISITS` + the most simulations of any candidate) x `SCALE` logits over the worst. */
const VISITS = 50;
const SCALE = 0.1;
/** Values closer than this are not stretched apart, or a decision that does not matter would teach as much as one that does. */
const LEAST_RANGE = 0.01;

export interface Root {
  readonly candidates: ActionList;
  /** The guide's policy. */
  readonly logits: readonly number[];
  /** A candidate's mean value over one future and its reverse. */
  tryPair(candidate: number, future: number): number;
}

export function gumbelNoise(rng: Rng): number {
  return -Math.log(-Math.log(rng.fraction()));
}

function softmax(logits: readonly number[]): number[] {
  const top = Math.max(...logits);
  const weights = logits.map((logit) => Math.exp(logit - top));
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

/** What the simulations say so far. Each is taken less its future's mean, so that a lucky heat does not flatter those in it. */
class Findings {
  readonly pairs: number[];
  private readonly totals: number[];
  private readonly prior: readonly number[];

  constructor(private readonly root: Root) {
    this.pairs = root.logits.map(() => 0);
    this.totals = root.logits.map(() => 0);
    this.prior = softmax(root.logits);
  }

  play(entrants: readonly number[], future: number): void {
    const { pairs, totals } = this;
    const values = entrants.map((index) => this.root.tryPair(index, future));
    const surprise = (index: number, place: number): number =>
      pairs[index] === 0 ? 0 : values[place] - totals[index] / pairs[index];
    const luck = entrants.reduce((sum, index, place) => sum + surprise(index, place), 0) / entrants.length;
    for (const [place, index] of entrants.entries()) {
      totals[index] += values[place] - luck;
      pairs[index]++;
    }
  }

  /** A candidate that was not tried is given the prior's mean of those that were. */
  completed(): number[] {
    const { pairs, totals, prior } = this;
    const tried = [...pairs.keys()].filter((index) => pairs[index] > 0);
    const mass = tried.reduce((sum, index) => sum + prior[index], 0);
    const usual = tried.reduce((sum, index) => sum + (prior[index] * totals[index]) / pairs[index], 0) / mass;
    return totals.map((total, index) => (pairs[index] > 0 ? total / pairs[index] : usual));
  }

  improvedLogits(): number[] {
    const values = this.completed();
    const least = Math.min(...values);
    const range = Math.max(LEAST_RANGE, Math.max(...values) - least);
    const weight = (VISITS + 2 * Math.max(...this.pairs)) * SCALE;
    return this.root.logits.map((logit, index) => logit + (weight * (values[index] - least)) / range);
  }
}

/** Every candidate has an attempt, with its share of the improved policy. */
export function gumbelSearch(root: Root, rng: Rng): { winner: number; attempts: Attempt[] } {
  const noise = root.logits.map(() => gumbelNoise(rng));
  const best = (among: number[], logits: readonly number[], count: number): number[] =>
    among.sort((a, b) => logits[b] + noise[b] - logits[a] - noise[a]).slice(0, count);
  const findings = new Findings(root);
  let entrants = best([...noise.keys()], root.logits, WIDTH);
  while (entrants.length > 1) {
    for (let pairs = 0; pairs < PAIRS_A_HEAT; pairs += entrants.length) findings.play(entrants, rng.next());
    entrants = best(entrants, findings.improvedLogits(), Math.ceil(entrants.length / 2));
  }
  const policy = softmax(findings.improvedLogits());
  const attempts = findings
    .completed()
    .map((value, index) =>
      attemptOf(root.candidates.at(index), clamp(value, 0, 1), 2 * findings.pairs[index], policy[index]),
    );
  return { winner: entrants[0], attempts };
}
