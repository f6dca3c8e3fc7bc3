/** Price against worth. Both scales are logarithmic, so that half and double are equally far from fair. */
import * as Plot from "@observablehq/plot";
import type { JSX } from "preact";
import type { Estimate } from "../../../core/stats.js";
import { Chart, GREY, INK, rows, SIDE_COLOURS } from "../../charts.js";
import { figure } from "../../wording.js";
import type { Price, Verdict } from "../fair-prices.js";
import { fairText, listed, nameOf } from "./wording.js";

export const PRICE_COLOURS: Record<Verdict, string> = {
  underpriced: SIDE_COLOURS[0],
  overpriced: SIDE_COLOURS[1],
  fair: INK,
  unsure: GREY,
};

/** A logarithmic scale has no 0, so less than these is drawn at them. */
const LEAST = { points: 10, ratio: 1 / 8 };
const LEAST_REACH = 2;
const POINT_TICKS = [10, 25, 50, 100, 200, 400, 800, 1600, 3200];

function logsOf({ mean, low, high }: Estimate, scale: number, least: number): Estimate {
  const log = (value: number): number => Math.log2(Math.max(least, value * scale));
  return { mean: log(mean), low: log(low), high: log(high) };
}

function tipOf(price: Price): string {
  return `${nameOf(price)} (${price.army}): costs ${listed(price.points)}, worth ${fairText(price.fair, price)}`;
}

/** Every unit at its usual size, so that a regiment and a monster can be seen on one scale. */
export function WorthChart({ prices }: { prices: readonly Price[] }): JSX.Element {
  const dots = prices.map((price) => ({
    ...logsOf(price.fair, price.usual, LEAST.points),
    cost: Math.log2(Math.max(LEAST.points, price.points * price.usual)),
    colour: PRICE_COLOURS[price.verdict],
    tip: tipOf(price),
  }));
  const endsOf = (values: readonly number[]): number[] => [Math.min(...values) - 0.3, Math.max(...values) + 0.3];
  const costs = endsOf(dots.map(({ cost }) => cost));
  const axis = (label: string, domain: readonly number[]): Plot.ScaleOptions => ({
    ...{ label, domain, grid: true, labelArrow: "none" },
    ticks: POINT_TICKS.map(Math.log2).filter((tick) => tick >= domain[0] && tick <= domain[1]),
    tickFormat: (log: number): string => (log === Math.log2(LEAST.points) ? `≤${LEAST.points}` : figure(2 ** log)),
  });
  const options = (width: number): Plot.PlotOptions => ({
    height: Math.round(0.8 * width),
    marginLeft: 46,
    marginTop: 26,
    x: { ...axis("Price of the usual unit", costs), labelAnchor: "center" },
    y: axis("Worth", endsOf(dots.flatMap(({ cost, mean }) => [cost, mean]))),
    color: { type: "identity" },
    marks: [
      Plot.line(
        costs.map((end) => [end, end]),
        { stroke: INK, strokeDasharray: "3 2" },
      ),
      Plot.ruleX(dots, { x: "cost", y1: "low", y2: "high", stroke: "colour", strokeOpacity: 0.35, clip: true }),
      Plot.dot(dots, { x: "cost", y: "mean", fill: "colour", r: 2.6, title: "tip" }),
    ],
  });
  return (
    <Chart
      about="Each unit's worth against its price, with 95% intervals; the tables have the figures"
      options={options}
    />
  );
}

export function RatioChart({ prices }: { prices: readonly Price[] }): JSX.Element {
  const bars = prices.map((price, row) => ({
    ...logsOf(price.fair, 1 / price.points, LEAST.ratio),
    row,
    colour: PRICE_COLOURS[price.verdict],
    tip: tipOf(price),
  }));
  const from = Math.floor(Math.min(-LEAST_REACH, ...bars.map(({ low }) => low)));
  const to = Math.ceil(Math.max(LEAST_REACH, ...bars.map(({ high }) => high)));
  const options = (width: number): Plot.PlotOptions => ({
    ...rows(prices.map(nameOf), width),
    x: {
      domain: [from, to],
      grid: true,
      label: "Worth as a multiple of price",
      labelAnchor: "center",
      labelArrow: "none",
      ticks: Array.from({ length: to - from + 1 }, (_, step) => from + step),
      tickFormat: (log: number): string =>
        log >= 0 ? figure(2 ** log) : `${2 ** log === LEAST.ratio ? "≤" : ""}1/${2 ** -log}`,
    },
    color: { type: "identity" },
    marks: [
      Plot.ruleX([0], { stroke: INK, strokeDasharray: "3 2" }),
      Plot.ruleY(bars, { y: "row", x1: "low", x2: "high", stroke: "colour", strokeOpacity: 0.35, strokeWidth: 9 }),
      Plot.dot(bars, { x: "mean", y: "row", fill: "colour", r: 3.5, title: "tip" }),
    ],
  });
  return (
    <Chart about="Worth as a multiple of price, with 95% intervals; the table has the figures" options={options} />
  );
}
