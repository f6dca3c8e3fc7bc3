/** Plays the twins that measure how the agent reacts to a price. */
import type { Market, Muster } from "../../../content/market.js";
import type { Played } from "../../../harness/campaign.js";
import { type Contrast, contrastOf, LEAST_TWINS, type Reaction, reactionOf } from "../reaction.js";
import type { Inquiry } from "../study.js";
import { drawPair, type Scope } from "./design.js";

const STAGE = "false prices";
const GAMES_A_MATCHUP = 8;
export const GAMES_OF_TWINS = 2 * GAMES_A_MATCHUP;
/** Each entry costs this many times its price in one twin, and is as many times cheaper in the other. */
const FACTOR = 2;
/** Of a study's games. At the most, the error is about a fortieth of what a point on a price costs. */
const BUDGET = { share: 0.08, most: 20_000 };

/** How many twins a study of so many games plays. Where an army breaks by its cost, false prices would change the rules. */
export function twinsFor(market: Pick<Market, "goesByPoints">, games: number): number {
  const twins = Math.floor(Math.min(BUDGET.most, BUDGET.share * games) / GAMES_OF_TWINS);
  return market.goesByPoints && twins >= LEAST_TWINS ? twins : 0;
}

function drawTwins(inquiry: Inquiry, scope: Scope, number: number): [Muster, Muster][] {
  const { market } = inquiry.request;
  const rng = inquiry.rng(STAGE, number);
  const lists = drawPair(market, scope, undefined, rng);
  const signs = lists.map(({ list }) => list.units.map(() => 2 * rng.below(2) - 1));
  const priced = (side: number, twin: number): Muster =>
    market.mispriced(lists[side], (entry) => FACTOR ** (twin * signs[side][entry]));
  return [1, -1].map((twin) => [priced(0, twin), priced(1, twin)]);
}

/** Null if too few twins were played. */
export async function measureReaction(inquiry: Inquiry, scope: Scope, twins: number): Promise<Reaction | null> {
  const { campaign } = inquiry;
  if (twins === 0) return null;
  let drawn: { readonly number: number; readonly pairs: readonly [Muster, Muster][] } | undefined;
  const played = campaign.play(
    STAGE,
    2 * twins,
    (index) => {
      const number = index >> 1;
      if (drawn?.number !== number) drawn = { number, pairs: drawTwins(inquiry, scope, number) };
      return inquiry.matchup([STAGE, number], drawn.pairs[index % 2], GAMES_A_MATCHUP);
    },
    campaign.announce("Playing lists at false prices", twins * GAMES_OF_TWINS),
  );
  const contrasts: Contrast[] = [];
  let last: Played | undefined;
  for await (const each of played) {
    const contrast = last !== undefined && each.index % 2 === 1 ? contrastOf([last, each]) : null;
    if (contrast !== null) contrasts.push(contrast);
    last = each;
  }
  return reactionOf(contrasts);
}
