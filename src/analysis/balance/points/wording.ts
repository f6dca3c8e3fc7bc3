/** Prices in sentences, which claim no more than their intervals allow. */
import { series } from "../../../content/names.js";
import type { Estimate } from "../../../core/stats.js";
import { counted, figure, interval } from "../../wording.js";
import { isMispriced, type Price } from "../fair-prices.js";
import type { PointsBody, Proposal } from "./result.js";

/** Of each verdict. */
const UNITS_SHOWN = 3;
const MOST_TAKERS_NAMED = 2;

export function decimalsOf({ points }: Pick<Price, "points">): number {
  return points < 30 ? 1 : 0;
}

export function listed(points: number): string {
  return figure(points, Number.isInteger(points) ? 0 : 1);
}

export function nameOf({ name, takers }: Pick<Price, "name" | "takers">): string {
  if (takers.length === 0) return name;
  return `${name} for ${takers.length > MOST_TAKERS_NAMED ? `${takers.length} units` : series(takers, "and")}`;
}

export function ratioOf({ fair, points }: Price): number {
  return points > 0 ? fair.mean / points : 1;
}

/** How far from its price the nearer end of its interval lies, on a scale where half is as far as double. */
export function surelyOffBy({ fair, points }: Price): number {
  const nearest = Math.min(Math.max(points, fair.low), fair.high);
  return Math.abs(nearest - points) / (nearest + points || 1);
}

export function doubtOf({ unsimulated, provisional }: Price): string | null {
  const sentence = (opening: string, rules: readonly string[]): string[] =>
    rules.length === 0 ? [] : [`${opening}: ${rules.join(", ")}.`.replace(/!\.$/, "!")];
  const parts = [...sentence("Not simulated", unsimulated), ...sentence("Provisional", provisional)];
  return parts.length === 0 ? null : parts.join(" ");
}

/** A worth is cut off at 0. Where its whole interval is, "0 to 0" would pass for certainty. */
export function isWorthless({ high }: Estimate): boolean {
  return high <= 0;
}

export function fairText(fair: Estimate, price: Price): string {
  if (isWorthless(fair)) return "0 or less";
  return `${figure(fair.mean, decimalsOf(price))} (${interval(fair, decimalsOf(price))})`;
}

/** The surest large errors each way among units, and then among options. */
export function headlinePrices(units: readonly Price[], options: readonly Price[]): Price[] {
  const top = (prices: readonly Price[], count: number): Price[] =>
    (["underpriced", "overpriced"] as const).flatMap((verdict) =>
      prices
        .filter((price) => price.verdict === verdict)
        .toSorted((a, b) => surelyOffBy(b) - surelyOffBy(a))
        .slice(0, count),
    );
  return [...(units.length === 1 ? units : top(units, UNITS_SHOWN)), ...top(options, 1)];
}

export function priceSentence(price: Price, army: string): string {
  const { verdict, points, usual, kind } = price;
  const each = usual > 1 && kind === "unit" ? ` a model in a unit of ${usual}` : usual > 1 ? " each" : "";
  const opening = { underpriced: "Underpriced", overpriced: "Overpriced", fair: "Fair", unsure: "Unsure" }[verdict];
  const worth = isWorthless(price.fair) ? "nothing in these games" : `${fairText(price.fair, price)} points${each}`;
  return `${opening}: ${nameOf(price)} (${army}), worth ${worth}, at a price of ${listed(points)}.`;
}

export function sizeSentence(price: Price): string {
  const ends = price.sizes.map(({ models, fair }) => `${fairText(fair, price)} in a unit of ${models}`);
  return `${price.name}: a model is worth ${ends.join(", and ")}.`;
}

export function headlineOf({ units, pointWorth }: Pick<PointsBody, "units" | "pointWorth">): string {
  if (pointWorth.low <= 0 && !units.some(isMispriced)) return "These games are too few to show what a point is worth.";
  if (units.length === 1) {
    const [{ name, verdict }] = units;
    return verdict === "unsure"
      ? `These games do not settle the price of ${name}.`
      : `${name}: ${verdict === "fair" ? "fairly priced" : verdict}.`;
  }
  const count = (verdict: Price["verdict"]): string => figure(units.filter((unit) => unit.verdict === verdict).length);
  if (!units.some(isMispriced))
    return `None of ${counted(units.length, "unit")} is shown to be mispriced: ${count("fair")} fair and ${count("unsure")} unsure.`;
  return `Of ${counted(units.length, "unit")}: ${count("underpriced")} underpriced, ${count("overpriced")} overpriced, ${count("fair")} fair and ${count("unsure")} unsure.`;
}

export function pointSentence({ pointWorth, matchups, pricingGames }: PointsBody): string {
  return `A point spent is worth ${figure(pointWorth.mean, 2)} victory points of margin (${interval(pointWorth, 2)}), over ${counted(pricingGames, "game")} between ${figure(matchups)} pairs of lists.`;
}

export function proposalSentences({ file, changes, check }: Proposal): string[] {
  const written = `${file} changes ${counted(changes.length, "price")}.`;
  if (check === null)
    return [written, changes.length === 0 ? "So there is nothing to check." : "It has not been checked."];
  const lead = ({ score, margin }: typeof check.old): string =>
    `score ${figure(score.mean, 3)} (${interval(score, 3)}) and lead by ${figure(margin.mean)} victory points (${interval(margin)})`;
  const { margin } = check.narrowing;
  const by = `${figure(Math.abs(margin.mean))} victory points`;
  const verdict =
    margin.low > 0
      ? `The new prices narrow that lead by ${by} (${interval(margin)}).`
      : margin.high < 0
        ? `The new prices widen that lead by ${by} (${figure(-margin.high)} to ${figure(-margin.low)}).`
        : `These games do not show that the lead has narrowed: the fall is ${figure(margin.mean)} (${interval(margin)}).`;
  return [
    written,
    `Against ordinary lists, the best that ${check.old.lists.length} searches found under the old prices ${lead(check.old)}.`,
    `Those found under the new prices ${lead(check.new)}.`,
    verdict,
  ];
}
