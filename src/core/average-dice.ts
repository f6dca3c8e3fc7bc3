import { Dice } from "./dice.js";

/** Rolls for one purpose take these in turn, so that a roll-off is not tied for ever. */
const FACES = [
  [4, 3, 5, 2, 6, 1],
  [3, 4, 2, 5, 1, 6],
];
/** A rule may go on for as long as its dice are middling, so after this many for one purpose they are real. */
const MOST_ROLLS = 60;

/** Dice without luck: one die shows 4 or 3, two come to 7, and a handful shows each face as often as the next. */
export class AverageDice extends Dice {
  private readonly rolls = new Map<string, number>();
  private nth = 0;
  private thrown = 0;

  protected override begin(purpose: string): void {
    this.nth = this.rolls.get(purpose) ?? 0;
    this.rolls.set(purpose, this.nth + 1);
    this.thrown = 0;
  }

  protected override d6(): number {
    return this.nth < MOST_ROLLS ? FACES[this.nth % 2][this.thrown++ % 6] : super.d6();
  }
}
