import { type Action, ActionList, MAX_CANDIDATES } from "../../src/core/action.js";
import { type Agent, type Attempt, attemptOf } from "../../src/core/agent.js";
import { clamp } from "../../src/core/box.js";
import type { Game, Player, State } from "../../src/core/game.js";
import { reversed } from "../../src/core/paired-dice.js";
import type { Rng } from "../../src/core/rng.js";
import { Contest } from "./contest.js";
import type { Guide } from "./guide.js";
import { Purse } from "./purse.js";
import { Recall } from "./recall.js";
import { Simulator } from "./simulator.js";
import { TUNING } from "./tuning.js";

/** A search stops at whichever limit it meets first. At least one is finite. */
export interface Budget {
  /** Simulations for each decision that offers a choice. */
  readonly sims: number;
  /** These two are for a whole turn, and go where they are needed most. */
  readonly turnSims: number;
  readonly turnMs: number;
}

export const NO_LIMITS: Budget = { sims: Infinity, turnSims: Infinity, turnMs: Infinity };

/** The weight of the latest decision in the running estimate of a simulation's cost. */
const COST_SMOOTHING = 0.5;

/** Monte Carlo tree search over the game's candidates, with sequential halving at the root. */
export class Search implements Agent {
  readonly isForgetful: boolean;
  private readonly candidates = new ActionList();
  private readonly gains = new Float32Array(MAX_CANDIDATES);
  private readonly contest = new Contest();
  private readonly recall = new Recall();
  private readonly simulator: Simulator;
  private readonly time: Purse;
  private readonly effort: Purse;
  private msPerSim = 0;
  /** Of the decision in hand: its simulations, its rounds, and the sum of the favourite's values. */
  private sims = 0;
  private rounds = 0;
  private pars = 0;
  private future = 0;

  constructor(
    private readonly game: Game,
    private readonly guide: Guide,
    private readonly budget: Budget,
  ) {
    this.isForgetful = budget.sims === 0;
    this.simulator = new Simulator(game, guide);
    this.time = new Purse(game, budget.turnMs);
    this.effort = new Purse(game, budget.turnSims);
  }

  reset(): void {
    this.time.reset();
    this.effort.reset();
    this.recall.forget();
    this.msPerSim = 0;
  }

  choose(view: State, player: Player, rng: Rng): Action {
    const { candidates, time, effort } = this;
    const start = performance.now();
    time.open(view, player);
    effort.open(view, player);
    this.sims = 0;
    this.rounds = 0;
    this.pars = 0;
    this.game.candidates(view, candidates);
    const choice = candidates.length === 1 ? 0 : this.search(view, player, rng, start);
    effort.spend(this.sims);
    time.spend(performance.now() - start);
    return candidates.at(choice);
  }

  attempts(): Attempt[] | null {
    const { candidates, contest, rounds } = this;
    if (rounds === 0) return null;
    const { counts, sums, entrants } = contest;
    const par = this.pars / rounds;
    return Array.from({ length: candidates.length }, (_, index) => index).flatMap((index) => {
      if (index === entrants[0]) return attemptOf(candidates.at(index), par, rounds);
      return counts[index] === 0
        ? []
        : attemptOf(candidates.at(index), par + sums[index] / counts[index], counts[index]);
    });
  }

  private search(view: State, player: Player, rng: Rng, start: number): number {
    const { candidates, contest, recall, time } = this;

    // 1. Enter as many of the guide's best candidates as the budget can tell apart.
    const importance = this.game.importance(view);
    const expectedSims = Math.min(
      this.simsAllowed(importance),
      time.allowance(importance) / Math.max(this.msPerSim, Number.EPSILON),
    );
    const affordable = Math.max(2, Math.floor(Math.sqrt(TUNING.breadth * expectedSims)));
    this.guide.prefer(view, player, candidates, this.gains);
    contest.open(this.gains, candidates.length, Math.min(TUNING.rootWidth, affordable));
    if (this.budget.sims === 0) return contest.winner();
    this.simulator.begin(view, player, candidates.length);
    recall.begin(view);

    // 2. Play every entrant through one future after another. The more that is still at stake, the more of the turn's
    // budget the decision gets, and the field is halved after each equal part of that.
    const stages = 1 + Math.ceil(Math.log2(contest.size - 1));
    const entered = contest.size;
    const began = performance.now();
    let stage = 1;
    let msPerSim = this.msPerSim;
    for (;;) {
      const weight = importance * this.suspense(entered);
      const now = performance.now();
      if (this.sims > 0) msPerSim = (now - began) / this.sims;
      const [sims, milliseconds] = [this.simsAllowed(weight), time.allowance(weight)];
      if (Math.max(this.sims / sims, (now - start) / milliseconds) >= stage / stages && this.rounds > 0) {
        contest.halve();
        stage++;
      }
      if (this.sims + contest.size > sims || now - start + contest.size * msPerSim >= milliseconds) break;
      this.playRound(rng);
    }
    // With no simulation to go on, the estimate decays. One long pause would otherwise stop the search for good.
    this.msPerSim += COST_SMOOTHING * ((this.sims > 0 ? msPerSim : 0) - this.msPerSim);

    // 3. Keep the favourite unless the evidence outweighs the prior.
    const winner = contest.winner();
    recall.keep(winner);
    return winner;
  }

  private simsAllowed(weight: number): number {
    return Math.min(this.budget.sims, this.effort.allowance(weight));
  }

  /** How much is still at stake, against the usual decision. */
  private suspense(entered: number): number {
    const { contest } = this;
    const stakes = contest.stakes() * Math.sqrt((entered - 1) / (contest.size - 1));
    return clamp((stakes / TUNING.usualStakes) ** TUNING.partiality, TUNING.leastWeight, TUNING.mostWeight);
  }

  private playRound(rng: Rng): void {
    const { contest, recall } = this;
    if (this.rounds < recall.known) this.future = recall.futures[this.rounds];
    else this.future = this.rounds % 2 === 0 ? rng.next() : reversed(this.future);
    const { future } = this;
    const par = this.valueOf(contest.entrants[0], future);
    for (let place = 1; place < contest.size; place++)
      contest.record(contest.entrants[place], this.valueOf(contest.entrants[place], future) - par);
    this.pars += par;
    this.rounds++;
  }

  private valueOf(candidate: number, future: number): number {
    const { recall, simulator, rounds } = this;
    const action = this.candidates.at(candidate);
    const isKnown = candidate === 0 && rounds < recall.known;
    const value = isKnown
      ? simulator.recall(action, future, recall.values[rounds])
      : simulator.simulate(candidate, action, future);
    if (!isKnown) this.sims++;
    recall.note(candidate, rounds, future, value, simulator.sequel);
    return value;
  }
}
