/** Observable Plot drawn to static SVG. Names reach a chart only as text, through a tick's format. */
import * as Plot from "@observablehq/plot";
import { parseHTML } from "linkedom";
import type { JSX } from "preact";
import type { Estimate } from "../core/stats.js";
import type { MarginBin, Verdict } from "./margins.js";
import type { UnitFigures } from "./unit-figures.js";
import { figure, hasInterval, type Sign } from "./wording.js";

/** Each chart is drawn at both widths, in pixels, and the stylesheet shows one: shrunk, its text would be too small. */
const WIDTHS = { wide: 560, narrow: 340 };

/** The pixels that a letter of a row's name takes, and that a row and an axis take. */
const LETTER_WIDTH = 6.6;
const ROW_HEIGHT = 27;
const AXIS_HEIGHT = 38;

export const INK = "var(--ink)";
export const GREY = "var(--draw)";
export const SIDE_COLOURS = ["var(--first)", "var(--second)"] as const;
export const VERDICT_COLOURS: Record<Verdict, string> = { won: SIDE_COLOURS[0], drew: GREY, lost: SIDE_COLOURS[1] };

export function Chart({
  about,
  options,
}: {
  about: string;
  options: (width: number) => Plot.PlotOptions;
}): JSX.Element {
  const { document } = parseHTML("<html></html>");
  const drawings = Object.entries(WIDTHS).map(([className, width]) => {
    const svg = Plot.plot({ document, width, marginBottom: AXIS_HEIGHT, ...options(width) });
    return <div key={className} class={className} dangerouslySetInnerHTML={{ __html: svg.outerHTML }} />;
  });
  return (
    <div class="chart" role="img" aria-label={about}>
      {drawings}
    </div>
  );
}

function across(label: string, width: number, sign?: Sign): Plot.ScaleOptions {
  const tickFormat = (value: number): string => figure(value, Number.isInteger(value) ? 0 : 2, sign);
  return { label, labelAnchor: "center", labelArrow: "none", ticks: Math.round(width / 90), tickFormat };
}

/** The layout of a chart with a named row for each of `names`, row 0 at the top. */
export function rows(names: readonly string[], width: number): Plot.PlotOptions {
  const longest = Math.max(0, ...names.map((name) => name.length));
  const letters = Math.min(longest, Math.floor((width * 0.42) / LETTER_WIDTH));
  const tickFormat = (row: number): string => {
    const name = [...names[row]];
    return name.length > letters ? `${name.slice(0, letters - 4).join("")}…${name.slice(-3).join("")}` : names[row];
  };
  return {
    height: names.length * ROW_HEIGHT + AXIS_HEIGHT + 4,
    marginTop: 4,
    marginLeft: longest === 0 ? 20 : letters * LETTER_WIDTH + 16,
    y: {
      domain: [names.length - 0.5, -0.5],
      ticks: [...names.keys()],
      tickFormat,
      tickSize: 0,
      tickPadding: 6,
      label: null,
    },
  };
}

function whiskers(estimates: readonly Estimate[], shift: number, style: Plot.RuleYOptions): Plot.RuleY {
  const known = estimates.map((estimate, row) => ({ ...estimate, y: row + shift })).filter(hasInterval);
  return Plot.ruleY(known, { y: "y", x1: "low", x2: "high", ...style });
}

interface IntervalProps {
  readonly label: string;
  readonly names: readonly string[];
  readonly estimates: readonly Estimate[];
  /** The value that would mean no difference, and the least distance to show on each side of it. */
  readonly even: number;
  readonly reach: number;
}

/** Estimates with their intervals, against a line that stands for no difference. */
export function IntervalChart({ label, names, estimates, even, reach }: IntervalProps): JSX.Element {
  const half = Math.max(reach, ...estimates.flatMap(({ low, high }) => [even - low, high - even]));
  const options = (width: number): Plot.PlotOptions => ({
    ...rows(names, width),
    x: {
      ...across(label, width, even === 0 ? "exceptZero" : "negative"),
      domain: [even - half, even + half],
      nice: true,
      grid: true,
    },
    marks: [
      Plot.ruleX([even], { stroke: INK, strokeDasharray: "3 2" }),
      whiskers(estimates, 0, { stroke: GREY, strokeWidth: 9 }),
      Plot.dot(estimates, { x: "mean", y: (_, row) => row, fill: INK, r: 3.5 }),
    ],
  });
  return <Chart about={`${label}, with 95% intervals`} options={options} />;
}

