/** Drawing lists where legal ones are scarce, as in very small games. A study must fail before it begins, or not at all. */
import type { Market, Muster, Order } from "../../content/market.js";
import { InputError } from "../../core/input-error.js";
import type { Rng } from "../../core/rng.js";

/** An order that is filled so many times running is as good as sure to be filled in so many tries. */
const PROOFS = 3;
const MOST_TRIES = 100;

/** For before a study. Throws an `InputError` if legal lists are too scarce to count on. */
export function drawSample(market: Pick<Market, "draw">, order: Order, rng: Rng): Muster {
  return Array.from({ length: PROOFS }, () => market.draw(order, rng))[0];
}

/** For during a study, of an army and a size that have given a sample. */
export function drawSurely(market: Pick<Market, "draw">, order: Order, rng: Rng): Muster {
  for (let tries = 1; ; tries++) {
    try {
      return market.draw(order, rng);
    } catch (error) {
      if (!(error instanceof InputError) || tries === MOST_TRIES) throw error;
    }
  }
}
