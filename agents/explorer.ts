import { type Action, ActionList, MAX_CANDIDATES } from "../src/core/action.js";
import { type Agent, type Attempt, attemptOf } from "../src/core/agent.js";
import type { Game, Player, State } from "../src/core/game.js";
import { reversed } from "../src/core/paired-dice.js";
import type { Rng } from "../src/core/rng.js";
import { GAIN_OF_LOGIT } from "../src/net/architecture.js";
import { favouriteOf, type Guide } from "./search/guide.js";
import { gumbelNoise, gumbelSearch, type Root } from "./search/gumbel.js";
import { Simulator } from "./search/simulator.js";

/** How a teacher looks into a decision. The first is the usual one. */
export const METHODS = ["gumbel", "surveys"] as const;
export type Method = (typeof METHODS)[number];

/** A survey tries this many candidates, each in one future and its reverse. Many rough surveys teach more than a few exact ones. */
const SURVEY_WIDTH = 5;

/** Plays its guide's first choice, but at a share of its decisions, by their importance, tries the alternatives for a net to learn from. */
export class Explorer implements Agent {
  private readonly candidates = new ActionList();
  private readonly gains = new Float32Array(MAX_CANDIDATES);
  private readonly simulator: Simulator;
  private found: Attempt[] | null = null;

  constructor(
    private readonly game: Game,
    private readonly guide: Guide,
    private readonly share: number,
    private readonly method: Method,
  ) {
    this.simulator = new Simulator(game, guide);
  }

  choose(view: State, player: Player, rng: Rng): Action {
    const { candidates, gains, simulator } = this;
    this.found = null;
    this.game.candidates(view, candidates);
    if (candidates.length === 1) return candidates.at(0);
    this.guide.prefer(view, player, candidates, gains);
    const favourite = favouriteOf(gains, candidates.length);
    if (rng.fraction() >= this.share * this.game.importance(view) * this.suspense(view, player))
      return candidates.at(favourite);

    simulator.begin(view, player, candidates.length);
    const root: Root = {
      candidates,
      logits: Array.from(gains.subarray(0, candidates.length), (gain) => gain / GAIN_OF_LOGIT),
      tryPair: (index, future) =>
        (simulator.simulate(index, candidates.at(index), future) +
          simulator.simulate(index, candidates.at(index), reversed(future))) /
        2,
    };
    const { winner, attempts } = this.method === "gumbel" ? gumbelSearch(root, rng) : survey(root, favourite, rng);
    this.found = attempts;
    return candidates.at(winner);
  }

  attempts(): Attempt[] | null {
    return this.found;
  }

  /** From 0 to 1. Little can be learned once a battle is as good as won. */
  private suspense(view: State, player: Player): number {
    const value = this.game.evaluate(view, player);
    return 4 * value * (1 - value);
  }
}

/** Values the favourite, the script's choice and a sample of the rest. That is too rough to act on, so the favourite stands. */
function survey({ candidates, logits, tryPair }: Root, favourite: number, rng: Rng): ReturnType<typeof gumbelSearch> {
  const appeal = logits.map((logit, index) =>
    index === favourite || index === 0 ? Number.MAX_VALUE : logit + gumbelNoise(rng),
  );
  const entrants = [...appeal.keys()].sort((a, b) => appeal[b] - appeal[a]).slice(0, SURVEY_WIDTH);
  const future = rng.next();
  return {
    winner: favourite,
    attempts: entrants.map((index) => attemptOf(candidates.at(index), tryPair(index, future), 2)),
  };
}
