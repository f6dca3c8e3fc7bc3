import { type Estimate, RunningMean } from "../core/stats.js";

/** A new net is turned away if it scores about the first of these against the best so far, and let in at the second. */
const [WORSE, NO_WORSE] = [0.46, 0.51];
/** The chance of each kind of wrong verdict. */
const RISK = 0.05;
const BOUND = Math.log((1 - RISK) / RISK);
/** The variance of a pair's result is taken to be this, with the weight of so many pairs, until it has been seen. */
const USUAL_VARIANCE = 0.08;
const PRIOR_PAIRS = 8;

/** Wald's sequential test on the mean result of pairs of games. */
export class Gate {
  private readonly pairs = new RunningMean();
  private squares = 0;

  /** The challenger's mean result over one pair, played from both seats. */
  add(result: number): void {
    this.pairs.add(result);
    this.squares += result * result;
  }

  get games(): number {
    return 2 * this.pairs.count;
  }

  get score(): Estimate {
    return this.pairs.share();
  }

  get isDecided(): boolean {
    return Math.abs(this.evidence()) >= BOUND;
  }

  /** If the games run out first, it goes by whichever is the likelier. */
  get isOpen(): boolean {
    return this.evidence() > 0;
  }

  /** The log of the ratio of the two likelihoods. */
  private evidence(): number {
    const { count, mean } = this.pairs;
    const variance = (this.squares - count * mean * mean + PRIOR_PAIRS * USUAL_VARIANCE) / (count + PRIOR_PAIRS);
    return (count * (NO_WORSE - WORSE) * (mean - (WORSE + NO_WORSE) / 2)) / variance;
  }
}
