import seedrandom from "seedrandom";
import { Dice } from "../core/dice.js";
import { Rng } from "../core/rng.js";
import type { Roll } from "./saved-game.js";

/** A roll that is settled beforehand. With no faces, the app throws it. */
export interface Given {
  readonly faces: readonly number[];
  readonly source: Roll["source"];
}

/** A stream that a seed and some numbers stand for. */
export function streamOf(seed: string, ...numbers: readonly (number | string)[]): Rng {
  const draw = seedrandom([seed, ...numbers].join("/"));
  return new Rng(draw.int32(), draw.int32(), draw.int32());
}

/**
 * The dice of one step. Each roll that is not given has a stream of its own, from the seed and its place in the battle.
 * So an order that is taken back and given again meets the same dice, and nothing that the bot imagines can touch them.
 */
export class TableDice extends Dice {
  override explains = true;
  /** The rolls made so far. The listener counts them, since a roll of no dice is none. */
  rolls = 0;
  private thrown = 0;
  private stream: Rng | null = null;

  constructor(
    private readonly given: readonly Given[],
    private readonly streamFor: (roll: number) => Rng,
  ) {
    super();
  }

  protected override begin(): void {
    this.thrown = 0;
    this.stream = null;
  }

  protected override d6(): number {
    const face = this.given[this.rolls]?.faces[this.thrown++];
    if (face !== undefined) return face;
    this.stream ??= this.streamFor(this.rolls);
    return 1 + this.stream.below(6);
  }
}
