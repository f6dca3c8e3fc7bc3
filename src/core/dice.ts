import { Rng } from "./rng.js";

/** Something that happened in a game. Each game adds kinds of its own, and words them in `describeEvent`. */
export interface GameEvent {
  readonly kind: string;
}

/** A bearing is read off two rolls: its sixth of a circle, and then the tens of degrees within that. */
export const SPECIAL_DICE = ["artillery", "scatter", "sixth", "tens", "D2", "D3"] as const;
export type SpecialDie = (typeof SPECIAL_DICE)[number];

export interface RollEvent extends GameEvent {
  readonly kind: "roll";
  readonly purpose: string;
  readonly faces: readonly number[];
  /** What each die, or the total, had to make; 0 for a roll that cannot fail, such as a distance. */
  readonly target: number;
  /** Whether each die is judged by itself, or their total is. */
  readonly counts: "each" | "total";
  /** Where the target comes from, if the dice were asked to explain. */
  readonly why?: string;
  /** The die that a D6 stands in for, if the dice were asked to explain. */
  readonly die?: SpecialDie;
}

export type Listener = (event: GameEvent) => void;

/** Thrown when a tape holds too few dice. It names the roll that is needed next. */
export class TapeRanOut extends Error {
  constructor(
    readonly purpose: string,
    readonly count: number,
    readonly target: number,
  ) {
    super(`The dice ran out at "${purpose}", a roll of ${count}D6.`);
  }
}

const LOW_TALLY = Int32Array.of(0, 1, 1 << 10, 1 << 20, 0, 0, 0);
const HIGH_TALLY = Int32Array.of(0, 0, 0, 0, 1, 1 << 10, 1 << 20);

const FAIR_DRAWS = 2 ** 30 - (2 ** 30 % 6);

/** The only source of chance in a game. It is never part of a position, so no agent can read the rolls to come. */
export class Dice {
  /** Hears every roll, and every ruling that the game reports. */
  listener: Listener | null = null;
  /** When set, faces are taken from the front of this array and the generator is not used. */
  tape: number[] | null = null;
  /** The unit that is rolling, where the game says so, or -1. It changes no roll but those of `PairedDice`. */
  roller = -1;
  /** While this is set, a game may say of the next roll why it has its target, and what die it stands in for. */
  explains = false;
  why = "";
  die: SpecialDie | null = null;
  /** The highest face of the last `total`. */
  highest = 0;
  /** What the last `total` came to. */
  lastTotal = 0;
  /** How many dice of the last `successes` showed each face, ten bits a face: 1 to 3 in one word, 4 to 6 in the other. */
  private low = 0;
  private high = 0;
  private readonly rng: Rng;

  constructor(a = 0, b = 0, c = 0) {
    this.rng = new Rng(a, b, c);
  }

  seed(a: number, b = 0, c = 0): void {
    this.rng.seed(a, b, c);
  }

  /** Rolls `count` dice and returns how many show `target` or more. */
  successes(purpose: string, count: number, target: number): number {
    this.begin(purpose);
    const faces = this.facesOnRecord(purpose, count, target, "each");
    let passed = 0;
    let low = 0;
    let high = 0;
    for (let i = 0; i < count; i++) {
      const face = faces === null ? this.d6() : faces[i];
      // Sign bits in place of comparisons: a branch on a die is mispredicted half the time.
      passed += (target - 1 - face) >>> 31;
      low += LOW_TALLY[face];
      high += HIGH_TALLY[face];
    }
    this.low = low;
    this.high = high;
    return passed;
  }

  /** How many dice of the last `successes` showed a face. It counts up to 1,023. */
  showing(face: number): number {
    return (face < 4 ? this.low >> (10 * (face - 1)) : this.high >> (10 * (face - 4))) & 1023;
  }

  get sixes(): number {
    return this.high >> 20;
  }

  /** Rolls `count` dice and adds them up, leaving out one if asked. */
  total(purpose: string, count: number, target = 0, drop: "none" | "lowest" | "highest" = "none"): number {
    this.begin(purpose);
    const faces = this.facesOnRecord(purpose, count, target, "total");
    let sum = 0;
    let lowest = 6;
    let highest = 1;
    for (let i = 0; i < count; i++) {
      const face = faces === null ? this.d6() : faces[i];
      sum += face;
      lowest = Math.min(lowest, face);
      highest = Math.max(highest, face);
    }
    this.highest = highest;
    this.lastTotal = drop === "none" ? sum : sum - (drop === "lowest" ? lowest : highest);
    return this.lastTotal;
  }

  /** Called before each roll. */
  protected begin(_purpose: string): void {}

  protected d6(): number {
    let draw = this.rng.next();
    while (draw >= FAIR_DRAWS) draw = this.rng.next();
    return (draw % 6) + 1;
  }

  /** The faces of a roll that is taped or listened to; null for the usual roll, which nobody needs to see. */
  private facesOnRecord(purpose: string, count: number, target: number, counts: RollEvent["counts"]): number[] | null {
    return this.tape === null && this.listener === null ? null : this.record(purpose, count, target, counts);
  }

  private record(purpose: string, count: number, target: number, counts: RollEvent["counts"]): number[] {
    if (this.tape !== null && this.tape.length < count) throw new TapeRanOut(purpose, count, target);
    const faces = this.tape?.splice(0, count) ?? Array.from({ length: count }, () => this.d6());
    const roll: RollEvent = {
      kind: "roll",
      purpose,
      faces,
      target,
      counts,
      ...(this.why !== "" && { why: this.why }),
      ...(this.die && { die: this.die }),
    };
    this.why = "";
    this.die = null;
    if (count > 0) this.listener?.(roll);
    return faces;
  }
}
