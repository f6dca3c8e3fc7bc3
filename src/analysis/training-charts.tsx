import * as Plot from "@observablehq/plot";
import type { JSX } from "preact";
import { type CalibrationBin, eloOf, type Generation, type Head } from "../harness/training-history.js";
import { Chart, GREY, INK, SIDE_COLOURS } from "./charts.js";

const MOST_TICKS = 10;

interface Props {
  readonly generations: readonly Generation[];
}

function byGeneration(generations: readonly Generation[]): Plot.ScaleOptions {
  const numbers = generations.map(({ generation }) => generation);
  const stride = Math.ceil(numbers.length / MOST_TICKS);
  return {
    label: "Generation",
    labelAnchor: "center",
    labelArrow: "none",
    domain: [Math.min(...numbers) - 0.5, Math.max(...numbers) + 0.5],
    ticks: numbers.filter((_, index) => index % stride === 0),
    tickFormat: "d",
  };
}

export function EloChart({ generations, mark }: Props & { mark: string }): JSX.Element {
  const points = generations.map((each) => ({
    ...eloOf(each.mark.score),
    x: each.generation,
    isPromoted: each.isPromoted,
  }));
  const options = (): Plot.PlotOptions => ({
    height: 240,
    marginLeft: 48,
    x: byGeneration(generations),
    y: { label: null, grid: true, nice: true, ticks: 6, tickFormat: "+d" },
    color: { type: "identity" },
    marks: [
      Plot.ruleY([0], { stroke: INK, strokeDasharray: "3 2" }),
      Plot.ruleX(points, { x: "x", y1: "low", y2: "high", stroke: GREY, strokeWidth: 5 }),
      Plot.dot(points, { x: "x", y: "mean", r: 4, fill: ({ isPromoted }) => SIDE_COLOURS[isPromoted ? 0 : 1] }),
    ],
  });
  return <Chart about={`Elo against ${mark} by generation, with 95% intervals`} options={options} />;
}

export function LossChart({ generations, head }: Props & { head: Head }): JSX.Element {
  const series = (key: "training" | "heldOut", stroke: string): Plot.Markish => {
    const channels = { x: "generation", y: (each: Generation): number => each[key][head] };
    return [
      Plot.line(generations, { ...channels, stroke }),
      Plot.dot(generations, { ...channels, fill: stroke, r: 2.5 }),
    ];
  };
  const options = (): Plot.PlotOptions => ({
    height: 190,
    marginLeft: 48,
    x: byGeneration(generations),
    y: { label: null, grid: true, nice: true, ticks: 5 },
    marks: [series("training", GREY), series("heldOut", SIDE_COLOURS[0])],
  });
  return <Chart about={`The ${head} loss by generation, in training and on held-out games`} options={options} />;
}

export function CalibrationChart({ bins }: { bins: readonly CalibrationBin[] }): JSX.Element {
  const options = (): Plot.PlotOptions => ({
    height: 240,
    marginLeft: 48,
    marginTop: 24,
    x: {
      label: "The result that the net expected",
      labelAnchor: "center",
      labelArrow: "none",
      domain: [0, 1],
      ticks: 5,
    },
    y: { label: "The mean result", labelArrow: "none", domain: [0, 1], ticks: 5, grid: true },
    r: { range: [2, 8] },
    marks: [
      Plot.line([0, 1], { x: (value) => value, y: (value) => value, stroke: INK, strokeDasharray: "3 2" }),
      Plot.dot(bins, { x: "predicted", y: "actual", r: "positions", fill: SIDE_COLOURS[0] }),
    ],
  });
  return <Chart about="The mean result against the one that the net expected" options={options} />;
}
