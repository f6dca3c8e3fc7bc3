import { type Action, ActionList, MAX_CANDIDATES } from "../src/core/action.js";
import { type Agent, type Attempt, attemptOf } from "../src/core/agent.js";
import type { Game, Player, State } from "../src/core/game.js";
import { reversed } from "../src/core/paired-dice.js";
import type { Rng } from "../src/core/rng.js";
import { favouriteOf, type Guide } from "./search/guide.js";
import { Simulator } from "./search/simulator.js";

/** A survey tries this many candidates, each in one future and its reverse. Many rough surveys teach more than a few exact ones. */
const WIDTH = 5;
/** The scale of the Gumbel noise that picks them, so that a candidate which the guide underrates is still tried. */
const CURIOSITY = 0.008;

/** Plays its guide's first choice, and at a share of its decisions, by their importance, surveys the alternatives for a net to learn from. */
export class Explorer implements Agent {
  private readonly candidates = new ActionList();
  private readonly gains = new Float32Array(MAX_CANDIDATES);
  private readonly simulator: Simulator;
  private found: Attempt[] | null = null;

  constructor(
    private readonly game: Game,
    private readonly guide: Guide,
    private readonly share: number,
  ) {
    this.simulator = new Simulator(game, guide);
  }

  choose(view: State, player: Player, rng: Rng): Action {
    const { candidates, gains } = this;
    this.found = null;
    this.game.candidates(view, candidates);
    if (candidates.length === 1) return candidates.at(0);
    this.guide.prefer(view, player, candidates, gains);
    const favourite = favouriteOf(gains, candidates.length);
    if (rng.fraction() < this.share * this.game.importance(view) * this.suspense(view, player))
      this.found = this.survey(view, player, this.drawEntrants(favourite, rng), rng);
    return candidates.at(favourite);
  }

  attempts(): Attempt[] | null {
    return this.found;
  }

  /** From 0 to 1. Little can be learned once a battle is as good as won. */
  private suspense(view: State, player: Player): number {
    const value = this.game.evaluate(view, player);
    return 4 * value * (1 - value);
  }

  /** The favourite and the script's choice, and a sample of the rest without replacement. */
  private drawEntrants(favourite: number, rng: Rng): number[] {
    const appeal = Array.from({ length: this.candidates.length }, (_, index) =>
      index === favourite || index === 0 ? 1 : this.gains[index] - CURIOSITY * Math.log(-Math.log(rng.fraction())),
    );
    return [...appeal.keys()].sort((a, b) => appeal[b] - appeal[a]).slice(0, WIDTH);
  }

  private survey(view: State, player: Player, entrants: readonly number[], rng: Rng): Attempt[] {
    const { candidates, simulator } = this;
    const future = rng.next();
    simulator.begin(view, player, candidates.length);
    return entrants.map((index) => {
      const action = candidates.at(index);
      const total = simulator.simulate(index, action, future) + simulator.simulate(index, action, reversed(future));
      return attemptOf(action, total / 2, 2);
    });
  }
}
