/**
 * Tries one price with a stronger agent. A list that has the ware and a twin that has not meet the same opponent on the
 * same tables, so that whatever the agent does for the army as a whole cancels out.
 */
import tQuantile from "@stdlib/stats-base-dists-t-quantile";
import type { Muster } from "../../../content/market.js";
import { InputError } from "../../../core/input-error.js";
import type { Played } from "../../../harness/campaign.js";
import { confirmationOf } from "../confirmation.js";
import { drawSurely } from "../draws.js";
import type { Account } from "../evidence.js";
import type { Price, Valuation } from "../fair-prices.js";
import { finishedOf, marginOf, meanOf } from "../outcomes.js";
import { predict } from "../regression.js";
import type { Confirmation, Inquiry, Trial } from "../study.js";
import { drawOpponent, type Scope } from "./design.js";
import { fairText } from "./wording.js";

const GAMES_A_MATCHUP = 4;
/** Two of a unit show twice as much in a game as one. */
const COPIES = 2;
const LEAST_TWINS = 3;
const LEAST_COST_OF_POINT = 0.1;

/** How a twin's result differed from what the study foretold, and by how many of the usual purchase the twins differ. */
interface Contrast {
  readonly surprise: number;
  readonly amount: number;
}

function drawTwins(inquiry: Inquiry, scope: Scope, { id, army, kind }: Price, index: number): [Muster, Muster, Muster] {
  const { market } = inquiry.request;
  const rng = inquiry.rng("confirm", id, index);
  const order = { army, points: market.points };
  const opponent = drawOpponent(market, scope, army, rng);
  const plain = (): Muster => drawSurely(market, { ...order, favour: (each) => Number(each !== id) }, rng);
  try {
    const having = market.draw({ ...order, must: Array<string>(kind === "unit" ? COPIES : 1).fill(id) }, rng);
    return [having, market.without(having, id, rng) ?? plain(), opponent];
  } catch (error) {
    // A dear unit may fit only the larger lists. These twins then add nothing.
    if (!(error instanceof InputError)) throw error;
    return [plain(), plain(), opponent];
  }
}

function contrastOf(valuation: Valuation, { column }: Account, twins: readonly Played[]): Contrast[] {
  const [having, lacking] = twins.map(({ rosters, games }) => {
    const row = valuation.evidence.rowOf(rosters);
    const surprise = meanOf(finishedOf(games), marginOf) - predict(valuation.fit, row);
    return { surprise, amount: row.values[row.columns.indexOf(column)] ?? 0 };
  });
  const contrast = { surprise: having.surprise - lacking.surprise, amount: having.amount - lacking.amount };
  return Number.isNaN(contrast.surprise) || contrast.amount === 0 ? [] : [contrast];
}

export async function confirmPrice(
  inquiry: Inquiry,
  scope: Scope,
  valuation: Valuation,
  price: Price,
  { agent, games, onProgress }: Trial,
): Promise<Confirmation | null> {
  const account = valuation.evidence.accounts.get(price.id);
  if (account === undefined) return null;
  const count = Math.max(1, Math.floor(games / GAMES_A_MATCHUP / 2));
  let drawn: { readonly twin: number; readonly lists: readonly Muster[] } | undefined;
  const played = inquiry.campaign.play(
    `confirm ${price.id}`,
    2 * count,
    (index) => {
      const twin = index >> 1;
      if (drawn?.twin !== twin) drawn = { twin, lists: drawTwins(inquiry, scope, price, twin) };
      const { lists } = drawn;
      return inquiry.matchup(["confirm", price.id, twin], [lists[index % 2], lists[2]], GAMES_A_MATCHUP, { agent });
    },
    onProgress,
  );
  const contrasts: Contrast[] = [];
  let twins: Played[] = [];
  for await (const each of played) {
    twins = each.index % 2 === 0 ? [each] : [...twins, each];
    if (twins.length === 2) contrasts.push(...contrastOf(valuation, account, twins));
  }
  if (inquiry.campaign.isStopped) return null;

  const weight = contrasts.reduce((sum, { amount }) => sum + amount ** 2, 0);
  const shift = contrasts.reduce((sum, { amount, surprise }) => sum + amount * surprise, 0) / (weight || 1);
  const squares = contrasts.reduce((sum, { amount, surprise }) => sum + (surprise - shift * amount) ** 2, 0);
  const freedom = contrasts.length - 1;
  const reach =
    contrasts.length < LEAST_TWINS ? Infinity : tQuantile(0.975, freedom) * Math.sqrt(squares / freedom / weight);
  const surplus = valuation.surplus(account, price.usual).value + shift;
  // The first study may have been too small to show that a point costs anything.
  const cost = Math.max(LEAST_COST_OF_POINT, valuation.costOfPoint(account));
  const priceAt = (margin: number): number => Math.max(0, price.points + margin / cost / price.usual);
  const again = { mean: priceAt(surplus), low: priceAt(surplus - reach), high: priceAt(surplus + reach) };
  return confirmationOf(
    price.fair,
    again,
    price.points,
    2 * count * GAMES_A_MATCHUP,
    `a worth of ${fairText(again, price)}`,
  );
}
