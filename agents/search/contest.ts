import { MAX_CANDIDATES } from "../../src/core/action.js";
import { TUNING } from "./tuning.js";

const DENSITY_AT_MEAN = 1 / Math.sqrt(2 * Math.PI);

/** What it is worth to learn a gain that is `behind` at present, with this much doubt. It is near the normal loss integral. */
function worthOfKnowing(behind: number, doubt: number): number {
  const z = behind / doubt;
  return (doubt * DENSITY_AT_MEAN) / (1 + z * (1.25 + z * (1 + z * (0.5 + 0.6 * z))));
}

/**
 * The evidence on the root's candidates. Each challenger is measured by its gain over the favourite in the same
 * futures, and that gain is shrunk toward the prior, so a noisy lead does not unseat the favourite and a steady one does.
 */
export class Contest {
  /** How many candidates are still in. */
  size = 0;
  /** The candidates that are still in, and then those that were. The favourite is the yardstick, so it stays first. */
  readonly entrants = new Int32Array(MAX_CANDIDATES);
  /** By candidate: its simulations, and the sum of its gains. */
  readonly counts = new Int32Array(MAX_CANDIDATES);
  readonly sums = new Float64Array(MAX_CANDIDATES);
  private readonly squares = new Float64Array(MAX_CANDIDATES);
  private readonly priors = new Float64Array(MAX_CANDIDATES);
  /** The best guess at its gain, and the standard deviation of that guess. */
  private readonly scores = new Float64Array(MAX_CANDIDATES);
  private readonly doubts = new Float64Array(MAX_CANDIDATES);

  /** Enters the best `width` of `count` candidates. */
  open(gains: Float32Array, count: number, width: number): void {
    this.size = count;
    for (let i = 0; i < count; i++) {
      this.entrants[i] = i;
      this.scores[i] = gains[i];
    }
    this.sortFrom(0);
    this.size = Math.min(count, width);
    const top = gains[this.entrants[0]];
    for (let i = 0; i < count; i++) this.priors[i] = this.scores[i] = gains[i] - top;
    this.doubts.fill(Math.hypot(TUNING.leastSpread, TUNING.spreadOfNoise * TUNING.noiseGuess));
    this.counts.fill(0);
    this.sums.fill(0);
    this.squares.fill(0);
  }

  record(candidate: number, gain: number): void {
    const { leastSpread, spreadOfNoise, noiseGuess, noiseGuessWeight } = TUNING;
    const count = ++this.counts[candidate];
    this.sums[candidate] += gain;
    this.squares[candidate] += gain * gain;
    const mean = this.sums[candidate] / count;
    const guess = noiseGuessWeight * noiseGuess * noiseGuess;
    const noise = (this.squares[candidate] - count * mean * mean + guess) / (count - 1 + noiseGuessWeight);
    // A choice that changes the futures much may change their mean much too.
    const upheaval = (this.squares[candidate] + guess) / (count + noiseGuessWeight);
    const spread = leastSpread * leastSpread + spreadOfNoise * spreadOfNoise * upheaval;
    const trust = spread / (spread + noise / count);
    this.scores[candidate] = trust * mean + (1 - trust) * this.priors[candidate];
    this.doubts[candidate] = Math.sqrt((1 - trust) * spread);
  }

  /** What could still be gained by knowing the truth about the challengers that are in. */
  stakes(): number {
    const { entrants, scores, doubts } = this;
    let stakes = 0;
    const leader = this.winner();
    for (let place = 1; place < this.size; place++) {
      const challenger = entrants[place];
      const behind = challenger === leader ? scores[leader] : scores[leader] - scores[challenger];
      stakes += worthOfKnowing(behind, doubts[challenger]);
    }
    return stakes;
  }

  /** Drops the worse half of the challengers. */
  halve(): void {
    this.sortFrom(1);
    this.size = 1 + Math.ceil((this.size - 1) / 2);
  }

  winner(): number {
    this.sortFrom(1);
    return this.entrants[this.size > 1 && this.scores[this.entrants[1]] > 0 ? 1 : 0];
  }

  /** Best first. An insertion sort, because it is stable and allocates nothing. */
  private sortFrom(first: number): void {
    const { entrants, scores } = this;
    for (let i = first + 1; i < this.size; i++) {
      const entrant = entrants[i];
      let place = i;
      for (; place > first && scores[entrants[place - 1]] < scores[entrant]; place--)
        entrants[place] = entrants[place - 1];
      entrants[place] = entrant;
    }
  }
}
