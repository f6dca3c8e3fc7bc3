import type { Estimate } from "../../core/stats.js";
import { counted, hasInterval } from "../wording.js";
import type { Confirmation } from "./study.js";

/**
 * Weighs a stronger agent's figure against the first. `even` is the value that would mean there is nothing to find.
 * A finding holds if the new interval is clear of that on the same side. It fails if that is not so, and the new interval
 * also falls short of the whole of the first. Otherwise there were too few games to say.
 */
export function confirmationOf(
  first: Estimate,
  again: Estimate,
  even: number,
  games: number,
  text: string,
): Confirmation {
  const isAbove = first.mean > even;
  const holds = isAbove ? again.low > even : again.high < even;
  const fails = isAbove ? again.high < Math.max(even, first.low) : again.low > Math.min(even, first.high);
  const verdict = holds ? "holds" : fails ? "does not hold" : "unconfirmed";
  return {
    verdict,
    games,
    text: hasInterval(again) ? `${text}, in ${counted(games, "game")}` : "nothing, having too few games",
  };
}
