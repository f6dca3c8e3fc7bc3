/** Weighs a player's orders by playing each through the same imagined futures. */
import type { Guide } from "../../agents/search/guide.js";
import { Simulator } from "../../agents/search/simulator.js";
import { type Action, sameAction } from "../core/action.js";
import type { Player, State } from "../core/game.js";
import { reversed } from "../core/paired-dice.js";
import { Rng } from "../core/rng.js";
import { Z_95 } from "../core/stats.js";
import type { Umpire } from "../core/umpire.js";

/** One unit's orders, one after another. */
export type Line = readonly Action[];

export interface Advice {
  readonly action: readonly number[];
  readonly words: string;
  /** The expected result, from 0 to 1. */
  readonly chance: number;
  /** Half the width of the 95% interval of its difference from the best. */
  readonly doubt: number;
  readonly reason: string;
}

/** Each heat gives those still in this many more pairs of futures, and keeps this many. */
const HINT_HEATS = [
  { pairs: 2, keeps: 6 },
  { pairs: 6, keeps: 3 },
  { pairs: 24, keeps: 3 },
];
const MOST_IDEAS = 10;
/** What a candidate is taken to lose for each place down the script's order, until this many pairs outweigh that. */
const [COST_OF_RANK, PRIOR_PAIRS] = [0.006, 4];

export class Coach {
  private readonly simulator: Simulator;
  private readonly rng = new Rng(1);

  /** `breathe` lets other work in between two simulations. */
  constructor(
    readonly umpire: Umpire,
    readonly guide: Guide,
    readonly breathe: () => Promise<void>,
  ) {
    this.simulator = new Simulator(umpire.game, guide);
  }

  /** For each line, its value in each of some fresh futures, each taken with its reverse. */
  async weigh(state: State, player: Player, lines: readonly Line[], pairs: number): Promise<number[][]> {
    const values: number[][] = lines.map(() => []);
    for (let pair = 0; pair < pairs; pair++) {
      const future = this.rng.next();
      this.simulator.begin(state, player, 1);
      for (const [at, line] of lines.entries())
        values[at].push((this.simulator.follow(line, future) + this.simulator.follow(line, reversed(future))) / 2);
      await this.breathe();
    }
    return values;
  }

  /** The best few of some orders, the best first, with their values. */
  async race(
    state: State,
    player: Player,
    ideas: readonly Action[],
    heats: typeof HINT_HEATS,
  ): Promise<{ action: Action; values: number[] }[]> {
    let field = ideas.slice(0, MOST_IDEAS).map((action, rank) => ({ action, rank, values: [] as number[] }));
    const standing = ({ values, rank }: (typeof field)[number]): number =>
      meanOf(values) - (COST_OF_RANK * rank * PRIOR_PAIRS) / (PRIOR_PAIRS + values.length);
    for (const { pairs, keeps } of heats) {
      const more = await this.weigh(
        state,
        player,
        field.map(({ action }) => [action]),
        pairs,
      );
      for (const [at, entrant] of field.entries()) entrant.values.push(...more[at]);
      field = field.sort((a, b) => standing(b) - standing(a)).slice(0, keeps);
    }
    return field;
  }

  /** For one unit, or with -1 for whichever the bot would give an order to next. */
  async hint(state: State, player: Player, unit: number): Promise<Advice[]> {
    const { umpire } = this;
    const ideas = umpire
      .ideas(state, unit)
      .filter((action, at, all) => all.findIndex((each) => sameAction(each, action)) === at);
    const field = (await this.race(state, player, ideas, HINT_HEATS)).sort(
      (a, b) => meanOf(b.values) - meanOf(a.values),
    );
    return field.map(({ action, values }) => ({
      action: [...action],
      words: umpire.game.describeAction(state, action),
      chance: meanOf(values),
      doubt: differenceOf(field[0].values, values).doubt,
      reason: umpire.reason(state, [action]),
    }));
  }
}

export function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** Of values from the same futures. */
export function differenceOf(a: readonly number[], b: readonly number[]): { mean: number; doubt: number } {
  const differences = a.map((value, at) => value - b[at]);
  const mean = meanOf(differences);
  const variance = differences.reduce((sum, each) => sum + (each - mean) ** 2, 0) / Math.max(1, differences.length - 1);
  return { mean, doubt: Z_95 * Math.sqrt(variance / differences.length) };
}