/** How a figure changes over the values of a knob. */
export function SweepChart(props: {
  label: string;
  values: readonly string[];
  estimates: readonly Estimate[];
}): JSX.Element {
  const points = props.estimates.map((estimate, x) => ({ ...estimate, x }));
  const options = (): Plot.PlotOptions => ({
    height: 200,
    marginLeft: 56,
    x: {
      label: props.label,
      labelAnchor: "center",
      labelArrow: "none",
      domain: [-0.5, points.length - 0.5],
      ticks: [...points.keys()],
      tickFormat: (x: number): string => props.values[x],
    },
    y: { label: null, grid: true, nice: true, ticks: 5, tickFormat: "+~f" },
    marks: [
      Plot.ruleY([0], { stroke: INK, strokeDasharray: "3 2" }),
      Plot.ruleX(points.filter(hasInterval), { x: "x", y1: "low", y2: "high", stroke: GREY, strokeWidth: 9 }),
      Plot.line(points, { x: "x", y: "mean", stroke: SIDE_COLOURS[0] }),
      Plot.dot(points, { x: "x", y: "mean", fill: INK, r: 3.5 }),
    ],
  });
  return <Chart about={`The change for each value of ${props.label}, with 95% intervals`} options={options} />;
}

export function MarginChart({ bins, label }: { bins: readonly MarginBin[]; label: string }): JSX.Element {
  const verdicts = Object.keys(VERDICT_COLOURS) as Verdict[];
  const bars = bins.flatMap((bin) =>
    verdicts.map((verdict) => ({ ...bin, games: bin[verdict], fill: VERDICT_COLOURS[verdict] })),
  );
  const widest = Math.max(...bins.flatMap(({ from, to }) => [-from, to]));
  const tallest = Math.max(...bins.map(({ won, drew, lost }) => won + drew + lost));
  const options = (width: number): Plot.PlotOptions => ({
    height: 220,
    marginLeft: 48,
    marginTop: 24,
    x: { ...across(label, width, "exceptZero"), domain: [-widest, widest] },
    y: { label: "Games", labelArrow: "none", grid: true, ticks: Math.min(4, tallest), tickFormat: ",d", tickSize: 0 },
    color: { type: "identity" },
    marks: [
      Plot.rectY(bars, { x1: "from", x2: "to", y: "games", fill: "fill", insetLeft: 0.5, insetRight: 0.5 }),
      Plot.ruleY([0]),
      Plot.ruleX([0], { stroke: INK, strokeDasharray: "3 2" }),
    ],
  });
  return <Chart about={`Games by ${label}`} options={options} />;
}

/** Damage dealt and taken as bars, against each unit's cost as a line across both. `most` lets two charts share a scale. */
export function DamageChart({ units, most }: { units: readonly UnitFigures[]; most: number }): JSX.Element {
  const series = (key: "dealt" | "taken", shift: number, fill: string): Plot.Markish => {
    const estimates = units.map((unit) => unit[key]);
    const edge =
      (by: number) =>
      (_: unknown, row: number): number =>
        row + shift + by;
    return [
      Plot.rect(estimates, { x1: 0, x2: "mean", y1: edge(-0.16), y2: edge(0.16), fill }),
      whiskers(estimates, shift, { stroke: INK, clip: true }),
    ];
  };
  const options = (width: number): Plot.PlotOptions => ({
    ...rows(
      units.map(({ name }) => name),
      width,
    ),
    x: { ...across("Points a game", width), domain: [0, most], nice: true, grid: true },
    marks: [
      series("dealt", -0.17, SIDE_COLOURS[units[0].list]),
      series("taken", 0.17, GREY),
      Plot.ruleX(units, {
        x: "points",
        y1: (_, row) => row - 0.42,
        y2: (_, row) => row + 0.42,
        stroke: INK,
        strokeWidth: 2.5,
      }),
    ],
  });
  return (
    <Chart about="Each unit's damage dealt and taken against its cost; the table has the figures" options={options} />
  );
}
